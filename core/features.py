"""Feature maps φ(x). Each returns new columns; the model stays linear in its weights."""

import numpy as np
from numpy.typing import ArrayLike

from .shapes import Matrix, Vector


def powers(x: Vector, degree: int) -> Matrix:
    """The columns x, x², …, up to the given degree. The bias plays the part of x⁰.

    >>> powers(np.array([2, 3]), degree=3).tolist()
    [[2, 4, 8], [3, 9, 27]]
    """
    return np.vander(x, degree + 1, increasing=True)[:, 1:]


def waves(x: Vector, period: float) -> Matrix:
    """The columns sin(2πx/period) and cos(2πx/period). Together they make any phase.

    >>> waves(np.array([0, 1]), period=4).round(9).tolist()
    [[0.0, 1.0], [1.0, 0.0]]
    """
    angles = 2 * np.pi * x / period
    return np.column_stack([np.sin(angles), np.cos(angles)])


def logarithm(x: Vector) -> Matrix:
    """The one column log(x), the natural logarithm.

    >>> logarithm(np.array([1, np.e])).tolist()
    [[0.0], [1.0]]
    """
    return np.column_stack([np.log(x)])


def indicators(labels: ArrayLike, levels: ArrayLike) -> Matrix:
    """A 0/1 column for each level. Leave one level out: the bias stands for it.

    >>> indicators(["sea", "hill", "sea"], levels=["hill"]).tolist()
    [[0.0], [1.0], [0.0]]
    """
    return np.where(np.asarray(labels)[:, None] == np.asarray(levels), 1.0, 0.0)


def z_scores(X: Matrix) -> Matrix:
    """Each feature in standard deviations from its mean, so that all share one scale.

    >>> z_scores(np.array([[10], [30]])).tolist()
    [[-1.0], [1.0]]
    """
    return np.asarray((X - X.mean(axis=0)) / X.std(axis=0))
