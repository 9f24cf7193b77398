"""How far predictions ŷ are from the target y."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import ROUNDING, Vector, as_vector


def residuals(y: ArrayLike, predicted: ArrayLike) -> Vector:
    """y − ŷ: positive where a point lies above the line.

    >>> residuals([3, 5], [4, 3]).tolist()
    [-1.0, 2.0]
    """
    y = as_vector(y, "y")
    return y - as_vector(predicted, "predicted", len(y))


def mse(y: ArrayLike, predicted: ArrayLike) -> float:
    """Mean squared error, mean((y − ŷ)²).

    >>> mse([1, 5], [0, 2])
    5.0
    """
    return float(np.mean(residuals(y, predicted) ** 2))


def rmse(y: ArrayLike, predicted: ArrayLike) -> float:
    """Root mean squared error, √(mean((y − ŷ)²)), in the units of y.

    >>> round(rmse([10, -20, 30], [0, 0, 0]), 1)
    21.6
    """
    return float(np.sqrt(mse(y, predicted)))


def mae(y: ArrayLike, predicted: ArrayLike) -> float:
    """Mean absolute error, mean(|y − ŷ|), in the units of y.

    >>> mae([10, -20, 30], [0, 0, 0])
    20.0
    """
    return float(np.mean(np.abs(residuals(y, predicted))))


def r_squared(y: ArrayLike, predicted: ArrayLike, *, centred: bool = True) -> float | None:
    """R² = 1 − MSE / (MSE of a baseline that predicts the mean of y, or 0 if not centred).

    None if the baseline is already perfect, so that there is nothing to explain.

    >>> r_squared([1, 5], [2, 4])
    0.75
    """
    y = as_vector(y, "y")
    error = rmse(y, predicted)
    baseline = rmse(y, np.full_like(y, y.mean() if centred else 0.0))
    if baseline <= ROUNDING * np.abs(y).max():
        return None
    share_left = (error / baseline) * (error / baseline)
    return 1 - share_left if share_left < np.inf else None
