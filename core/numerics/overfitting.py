"""What more features do to the error on the training rows, and on rows that the fit never saw."""

from collections.abc import Sequence

import numpy as np

from ..shapes import Matrix, Vector
from .factor import QRFactor, factorise
from .fitting import solve_ridge


def errors_by_size(
    train: QRFactor, test: QRFactor, sizes: Sequence[int], penalty: float = 0.0
) -> Matrix:
    """(training RMSE, test RMSE) of the fit on the first k columns, for each k in `sizes`.

    >>> train, test = factorise([0, 2], [0, 4]), factorise([1, 3], [3, 5])
    >>> errors_by_size(train, test, [0, 1]).round(3).tolist()
    [[2.0, 2.236], [0.0, 1.0]]
    """
    thetas = []
    for size in sizes:
        model = solve_ridge(train.select(range(size)), penalty)
        thetas.append([model.bias, *model.weights, *np.zeros(train.d - size)])
    return np.column_stack([train.rmse_at(thetas), test.rmse_at(thetas)])


def with_noise_features(
    X: Matrix, y: Vector, count: int, random: np.random.RandomState
) -> QRFactor:
    """The factor of the data with `count` more columns that have nothing to do with y."""
    return factorise(np.hstack([X, random.randn(len(y), count)]), y)
