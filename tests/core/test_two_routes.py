"""The formulas that students read give the numbers that the pages show."""

import ast
import inspect

import numpy as np
import pytest
from pytest import approx
from statsmodels.stats.stattools import durbin_watson

import core
from core import descent, features, holdout, likelihood, metrics, model, uncertainty

START = np.array([1.0, 2, 3, 4])
BOOK = [
    function
    for module in (model, metrics, descent, likelihood, features, holdout, uncertainty)
    for function in vars(module).values()
    if inspect.isfunction(function) and function.__module__ == module.__name__
]


@pytest.mark.parametrize("formula", BOOK, ids=lambda formula: formula.__name__)
def test_an_exported_formula_shows_a_few_plain_lines(formula):
    source = inspect.getsource(getattr(core, formula.__name__))
    assert source == inspect.getsource(formula)
    body = ast.parse(source).body[0].body[1:]
    assert body[-1].end_lineno - body[0].lineno < 9
    assert not [word for word in ("raise ", "errstate", "check_", "@guarded") if word in source]


def test_the_normal_equation_is_the_fit(table):
    X, y = table
    line = core.fit(X, y)
    assert model.normal_equation(X, y) == approx(line.theta)
    assert model.predict(X, line.weights, line.bias) == approx(line.predict(X))
    assert metrics.rmse(y, line.predict(X)) == approx(line.rmse)
    assert metrics.r_squared(y, line.predict(X)) == approx(line.r_squared)
    assert model.ridge_equation(X, y, 0.3) == approx(core.ridge(X, y, 0.3).theta)
    assert features.z_scores(X) == approx(core.standardise(X))


def test_the_loops_are_the_runs(table):
    def run(**more):
        return approx(core.descend(*table, rate=0.0005, steps=3000, start=START, **more).path)

    given = *table, START, 0.0005, 3000
    assert descent.gradient_descent(*given) == run()
    assert descent.momentum_descent(*given, 0.8) == run(momentum=0.8)
    assert descent.stochastic_descent(*given, 3, 0.5, 7) == run(batch_size=3, momentum=0.5, seed=7)
    assert descent.largest_stable_rate(table[0]) == approx(core.rate_limit(core.factorise(*table)))


def test_the_error_formulas_are_the_table(table):
    X, y = table
    line = core.fit(X, y)
    found = core.infer(line)
    assert core.standard_errors(X, y) == approx(found.standard_errors)
    assert core.sandwich_errors(X, y) == approx(core.robust_standard_errors(line, X, y))
    of_line, of_new = core.band_errors(X, y, X[:3] + 1)
    assert (of_line, of_new) == (
        approx(found.mean_se(X[:3] + 1)),
        approx(found.prediction_se(X[:3] + 1)),
    )
    assert core.hat_diagonal(X) == approx(core.leverage(line, X))
    refitted = [core.cooks_by_refitting(X, y, row) for row in range(60)]
    assert refitted == approx(core.cooks_distance(line, X, y))
    assert core.durbin_watson(y - line.predict(X)) == approx(durbin_watson(y - line.predict(X)))
