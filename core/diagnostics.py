"""Reference lines to hold a picture of the data against."""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from .arrays import InputError, Line, Vector, as_vector, check_positive, check_whole
from .summary import summarise


def normal_quantiles(n: int, positions: ArrayLike | None = None) -> Vector:
    """Where n sorted normal values are expected: the quantiles at (i + ½)/n, for a Q-Q plot.

    `positions` picks some of i = 0 … n − 1, for a plot that draws only those.

    >>> normal_quantiles(3).round(3).tolist()
    [-0.967, 0.0, 0.967]
    """
    check_whole(n, "n", low=1)
    i = np.arange(n) if positions is None else as_vector(positions, "positions")
    if i.min() < 0 or i.max() > n - 1:
        raise InputError(f"positions must be from 0 to {n - 1}.")
    return np.array(list(map(NormalDist().inv_cdf, ((i + 0.5) / n).tolist())))


def principal_axis(
    x: ArrayLike, y: ArrayLike, x_per_pixel: float, y_per_pixel: float
) -> Line | None:
    """(bias, weight) of the line the eye picks: the one closest at right angles on screen.

    None if that line is vertical, or the cloud is round and has no long axis.

    >>> [round(value, 9) for value in principal_axis([0, 1, 2], [1, 3, 5], 1, 1)]
    [1.0, 2.0]
    """
    check_positive(x_per_pixel, "x_per_pixel")
    check_positive(y_per_pixel, "y_per_pixel")
    summary = summarise(as_vector(x, "x"), y)
    if summary.feature_sds[0] == 0:
        return None
    _, spreads, axes = np.linalg.svd(summary.R / [x_per_pixel, y_per_pixel])
    across, up = axes[0]
    if abs(across) < 1e-12 or (len(spreads) == 2 and math.isclose(spreads[0], spreads[1])):
        return None
    weight = float(up * y_per_pixel / (across * x_per_pixel))
    return float(summary.means[1] - weight * summary.means[0]), weight
