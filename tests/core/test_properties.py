import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import core

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)


@st.composite
def problems(draw):
    random = np.random.RandomState(draw(st.integers(0, 2**31)))
    n, d = draw(st.integers(15, 60)), draw(st.integers(1, 4))
    X = random.randn(n, d) + random.uniform(-1, 1, d)
    return X, 2 + X @ random.randn(d) + random.randn(n)


@quick
@given(problems(), st.booleans())
def test_residuals_are_perpendicular_to_every_column(problem, twin):
    X, y = problem
    X = np.column_stack([X, X.sum(axis=1)]) if twin else X
    e = y - core.fit(X, y).predict(X)
    assert [e.sum(), *e @ X] == approx([0] * (X.shape[1] + 1), abs=1e-10)


@quick
@given(problems(), st.integers(0, 1000))
def test_any_change_to_the_fitted_weights_raises_the_rmse(problem, seed):
    X, y = problem
    line = core.fit(X, y)
    change = 1e-4 * np.random.RandomState(seed).randn(X.shape[1] + 1)
    for nudge in (change, -change):
        assert core.rmse(y, line.bias + nudge[0] + X @ (line.weights + nudge[1:])) > line.rmse


@quick
@given(problems(), st.integers(-60, 60), st.floats(-1e8, 1e8))
def test_units_and_origins_change_nothing_that_matters(problem, power, shift):
    X, y = problem
    moved = X.copy()
    moved[:, 0] = (X[:, 0] + shift) * 10.0**power
    before, after = core.fit(X, y), core.fit(moved, y)
    assert after.rank == before.rank
    assert after.r_squared == approx(before.r_squared, abs=1e-6)
    assert after.predict(moved) == approx(before.predict(X), abs=1e-6)
    assert core.infer(after).t_values[1:] == approx(core.infer(before).t_values[1:], abs=1e-5)


@quick
@given(problems(), st.floats(0, 0.9))
def test_descent_arrives_below_the_limit_and_blows_up_above_it(problem, momentum):
    X, y = problem
    limit = core.rate_limit(core.factorise(X, y), momentum)
    below, above = (
        core.descend(X, y, rate=share * limit, steps=5000, momentum=momentum)
        for share in (0.99, 1.01)
    )
    best = np.linalg.lstsq(np.column_stack([np.ones(len(y)), X]), y)[0]
    assert (below.verdict, below.path[-1]) == ("converged", approx(best, abs=1e-6))
    assert above.verdict == "diverged" and above.rmse[-1] > 1e6


@quick
@given(problems())
def test_the_gradient_matches_finite_differences_of_half_the_mse(problem):
    X, y = problem
    theta = np.arange(X.shape[1] + 1.0)

    def loss(t):
        return np.mean((t[0] + X @ t[1:] - y) ** 2) / 2

    slopes = [(loss(theta + h) - loss(theta - h)) / 2e-4 for h in 1e-4 * np.eye(len(theta))]
    assert core.gradient(X, y, theta) == approx(slopes, abs=1e-7)
