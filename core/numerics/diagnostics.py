"""References to hold a picture, or an answer, against."""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from ..shapes import Line, Vector
from .factor import QRFactor, factorise
from .inputs import InputError, as_vector, check_positive, check_whole
from .rounding import lengths, only_rounding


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
    factor = factorise(as_vector(x, "x"), y)
    if factor.feature_sds[0] == 0:
        return None
    _, spreads, axes = np.linalg.svd(factor.R / [x_per_pixel, y_per_pixel])
    across, up = axes[0]
    if only_rounding(across, 1) or (len(spreads) == 2 and math.isclose(spreads[0], spreads[1])):
        return None
    weight = float(up * y_per_pixel / (across * x_per_pixel))
    return float(factor.means[1] - weight * factor.means[0]), weight


def matching_digits(theta: Vector, reference: Vector, factor: QRFactor) -> int:
    """How many leading digits two answers share, up to 15. Each term counts by its size in ŷ.

    >>> matching_digits(np.array([1, 2.0001]), np.array([1, 2]), factorise([1, 2], [3, 5]))
    4
    """
    sizes = lengths(factor.loss_factor())[:-1]
    gap, size = float(lengths((theta - reference) * sizes)), float(lengths(reference * sizes))
    return int(np.clip(np.log10(max(size, 1e-150) / max(gap, 1e-150)), 0, 15)) if gap else 15
