import numpy as np
import pytest
from pytest import approx

import core


@pytest.mark.parametrize("n", [1, 2, 3, 50, 25_000])
def test_the_small_matrix_gives_the_loss_of_any_line(n):
    random = np.random.RandomState(n)
    X, y, theta = random.randn(n, 3) + 2, random.randn(n), random.randn(4)
    A = np.column_stack([np.ones(n), X])
    mse = np.mean((y - A @ theta) ** 2)
    factor = core.factorise(X, y)
    F = factor.loss_factor()
    assert F.shape == (5, 5) and not np.tril(F, -1).any()
    assert np.sum((F @ [*theta, -1]) ** 2) == approx(mse)
    assert factor.rmse_at(theta) ** 2 == approx(mse)
    assert factor.curvature() == approx(A.T @ A / n)
    assert factor.feature_sds == approx(X.std(axis=0))


def test_the_grid_has_a_row_for_each_weight(handout):
    x, y = handout
    expected = [[np.sqrt(np.mean((y - b - w * x) ** 2)) for b in (4, 5, 6)] for w in (2, 3)]
    assert core.factorise(x, y).rmse_grid([4, 5, 6], [2, 3]) == approx(np.array(expected))


@pytest.mark.parametrize("columns", [[], [1], [2, 0]])
def test_selecting_columns_is_fitting_them_alone(table, columns):
    X, y = table
    chosen = core.factorise(X, y).select(columns)
    A = np.column_stack([np.ones(60), X[:, columns]])
    line = core.solve(chosen)
    assert [line.bias, *line.weights] == approx(np.linalg.lstsq(A, y)[0])
    assert chosen.condition_number() == approx(np.linalg.cond(A.T @ A))


def test_standardised_curvature_is_the_correlation_matrix(table):
    X, y = table
    curvature = core.factorise(np.column_stack([X, [0.1] * 60]), y).standardised().curvature()
    expected = np.diag([1.0, 0, 0, 0, 0])
    expected[1:4, 1:4] = np.corrcoef(X.T)
    assert curvature == approx(expected)


def test_the_condition_number_keeps_its_digits_for_timestamps():
    # λmax ≈ mean², and λmax·λmin is the variance, which is 1.
    factor = core.factorise([1e9 - 1, 1e9 + 1], [0, 1])
    assert factor.condition_number() == approx(1e36)
