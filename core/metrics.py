"""How far predictions ŷ are from the target y."""

import numpy as np

from .shapes import Vector


def residuals(y: Vector, predicted: Vector) -> Vector:
    """y − ŷ: positive where a point lies above the line.

    >>> residuals(np.array([3, 5]), np.array([4, 3])).tolist()
    [-1, 2]
    """
    return y - predicted


def mse(y: Vector, predicted: Vector) -> float:
    """Mean squared error, mean((y − ŷ)²).

    >>> mse(np.array([1, 5]), np.array([0, 2]))
    5.0
    """
    return float(np.mean((y - predicted) ** 2))


def rmse(y: Vector, predicted: Vector) -> float:
    """Root mean squared error, √(mean((y − ŷ)²)), in the units of y.

    >>> round(rmse(np.array([10, -20, 30]), np.zeros(3)), 1)
    21.6
    """
    return float(np.sqrt(mse(y, predicted)))


def mae(y: Vector, predicted: Vector) -> float:
    """Mean absolute error, mean(|y − ŷ|), in the units of y.

    >>> mae(np.array([10, -20, 30]), np.zeros(3))
    20.0
    """
    return float(np.mean(np.abs(y - predicted)))


def r_squared(y: Vector, predicted: Vector) -> float:
    """R²: the share of the MSE that is saved, against always predicting the mean of y.

    >>> r_squared(np.array([1, 5]), np.array([2, 4]))
    0.75
    """
    return 1 - mse(y, predicted) / mse(y, np.full(len(y), y.mean()))
