import numpy as np
import pytest
from pytest import approx

import core

BEST = np.array([5.21509616, 2.77011339])


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("momentum", [0, 0.9])
@pytest.mark.parametrize("steps", [0, 1, 4, 700])
def test_the_fast_path_is_the_plain_loop(table, steps, momentum, intercept):
    X, y = table
    A = np.column_stack([np.full(60, float(intercept)), X])
    theta, velocity = np.array([float(intercept), 2, 3, 4]), 0
    path, gradients = [theta], []
    for _ in range(steps):
        gradients.append(A.T @ (A @ theta - y) / 60)
        velocity = momentum * velocity + gradients[-1]
        theta = theta - 0.002 * velocity
        path.append(theta)
    run = core.descend(
        X, y, rate=0.002, steps=steps, start=[1, 2, 3, 4], momentum=momentum, intercept=intercept
    )
    assert run.path == approx(np.array(path))
    assert run.gradients == approx(np.reshape(gradients, (steps, 4)), abs=1e-8)
    assert run.rmse == approx(np.sqrt(np.mean((path @ A.T - y) ** 2, axis=1)))
    assert run.distance == approx(np.linalg.norm(path - np.linalg.lstsq(A, y)[0], axis=1))


def test_the_textbook_step_is_the_runs_first_step(table):
    run = core.descend(*table, rate=0.001, steps=1, start=[1, 2, 3, 4])
    assert run.gradients[0] == approx(core.gradient(*table, [1, 2, 3, 4]))
    assert run.path[1] == approx(core.descent_step(*table, [1, 2, 3, 4], 0.001))


def test_given_a_factor_a_full_batch_run_needs_no_rows(handout):
    run = core.descend_factor(core.factorise(*handout), rate=0.5, steps=300)
    assert run.path[-1] == approx(BEST)


@pytest.mark.parametrize("rate", [0.01, 1e6, 1e300])
@pytest.mark.parametrize("batch_size", [None, 1])
def test_a_wild_rate_diverges_without_overflow(rate, batch_size):
    x, y = [1000, 2000, 3000], [3, 5, 7]
    run = core.descend(x, y, rate=rate, steps=5000, batch_size=batch_size)
    assert run.verdict == "diverged"
    assert len(run.path) == len(run.rmse) == len(run.distance) == len(run.gradients) + 1 < 5001
    assert all(np.isfinite(a).all() for a in (run.path, run.gradients, run.rmse, run.distance))
    assert core.rate_limit(core.factorise(x, y)) == approx(4.29e-7, rel=2e-3)


def test_just_above_the_limit_is_diverged_before_it_is_large(handout):
    run = core.descend(*handout, rate=0.9686, steps=50)
    assert run.rmse[-1] < 1.1 * run.rmse[0]
    assert run.verdict == "diverged"
    assert core.descend(*handout, rate=0.9684, steps=50).verdict == "moving"


@pytest.mark.parametrize("scale", [1e-100, 1e-6, 1, 1e6, 1e100])
def test_verdicts_do_not_depend_on_the_units_of_y(handout, scale):
    x, y = handout[0], handout[1] * scale
    settings = [(0.01, None), (0.5, None), (1, None), (0.001, 1), (0.1, 1), (2, 1)]
    verdicts = [core.descend(x, y, rate=r, steps=500, batch_size=b).verdict for r, b in settings]
    assert verdicts == ["moving", "converged", "diverged", "moving", "hovering", "diverged"]


@pytest.mark.parametrize(("scale", "shift"), [(1e-8, 0), (1e4, 0), (1, 1e3), (60, 1.7e9)])
@pytest.mark.parametrize("batch_size", [None, 10])
def test_crawling_along_a_valley_is_still_moving(handout, scale, shift, batch_size):
    x, y = handout[0] * scale + shift, handout[1]
    rate = core.rate_limit(core.factorise(x, y)) / 4
    assert core.descend(x, y, rate=rate, steps=5000, batch_size=batch_size).verdict == "moving"


def test_alike_features_are_not_converged_just_because_the_loss_is(handout):
    x = handout[0]
    X = np.column_stack([x, x + 1e-5 * np.cos(np.arange(100))])
    run = core.descend(X, 5 + 3 * x, rate=0.3, steps=2000)
    assert (run.rmse[-1] < 1e-4, run.verdict) == (True, "moving")


def test_coasting_through_the_answer_is_not_converging():
    run = core.descend(np.empty((2, 0)), [4, 6], rate=1, steps=1, momentum=0.9)
    assert (run.path[-1, 0], run.verdict) == (approx(5), "moving")


def test_with_identical_x_any_best_line_will_do():
    # Every line with b + 2w = 5 is best, and (1, 2) is the nearest to the start.
    run = core.descend([2, 2, 2], [4, 5, 6], rate=0.1, steps=100)
    assert [*run.path[-1], run.distance[0], run.distance[-1]] == approx([1, 2, 5**0.5, 0])
    assert run.verdict == "converged"
    assert core.fastest_rate(core.factorise([2, 2, 2], [4, 5, 6])) == approx(1 / 5)


@pytest.mark.parametrize("level", [0, 0.1])
def test_a_constant_y_converges(handout, level):
    run = core.descend(handout[0], [level] * 100, rate=0.5, steps=500, start=[6, 2])
    assert (run.verdict, run.path[-1]) == ("converged", approx([level, 0]))


def test_a_run_with_nothing_to_learn_stays_put():
    run = core.descend([1, 2], [0, 0], rate=1e9, steps=500)
    assert (run.verdict, len(run.path), run.path.any()) == ("converged", 501, False)


def test_through_the_origin_the_limit_comes_from_x_alone():
    factor = core.factorise([1, 2, 3], [11, 10, 12])
    assert core.rate_limit(factor, 0.5, intercept=False) == approx(3 / (14 / 3))
    assert core.fastest_rate(factor, intercept=False) == approx(3 / 14)
    run = core.descend([1, 2, 3], [11, 10, 12], rate=0.1, steps=99, batch_size=1, intercept=False)
    assert not run.path[:, 0].any()


def test_a_stochastic_step_uses_one_rows_gradient_and_reports_all_rows_error(handout):
    x, y = handout
    run = core.descend(x, y, rate=0.05, steps=30, batch_size=1, momentum=0.5)
    velocity = 0
    for step, (b, w) in enumerate(run.path[:-1]):
        by_row = (b + w * x - y)[:, None] * np.column_stack([np.ones(100), x])
        assert np.abs(by_row - run.gradients[step]).sum(axis=1).min() < 1e-12
        velocity = 0.5 * velocity + run.gradients[step]
        assert run.path[step + 1] == approx(run.path[step] - 0.05 * velocity)
        assert run.rmse[step] == approx(np.sqrt(np.mean((b + w * x - y) ** 2)))


def test_mini_batch_gradients_average_to_the_full_gradient(handout):
    x, y = handout
    run = core.descend(x, y, rate=1e-12, steps=2000, batch_size=16)
    assert run.gradients.mean(axis=0) == approx([-y.mean(), -(x * y).mean()], rel=0.02)


def test_the_seed_decides_the_batches(handout):
    a, b, c = (core.descend(*handout, rate=0.1, steps=9, batch_size=4, seed=s) for s in (1, 1, 2))
    assert np.array_equal(a.path, b.path) and not np.array_equal(a.path, c.path)


def test_a_stochastic_run_converges_only_without_noise(handout):
    x, y = handout
    assert core.descend(x, y, rate=0.1, steps=5000, batch_size=1).verdict == "hovering"
    assert core.descend(x, 5 + 3 * x, rate=0.1, steps=5000, batch_size=1).verdict == "converged"


def test_a_mini_batch_run_that_swings_wildly_above_the_limit_has_diverged(handout):
    runs = [core.descend(*handout, rate=1, steps=2000, batch_size=8, seed=s) for s in range(8)]
    assert {run.verdict for run in runs} == {"diverged"}
