"""Read the residuals of a fit as a statistician would, on a table of any size."""

from dataclasses import dataclass, replace

import numpy as np

import core
from core import Indices, Matrix, Vector

from . import pattern_finders as finders
from . import tails
from .pattern_finders import ALARM, VISIBLE_SHARE, Flags

FEWEST_SPARE_ROWS = 6  # With fewer residual degrees of freedom, any pattern could be chance.
MOST_FOR_SHAPE = 2000  # A bend or fan large enough to see is plain in this many random rows.
SWAYING = 0.5  # The Cook's distance from which an outlier is also called influential.
MOST_SET_ASIDE = 3


@dataclass(frozen=True)
class Reading:
    """What the residuals show. About 1 clean sample in 20 raises a false alarm."""

    curved: bool = False
    fanning: bool = False
    outlier_rows: tuple[int, ...] = ()
    influential_rows: tuple[int, ...] = ()  # Each moves the fit far. The strongest comes first.
    lone_rows: tuple[int, ...] = ()  # Leverage 1: the fit passes through them whatever their y.
    durbin_watson: float | None = None  # Given only if neighbours in time are related.
    tilted: bool = False  # Another line leaves a trend or an offset.
    too_few: bool = False
    exact: bool = False  # The residuals are only rounding, so there is nothing to read.


def read(fit: core.Fit, X: Matrix, y: Vector, time: Vector | None = None) -> Reading:
    """Read the best fit, with a bias, to X and y. `time` is each row's moment, for a series."""
    rows, lone = np.arange(len(y)), core.leverage(fit, X) > core.FULL_LEVERAGE
    reading = Reading(
        lone_rows=tuple(rows[lone].tolist()) if fit.df_residual else (),
        too_few=fit.df_residual < FEWEST_SPARE_ROWS,
        exact=fit.exact,
    )
    if reading.exact or reading.too_few:
        return reading
    e = (y - fit.predict(X)) / fit.rmse
    # The residuals of a fit to time itself rise with it, whatever the order of the rows.
    if time is not None and not core.fit(time, y).exact:
        reading = replace(reading, durbin_watson=finders.find_memory(e, time))

    # A row that decides the fit by itself bends every other residual, so it is set aside first.
    deciders: list[int] = []
    aside = lone
    while True:
        if aside.any():
            rows, X, y = rows[~aside], X[~aside], y[~aside]
            fit = core.fit(X, y)
        cook = core.cooks_distance(fit, X, y)
        if cook is None or len(deciders) == MOST_SET_ASIDE or fit.df_residual < FEWEST_SPARE_ROWS:
            break
        # Past this, the fit without the row lies outside the 95% region of the fit with it.
        if cook.max() < tails.f_critical(fit.rank, fit.df_residual):
            break
        aside = np.arange(len(y)) == cook.argmax()
        deciders.append(int(rows[cook.argmax()]))

    cook = np.zeros(len(y)) if cook is None else cook
    curved, fanning, far = (False, False, cook > 0) if fit.exact else _shape(fit, X, y, cook)
    swaying = np.flatnonzero(far & (cook > SWAYING))
    influential = deciders + rows[swaying[np.argsort(-cook[swaying])]].tolist()
    # An outlier must stand out in the plot. An influential row often does not.
    outliers = [row for row in sorted(deciders + rows[far].tolist()) if abs(e[row]) > 2]
    return replace(
        reading,
        curved=curved,
        fanning=fanning,
        outlier_rows=tuple(outliers),
        influential_rows=tuple(influential),
    )


def is_tilted(best: core.Fit, gaps: Vector) -> bool:
    """Whether a line, `gaps` away from the best one, is further off than the true line would be."""
    distance = core.rmse(gaps, np.zeros(len(gaps)))
    if best.exact:
        return bool(best.clean(distance))
    share = min(distance / best.rmse, 1e10) ** 2
    p = tails.f_p_value(share * best.df_residual / best.rank, best.rank, best.df_residual)
    return share > VISIBLE_SHARE and p < ALARM


def _shape(fit: core.Fit, X: Matrix, y: Vector, cook: Vector) -> tuple[bool, bool, Flags]:
    """(curved, fanning, outliers). Only the search for outliers needs every row."""
    n, fitted = len(y), fit.predict(X)
    e = (y - fitted) / fit.rmse
    rows: Indices | slice = slice(None)
    if n > MOST_FOR_SHAPE:
        rows = np.random.RandomState(0).choice(n, MOST_FOR_SHAPE, replace=False)
    design = core.with_ones(fit.centre(X[rows]) @ fit.whitener * n**0.5)
    every_axis = [*X.T] if X.shape[1] == 1 else [fitted, *X.T]
    axes = np.column_stack([axis[rows] for axis in every_axis])
    bend, fan, far = _disentangle(design, e[rows], axes, cook[rows])
    if n > MOST_FOR_SHAPE:
        curves = np.ones((n, 1)) if bend is None else finders.polynomials(every_axis[bend], 9, 0)
        left = finders.refit(curves, e)
        far = finders.find_outliers(left)
        if fan is not None:
            far &= _beyond(left.values, finders.local_sd(left.values, every_axis[fan]))
    return bend is not None, fan is not None, far


def _disentangle(
    design: Matrix, e: Vector, axes: Matrix, cook: Vector
) -> tuple[int | None, int | None, Flags]:
    """(the axis of a bend, of a fan, outliers). Each can pass for another, so each is judged
    with the others taken out. The residuals e have a root mean square of about 1."""

    def without_far(columns: Matrix, whole: finders.Leftover) -> finders.Leftover:
        return finders.refit(columns[~far], e[~far]) if far.any() else whole

    flexible, left = design, finders.refit(design, e)
    plain, far = left, finders.find_outliers(left)
    bend = finders.find_bend(without_far(design, plain), axes[~far], np.ones(len(e))[~far])
    if bend is not None:
        degree = min(9, 1 + plain.df // 3)
        flexible = np.column_stack([design, finders.polynomials(axes[:, bend], degree)])
        left = finders.refit(flexible, e)
        # A flexible curve can reach out to a far row and excuse it.
        far = finders.find_outliers(left) | (far & (cook > 2 * SWAYING))
    far &= (np.abs(left.values) > 2) | (cook > SWAYING)

    # If a bend or an outlier is nearly all there is, what remains is too small to see.
    rest = without_far(flexible, left)
    if rest.total < VISIBLE_SHARE * len(e):
        visible = without_far(design, plain).total > VISIBLE_SHARE * len(e)
        return bend if visible else None, None, far

    p, along = finders.find_fan(rest, axes[~far])
    if p < 0.1:  # Even a likely fan explains its wide end.
        sds = finders.local_sd(left.values, axes[:, along])
        far &= _beyond(left.values, sds)
        weights = (sds.mean() / sds)[~far]
        weighted = finders.refit(design[~far] * weights[:, None], e[~far] * weights)
        bend = finders.find_bend(weighted, axes[~far], weights)
        p, along = finders.find_fan(without_far(flexible, left), axes[~far])
    return bend, along if p < ALARM else None, far


def _beyond(residuals: Vector, sds: Vector) -> Flags:
    """Which residuals are too large even for the noise at their own place."""
    return np.abs(residuals) > tails.normal_critical(ALARM / len(residuals)) * sds
