"""Read a residual plot as a statistician would, from the residuals alone."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from ..shapes import Matrix, Vector
from . import patterns
from .fitting import Fit, solve
from .influence import FULL_LEVERAGE, fitted_rows, leverage, whiten
from .inputs import as_vector
from .patterns import ALARM, VISIBLE_SHARE, critical_z
from .rounding import lengths

FEWEST_SPARE_ROWS = 6  # With fewer residual degrees of freedom, any pattern could be chance.


@dataclass(frozen=True)
class Reading:
    """What the residuals show. About 1 clean sample in 20 raises a false alarm."""

    curved: bool = False
    fanning: bool = False
    outlier_rows: tuple[int, ...] = ()
    lone_rows: tuple[int, ...] = ()  # Leverage 1: the fit passes through them whatever their y.
    tilted: bool = False  # The line given as `predicted` leaves a trend or an offset.
    too_few: bool = False
    exact: bool = False  # The residuals are only rounding, so there is nothing to read.

    @property
    def outliers(self) -> bool:
        """Whether any row lies far outside the scatter of the others."""
        return bool(self.outlier_rows)

    @property
    def lone_points(self) -> bool:
        """Whether any row decides part of the fit all by itself."""
        return bool(self.lone_rows)


def read_residuals(
    fit: Fit, X: ArrayLike, y: ArrayLike, predicted: ArrayLike | None = None
) -> Reading:
    """Look for a bend, a fan and outliers in the rows that were fitted.

    `predicted` are another line's predictions. Its residuals are the best line's plus a straight
    trend, so the trend is reported as `tilted` and the other patterns are the best line's.

    >>> from .fitting import fit
    >>> x = np.arange(20)
    >>> read_residuals(fit(x, x**2), x, x**2).curved
    True
    """
    X, y = fitted_rows(fit, X, y)
    best = fit if fit.intercept else solve(fit.factor)
    fitted = best.predict(X)
    shown = fit.predict(X) if predicted is None else as_vector(predicted, "predicted", len(y))
    tilted = predicted is not None and _is_tilted(best, fitted - shown)
    exact = fit.exact if predicted is None else best.exact and not tilted
    too_few = best.df_residual < FEWEST_SPARE_ROWS
    lone = leverage(best, X) > FULL_LEVERAGE

    reading = Reading()
    if not (best.exact or too_few):
        rows = np.flatnonzero(~lone)
        axes = X if X.shape[1] == 1 else np.column_stack([fitted, X])
        design = np.column_stack([np.ones(len(y)), whiten(best, X) * len(y) ** 0.5])
        curved, fanning, far = _read(design[rows], (y - fitted)[rows] / best.rmse, axes[rows])
        reading = Reading(curved, fanning, tuple(rows[far].tolist()))
    lone_rows = tuple(np.flatnonzero(lone).tolist()) if best.df_residual else ()
    return replace(reading, lone_rows=lone_rows, tilted=tilted, too_few=too_few, exact=exact)


def _is_tilted(best: Fit, gap: Vector) -> bool:
    """Whether a line is further from the best one than chance would put the true line."""
    distance = float(lengths(gap))
    if best.exact:
        return bool(best.clean(distance / len(gap) ** 0.5))
    share = min(distance / (best.rmse * len(gap) ** 0.5), 1e10) ** 2
    z = patterns.f_to_z(share, best.rank, 1.0, best.df_residual)
    return share > VISIBLE_SHARE and z > critical_z(ALARM)


def _read(design: Matrix, e: Vector, axes: Matrix) -> tuple[bool, bool, list[int]]:
    """Each pattern can pass for another, so each is judged with the others taken out.

    The residuals e have a root mean square of 1.
    """
    even = np.ones(len(e))
    far = patterns.find_outliers(design, e)
    bend = patterns.find_bend(design[~far], e[~far], axes[~far], even[~far])
    flexible = design
    if bend is not None:
        degree = min(9, 1 + (len(e) - design.shape[1]) // 3)
        flexible = np.column_stack([design, patterns.polynomials(axes[:, bend], degree)])
        far = patterns.find_outliers(flexible, e)
    left = patterns.refit(flexible, e)[0]
    far &= np.abs(left) > 2  # An outlier must also stand out in the plot.

    # If a bend or an outlier is nearly all there is, what remains is too small to see.
    if np.mean(patterns.refit(flexible[~far], e[~far])[0] ** 2) < VISIBLE_SHARE:
        straightened = patterns.refit(design[~far], e[~far])[0]
        curved = bend is not None and bool(np.mean(straightened**2) > VISIBLE_SHARE)
        return curved, False, np.flatnonzero(far).tolist()

    z, along = patterns.find_fan(flexible[~far], e[~far], axes[~far])
    if z > critical_z(0.05 / axes.shape[1]):  # Even a likely fan explains its wide end.
        sds = patterns.local_sd(left, axes[:, along])
        far &= np.abs(left) > critical_z(ALARM / (2 * len(e))) * sds
        bend = patterns.find_bend(design[~far], e[~far], axes[~far], (sds.mean() / sds)[~far])
        z, _ = patterns.find_fan(flexible[~far], e[~far], axes[~far])
    fanning = z > critical_z(ALARM / (2 * axes.shape[1]))
    return bend is not None, fanning, np.flatnonzero(far).tolist()
