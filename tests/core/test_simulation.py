import numpy as np
import pytest
from pytest import approx
from scipy import stats

import core
from core.numerics.sampling import fit_each


@pytest.mark.parametrize("kind", core.NOISE_KINDS)
def test_without_noise_y_is_a_function_of_x(kind):
    added = {
        "line": lambda x: 0 * x,
        "curve": lambda x: 4 * (x - 1) ** 2,
        "wave": lambda x: 2 * np.sin(2 * np.pi * x),
    }
    for shape, term in added.items():
        recipe = core.Recipe(noise=0, weight=0, shape=shape, noise_kind=kind)
        x, y = core.simulate(recipe)
        assert np.array_equal(y, recipe.truth(x))
        assert y == approx(5 + term(x))


@pytest.mark.parametrize("kind", ["constant", "fanning"])
def test_the_noise_setting_is_the_overall_sd(kind):
    x, y = core.simulate(core.Recipe(n=50_000, noise=2, noise_kind=kind))
    assert np.std(y - 5 - 3 * x) == approx(2, rel=0.02)


def test_one_row_in_twenty_is_an_outlier():
    x, y = core.simulate(core.Recipe(noise_kind="outliers"))
    assert np.sum(np.abs(y - 5 - 3 * x) > 7) == 5


def test_the_many_sample_formulas_agree_with_fit():
    xs, ys = np.random.RandomState(0).randn(2, 5, 12)
    for x, y, found in zip(xs, ys, fit_each(xs, ys).T, strict=True):
        line = core.fit(x, y)
        errors = core.infer(line).standard_errors[1], core.robust_standard_errors(line, x, y)[1]
        assert found == approx([line.bias, *line.weights, *errors])


def coverage(recipe):
    samples = core.repeat_samples(recipe, 20_000)
    misses = np.abs(samples.weights - recipe.weight) / stats.t.ppf(0.975, recipe.n - 2)
    return [
        np.mean(misses < se) for se in (samples.standard_errors, samples.robust_standard_errors)
    ]


@pytest.mark.parametrize("n", [3, 10, 100])
def test_95_percent_intervals_cover_95_percent(n):
    assert coverage(core.Recipe(n=n))[0] == approx(0.95, abs=0.012)


def test_fanning_fools_classical_intervals_but_not_robust_ones():
    classical, robust = coverage(core.Recipe(noise_kind="fanning"))
    assert classical < 0.90
    assert robust == approx(0.95, abs=0.012)


def test_more_samples_keep_the_earlier_ones_and_never_repeat():
    few, many = (core.repeat_samples(core.Recipe(), count).weights for count in (10, 1200))
    assert np.array_equal(few, many[:10]) and len(set(many)) == 1200


def test_two_points_or_no_noise_invent_no_scatter():
    pairs = core.repeat_samples(core.Recipe(n=2), 3)
    assert pairs.standard_errors is None and pairs.robust_standard_errors is None
    calm = core.repeat_samples(core.Recipe(noise=0), 3)
    assert (calm.weights.tolist(), calm.standard_errors.tolist()) == ([3] * 3, [0] * 3)


def test_hidden_lines_vary_and_repeat_with_their_seed():
    recipes = [core.hidden_recipe(seed, 30) for seed in range(20)]
    assert recipes[3] == core.hidden_recipe(3, 30)
    assert len({(r.bias, r.weight) for r in recipes}) == 20
    assert {np.sign(r.weight) for r in recipes} == {-1, 1}


@pytest.mark.parametrize("block", [1, 70, 10**6])
def test_the_samples_come_from_the_seed_alone_and_can_be_drawn(monkeypatch, block):
    monkeypatch.setattr(core.numerics.sampling, "BLOCK_VALUES", block)
    xs = 2 * np.random.RandomState([42, 1]).rand(9, 31)
    ys = 5 + 3 * xs + np.random.RandomState([42, 3]).randn(9, 31)
    assert np.array_equal(core.draw_samples(core.Recipe(n=31), 9), [xs, ys])
    slopes = [np.polyfit(x, y, 1)[0] for x, y in zip(xs, ys, strict=True)]
    assert core.repeat_samples(core.Recipe(n=31), 9).weights == approx(slopes)
