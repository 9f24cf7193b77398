"""The rows that /residuals examines: which are left out, which are drawn, and their residuals."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

import core
from core import Indices, Line, Vector
from data.dataset import MOST_DRAWN, Dataset, remembered
from data.text import count, listing, short
from pages.pictures import explain, settings
from pages.pictures.given import Given
from pages.pictures.patterns import Reading

from .settings import TYPO, WITHOUT

EXTREMES = 10
MISTYPED_ROW = 2


@dataclass(frozen=True, eq=False)
class Examined:
    """A model, `line` or else the best fit, judged on the `kept` rows of the `whole` data."""

    whole: Dataset
    kept: Dataset
    out: Indices  # Positions in `whole`.
    line: Line | None
    notes: tuple[str, ...]

    @property
    def colour(self) -> str:
        return "yours" if self.line else "best"

    @property
    def reading(self) -> Reading:
        return explain.patterns(self.kept, self.line)

    def predict(self, data: Dataset) -> Vector:
        if self.line:
            return self.line[0] + self.line[1] * data.x
        return data.predicted if data is self.kept else self.kept.fit.predict(data.X)

    def residuals(self, data: Dataset) -> Vector:
        return np.asarray(self.kept.fit.clean(data.y - self.predict(data)))

    @cached_property
    def misses(self) -> Vector:
        """The residuals of the kept rows."""
        return self.residuals(self.kept)

    @property
    def rmse(self) -> float:
        return self.kept.rmse_of(self.line) if self.line else self.kept.fit.rmse

    @cached_property
    def left_out(self) -> Dataset:
        return self.whole.take(self.out, "left out")


def examined(given: Given) -> Examined:
    whole, notes = given.model, []
    if given[TYPO] != 1 and can_mistype(given):
        whole = _mistyped(whole, given[TYPO])
        notes.append(
            f"The x of row {MISTYPED_ROW} is mistyped, {short(given[TYPO])} times too large."
        )
    asked = given[WITHOUT]
    out = np.flatnonzero(np.isin(whole.rows, asked)) if asked else np.arange(0)
    if unknown := sorted(set(asked) - set(whole.rows[out].tolist())):
        rows = f"row {listing(list(map(str, unknown)))}" if len(unknown) < 6 else "such rows"
        notes.append(f"These data have no {rows} to leave out.")
    if len(out) > whole.n - 2:
        notes.append("A fit needs at least 2 rows, so none is left out.")
        out = out[:0]
    kept = _without(whole, tuple(out.tolist())) if len(out) else whole
    line = given.line if given[settings.MODEL] == "yours" else None
    return Examined(whole, kept, out, line, tuple(notes))


def can_mistype(given: Given) -> bool:
    return given.is_adjustable and given[settings.MODEL] in ("best", "yours")


@remembered
def _mistyped(data: Dataset, factor: float) -> Dataset:
    X = data.X.copy()
    X[MISTYPED_ROW - 1] *= factor
    return replace(data, identity=(data.identity, factor), X=X, edited=True)


def _without(data: Dataset, out: tuple[int, ...]) -> Dataset:
    # Not remembered: each choice of rows would keep another copy of a large table.
    return data.take(np.delete(np.arange(data.n), out), f"without {out}")


@remembered
def leverage(data: Dataset) -> Vector:
    return core.leverage(data.fit, data.X)


@remembered
def cook(data: Dataset) -> Vector | None:
    return core.cooks_distance(data.fit, data.X, data.y)


def _largest(values: Vector) -> Indices:
    top = np.argpartition(-values, min(EXTREMES, len(values)) - 1)[:EXTREMES]
    return top[np.argsort(-values[top])]


@remembered
def most_influential(data: Dataset) -> Indices:
    distances = cook(data)
    return _largest(leverage(data) if distances is None else distances)


@remembered
def furthest(data: Dataset) -> Indices:
    return _largest(np.abs(data.y - data.predicted))


def drawn(case: Examined) -> Indices:
    """Positions in the kept rows: the usual sample, and the rows that a sample must not hide."""
    whole, kept = case.whole, case.kept
    if whole.n <= MOST_DRAWN:
        return np.arange(kept.n)
    # The sample is of the whole data, so that leaving a row out does not deal a new one.
    usual = np.flatnonzero(np.isin(kept.rows, whole.rows[whole.drawn]))
    return np.unique(np.concatenate([usual, furthest(kept), most_influential(kept)]))


def sample_note(case: Examined) -> str:
    if case.whole.n <= MOST_DRAWN:
        return ""
    return (
        f"A sample and the most extreme rows are drawn; every number uses all "
        f"{count(case.kept.n, 'row')}."
    )
