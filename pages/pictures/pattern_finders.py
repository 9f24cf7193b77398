"""One test for each pattern in residuals. A pattern must be both unlikely and large.

`axes` are what the residuals are plotted against, one to a column.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.polynomial.chebyshev import chebvander
from numpy.typing import NDArray

import core
from core import Matrix, Vector

from . import tails

Flags = NDArray[np.bool_]

ALARM = 0.015  # How often each test may cry wolf on clean data.
VISIBLE_SHARE = 0.02  # A bend or tilt must account for this share of the squared residuals.
VISIBLE_FAN = 0.1  # A fan must give |residual| this rank correlation with an axis.
VISIBLE_MEMORY = 0.2  # Neighbours in time must be correlated this much.


@dataclass(frozen=True, eq=False)
class Leftover:
    """What a fit leaves of some values, and perpendicular unit columns that span its design."""

    values: Vector
    basis: Matrix

    @property
    def df(self) -> int:
        return len(self.values) - int(self.basis.shape[1])

    @property
    def total(self) -> float:
        return float(self.values @ self.values)

    @property
    def evened(self) -> Vector:
        """e/√(1 − h): residuals with equal variance, whatever their rows' leverage."""
        h = np.einsum("ij,ij->i", self.basis, self.basis)
        return np.asarray(self.values / np.sqrt(1 - np.minimum(h, core.FULL_LEVERAGE)))


def refit(design: Matrix, values: Vector) -> Leftover:
    """The design's columns are all of about one size, so one cut finds those that add nothing."""
    _, strengths, directions = np.linalg.svd(np.linalg.qr(design, mode="r"), full_matrices=False)
    kept = strengths > 1e-11 * strengths[0]
    basis = design @ (directions[kept].T / strengths[kept])
    return Leftover(values - basis @ (values @ basis), basis)


def polynomials(axis: Vector, degree: int, lowest: int = 2) -> Matrix:
    """Curves along an axis, or along each row of several, in Chebyshev's form, which keeps them
    unlike each other."""
    above = axis - axis.min(axis=-1, keepdims=True)
    width = above.max(axis=-1, keepdims=True)
    unit = 2 * above / np.where(width, width, 1.0) - 1
    return np.asarray(chebvander(unit, degree)[..., lowest:], dtype=np.float64)


def find_bend(left: Leftover, axes: Matrix, weights: Vector) -> int | None:
    """The axis with the clearest bend, by the F ratios of a parabola and a wigglier polynomial."""
    if left.df < 3:
        return None
    bends = polynomials(axes.T, min(7, 1 + left.df // 2)) * weights[:, None]
    fresh = bends - left.basis @ (left.basis.T @ bends)
    # For each axis, R's last column holds what each curve adds to those of lower degree.
    R = np.linalg.qr(np.dstack([fresh, np.broadcast_to(left.values, axes.T.shape)]), mode="r")
    # A curve that the model already has leaves only rounding, which must not be fitted.
    is_new = np.abs(R.diagonal(axis1=1, axis2=2)[:, :-1]) > 1e-6 * np.linalg.norm(bends, axis=1)
    shares = np.cumsum(is_new * R[:, :-1, -1] ** 2, axis=1)[:, [0, -1]] / (left.total or 1.0)
    counts, found = np.cumsum(is_new, axis=1)[:, [0, -1]], []
    for column, tried in np.argwhere(shares > VISIBLE_SHARE).tolist():
        share, curves = float(shares[column, tried]), int(counts[column, tried])
        df = left.df - curves
        f = share / curves / max((1 - share) / df, 1e-300)
        found.append((tails.f_p_value(f, curves, df), -share, column))
    p, _, column = min(found, default=(1.0, 0.0, 0))
    return column if p < ALARM / (2 * axes.shape[1]) else None


def find_outliers(left: Leftover) -> Flags:
    """Rows too far out to be the largest of n normal errors.

    Each of the largest residuals is measured against the smaller ones alone, so that several
    outliers cannot hide one another by inflating the SD.
    """
    squares = left.evened**2
    most = max(1, left.df // 8)
    order = np.argpartition(-squares, most - 1)[:most]
    order = order[np.argsort(-squares[order])]
    df = left.df - np.arange(1, len(order) + 1)
    rest = np.maximum(left.total - np.cumsum(squares[order]), 1e-12)
    t, chance = np.sqrt(df * squares[order] / rest), ALARM / len(squares)
    # The t distribution is slow to evaluate, and its tails are heavier than the normal's.
    likely = np.flatnonzero(t > tails.normal_critical(chance))
    far = likely[tails.t_p_values(t[likely], df[likely]) < chance]
    outliers = np.zeros(len(squares), dtype=bool)
    outliers[order[: far.max(initial=-1) + 1]] = True
    return outliers


def find_fan(left: Leftover, axes: Matrix) -> tuple[float, int]:
    """The p of the strongest rank correlation between |residual| and an axis, and that axis."""
    sizes, df = ranks(np.abs(left.evened)), len(left.values) - 2
    correlations = np.abs([sizes @ ranks(axis) for axis in axes.T])
    column = int(correlations.argmax())
    r = min(float(correlations[column]), 0.999)
    if r < VISIBLE_FAN:
        return 1.0, column
    return float(tails.t_p_values(r * math.sqrt(df / (1 - r**2)), df)) * axes.shape[1], column


def find_memory(residuals: Vector, time: Vector) -> float | None:
    """Durbin–Watson's statistic, if it shows that residuals close in time are related."""
    # Rows of one moment have no order, so they count as one.
    _, moment, counts = np.unique(time, return_inverse=True, return_counts=True)
    series, n = np.bincount(moment, residuals) / np.sqrt(counts), len(counts)
    if n < 8 or series.std() < 1e-6 * residuals.std():
        return None
    statistic: float = core.durbin_watson(series)
    z = (statistic - 2) / math.sqrt(4 * (n - 2) / (n**2 - 1))  # Von Neumann's variance.
    # Runs are the common and harmful case, so they get nearly all of the allowance.
    unlikely = tails.normal_below(z) < ALARM or tails.normal_below(-z) < ALARM / 10
    return statistic if unlikely and abs(1 - statistic / 2) > VISIBLE_MEMORY else None


def local_sd(residuals: Vector, axis: Vector) -> Vector:
    """The noise's SD at each row, from a parabola through |residual| along the axis's ranks."""
    sizes = np.abs(residuals)
    smooth = sizes - refit(polynomials(ranks(axis), 2, 0), sizes).values
    return np.asarray(math.sqrt(math.pi / 2) * np.maximum(smooth, sizes.mean() / 4))


def ranks(values: Vector) -> Vector:
    """Ranks with ties averaged, centred and of length 1, so a dot product is a correlation."""
    _, group, counts = np.unique(values, return_inverse=True, return_counts=True)
    centred = (np.cumsum(counts) - counts / 2)[group] - len(values) / 2
    return np.asarray(centred / (np.linalg.norm(centred) or 1.0))
