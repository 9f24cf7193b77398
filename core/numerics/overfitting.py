"""What more features do to the error on the training rows, and on rows that the fit never saw."""

from collections.abc import Sequence

import numpy as np

from ..shapes import Matrix, Vector
from .factor import QRFactor, factorise
from .fitting import solve, solve_ridge


def errors_by_size(
    train: QRFactor, test: QRFactor, sizes: Sequence[int], penalty: float = 0.0
) -> Matrix:
    """(training RMSE, test RMSE) of the fit on the first k columns, for each k in `sizes`.

    >>> train, test = factorise([0, 2], [0, 4]), factorise([1, 3], [3, 5])
    >>> errors_by_size(train, test, [0, 1]).round(3).tolist()
    [[2.0, 2.236], [0.0, 1.0]]
    """
    nested = _nested(train, max(sizes, default=0)) if penalty == 0 else np.empty((0, 0))
    thetas = np.zeros((len(sizes), train.d + 1))
    for theta, size in zip(thetas, sizes, strict=True):
        if size < len(nested):
            theta[1 : size + 1] = nested[size, :size]
        else:
            theta[1 : size + 1] = solve_ridge(train.select(range(size)), penalty).weights
    thetas[:, 0] = train.means[-1] - thetas[:, 1:] @ train.means[:-1]
    return np.column_stack([train.rmse_at(thetas), test.rmse_at(thetas)])


def _nested(train: QRFactor, most: int) -> Matrix:
    """Row k holds the weights on the first k columns, for as many k as one fit can give.

    The whitener of a unique fit is a triangle, so each further column only adds one term.
    """
    best = solve(train.select(range(min(most, train.n - 1))))
    if not best.unique:
        return np.empty((0, 0))
    terms = best.whitener * (best.factor.R[:, -1] @ (best.factor.R[:, :-1] @ best.whitener))
    return np.vstack([np.zeros(len(terms)), np.cumsum(terms.T, axis=0)])


def with_noise_features(
    X: Matrix, y: Vector, count: int, random: np.random.RandomState
) -> QRFactor:
    """The factor of the data with `count` more columns that have nothing to do with y."""
    return factorise(np.hstack([X, random.randn(len(y), count)]), y)
