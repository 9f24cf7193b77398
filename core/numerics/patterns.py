"""One test for each pattern in residuals. A pattern must be both unlikely and large.

`design` holds the columns already fitted. `axes` are what the residuals are plotted against.
"""

import math
from statistics import NormalDist

import numpy as np
from numpy.polynomial.chebyshev import chebvander
from numpy.typing import NDArray

from ..shapes import Matrix, Vector
from .influence import FULL_LEVERAGE

ALARM = 0.015  # How often each test may cry wolf on clean data.
VISIBLE_SHARE = 0.02  # A bend or tilt must account for this share of the squared residuals.
VISIBLE_FAN = 0.1  # A fan must give |residual| this rank correlation with an axis.


def refit(design: Matrix, residuals: Vector) -> tuple[Vector, Matrix]:
    """What is left after fitting the design, and perpendicular unit columns that span it."""
    squares, directions = np.linalg.eigh(design.T @ design)
    real = squares > 1e-10 * max(squares[-1], 1.0)
    basis = design @ (directions[:, real] / np.sqrt(squares[real]))
    return residuals - basis @ (residuals @ basis), basis


def find_bend(design: Matrix, residuals: Vector, axes: Matrix, weights: Vector) -> int | None:
    """Test a parabola and a wigglier polynomial along each axis, by their F ratios.

    Returns the number of the axis with the clearest bend, or None.
    """
    left, basis = refit(design * weights[:, None], residuals * weights)
    df, total = len(left) - basis.shape[1], float(left @ left)
    best, clearest = None, critical_z(ALARM / (2 * axes.shape[1]))
    for column, axis in enumerate(axes.T):
        for degree in {2, min(7, 1 + df // 2)} if df > 2 else ():
            bends = polynomials(axis, degree) * weights[:, None]
            rest, extra = refit(bends - basis @ (basis.T @ bends), left)
            unexplained = float(rest @ rest)
            if extra.size and total - unexplained > VISIBLE_SHARE * total:
                z = f_to_z(total - unexplained, extra.shape[1], unexplained, df - extra.shape[1])
                if z > clearest:
                    best, clearest = column, z
    return best


def polynomials(axis: Vector, degree: int) -> Matrix:
    """Curves of degree 2 and up, in Chebyshev's form, which keeps them unlike each other."""
    unit = 2 * (axis - axis.min()) / (np.ptp(axis) or 1.0) - 1
    return np.asarray(chebvander(unit, degree)[:, 2:], dtype=np.float64)


def find_outliers(design: Matrix, residuals: Vector) -> NDArray[np.bool_]:
    """Rows too far out to be the largest of n normal errors.

    Each of the largest residuals is measured against the smaller ones alone, so that several
    outliers cannot hide one another by inflating the SD.
    """
    left, basis = refit(design, residuals)
    squares = studentise(left, basis) ** 2
    n, df = len(left), len(left) - basis.shape[1]
    order = np.argsort(-squares)[: max(1, df // 8)]
    df_rest = df - np.arange(1, len(order) + 1)
    rest = np.maximum(left @ left - np.cumsum(squares[order]), 1e-12)
    # Wallace's approximation turns t² = df·square/rest into a normal z.
    z = np.sqrt(df_rest * np.log1p(squares[order] / rest)) * (8 * df_rest + 1) / (8 * df_rest + 3)
    beyond = np.flatnonzero(z > critical_z(ALARM / (2 * n)))
    outliers = np.zeros(n, dtype=bool)
    outliers[order[: beyond.max(initial=-1) + 1]] = True
    return outliers


def find_fan(design: Matrix, residuals: Vector, axes: Matrix) -> tuple[float, int]:
    """The z of the strongest rank correlation between |residual| and an axis, and that axis."""
    sizes = ranks(np.abs(studentise(*refit(design, residuals))))
    correlations = np.abs([sizes @ ranks(axis) for axis in axes.T])
    column = int(correlations.argmax())
    if correlations[column] < VISIBLE_FAN:
        return 0.0, column
    fisher = math.atanh(min(correlations[column], 0.999))
    return fisher * math.sqrt(max(len(sizes) - 3, 0) / 1.06), column


def local_sd(residuals: Vector, axis: Vector) -> Vector:
    """The noise's SD at each row, from a parabola through |residual| along the axis's ranks."""
    position = ranks(axis) * len(axis) ** 0.5
    sizes = np.abs(residuals)
    smooth = sizes - refit(np.vander(position, 3), sizes)[0]
    return np.asarray(math.sqrt(math.pi / 2) * np.maximum(smooth, sizes.mean() / 4))


def studentise(left: Vector, basis: Matrix) -> Vector:
    """e/√(1 − h): residuals with equal variance, whatever their rows' leverage."""
    h = np.einsum("ij,ij->i", basis, basis)
    return np.asarray(left / np.sqrt(1 - np.minimum(h, FULL_LEVERAGE)))


def ranks(values: Vector) -> Vector:
    """Ranks with ties averaged, centred and of length 1, so a dot product is a correlation."""
    _, group, counts = np.unique(values, return_inverse=True, return_counts=True)
    centred = (np.cumsum(counts) - counts / 2)[group] - len(values) / 2
    return np.asarray(centred / (np.linalg.norm(centred) or 1.0))


def f_to_z(explained: float, df_explained: int, left: float, df_left: int) -> float:
    """The normal z as surprising as the F ratio of two sums of squares (Paulson's formula)."""
    root = (explained / df_explained / max(left / df_left, 1e-30 * explained, 1e-300)) ** (1 / 3)
    a, b = 2 / (9 * df_explained), 2 / (9 * df_left)
    return float(((1 - b) * root - (1 - a)) / math.sqrt(a + b * root**2))


def critical_z(chance: float) -> float:
    """The z that a normal value exceeds with this chance."""
    return -NormalDist().inv_cdf(chance)
