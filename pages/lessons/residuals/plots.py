"""The figures of /residuals. A tap on any point leaves its row out, or puts it back."""

from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np

import core
from core import Vector
from data.dataset import Dataset
from pages.pictures import explain, figures, marks
from pages.pictures.figures import Axis, Pick, axis, padded
from pages.pictures.marks import Mark
from pages.pictures.picture import Part

from . import rows
from .rows import Examined
from .settings import WITHOUT

MOST_STROKES = 150
LABEL_ROOM = (0.45, 0.12)  # What a label needs to itself, as shares of the width and the height.

Coordinate = Callable[[Dataset], Vector]


class Plots:
    """`named` labels the rows that the reading singles out, where there is room."""

    def __init__(self, case: Examined, named: bool = True) -> None:
        self.case, self.drawn = case, rows.drawn(case)
        self.named: list[int] = []
        if named:
            seen = case.reading
            singled = {*seen.outlier_rows, *seen.influential_rows, *seen.lone_rows}
            self.named = sorted(singled) if len(singled) <= explain.MOST_NAMED else []
        unit = case.kept.target.unit
        self.residual = f"residual ({unit})" if unit else "residual y − ŷ"

    def fit(self) -> Part:
        """The data and the model that the residuals come from. Several features plot as ŷ."""
        case, data = self.case, self.case.kept
        single = len(data.features) == 1
        across: Coordinate = (lambda each: each.x) if single else case.predict
        x, fitted = across(data), case.predict(data)
        points, span, heights = self._points(across, lambda each: each.y)
        theta = (case.line or data.theta) if single else (0.0, 1.0)
        name = "" if single else "y = ŷ"
        under = [marks.straight(span, theta[0], theta[1], name, case.colour)]
        if len(self.drawn) <= MOST_STROKES:
            under.append(self._strokes(x, data.y, fitted))
        if single and len(case.out) and not case.line:
            ends = case.whole.fit.predict(span)
            under.append(marks.line(span, ends, "With all rows", "other", width=2, dashed=True))
        title = data.features[0].label if single else "predicted ŷ"
        return self._figure([*under, *points], axis(title, span), axis(data.target.label, heights))

    def against(self, across: Coordinate, title: str) -> Part:
        """Residuals around a zero line that stays in the middle."""
        case = self.case
        points, span, heights = self._points(across, case.residuals)
        reach = max(map(abs, heights))
        under = [marks.rule(y=0, colour=case.colour)]
        if len(self.drawn) <= MOST_STROKES:
            under.append(self._strokes(across(case.kept), case.misses, np.zeros(case.kept.n)))
        return self._figure(
            [*under, *points], axis(title, span), axis(self.residual, (-reach, reach))
        )

    def histogram(self) -> Part:
        misses = self.case.misses
        spread = float(misses.std())
        span = misses.min() - spread / 2, misses.max() + spread / 2
        bars, width, tallest = marks.histogram(misses, span, "", "data")
        grid = np.linspace(*span, 80)
        expected = len(misses) * width * core.gaussian_density(grid - misses.mean(), spread)
        bell = marks.true_line(grid, expected, "Bell of the same spread")
        up = axis("rows", (0, 1.1 * max(tallest, expected.max())), whole=True)
        return figures.figure([bars, bell], axis(self.residual, span), up)

    def quantiles(self) -> Part:
        misses, places = self.case.misses, np.zeros(self.case.kept.n)
        shown = np.union1d(self.drawn, self.named).astype(np.intp)
        places[shown] = core.normal_quantiles(len(misses), np.argsort(np.argsort(misses))[shown])
        found = (misses - misses.mean()) / misses.std()
        span = padded(places)
        return self._figure(
            [marks.true_line(span, span, "If bell-shaped"), *self._kept(places, found)],
            axis("expected from a bell (SDs)", span),
            axis("sorted residual (SDs)", padded(found, span)),
        )

    def influence(self, up: Vector, title: str) -> Part:
        h = rows.leverage(self.case.kept)
        across = axis("leverage: how unusual its features are", padded(h, 0))
        return self._figure(self._kept(h, up), across, axis(title, padded(up, 0)))

    def _strokes(self, x: Vector, start: Vector, end: Vector) -> Mark:
        x, ends = x[self.drawn], (start[self.drawn], end[self.drawn])
        return marks.segments((x, x), ends, "", self.case.colour, width=1, opacity=0.45)

    def _kept(self, x: Vector, y: Vector) -> list[Mark]:
        ids = self.case.kept.rows
        shown = np.union1d(self.drawn, self.named).astype(np.intp)
        drawn = [marks.points(x[shown], y[shown], ids=ids[shown])]
        placed: list[tuple[float, ...]] = []
        for row in self.named:
            at = tuple((each[row] - each.min()) / (np.ptp(each) or 1) for each in (x, y))
            if all((np.abs(np.subtract(at, other)) > LABEL_ROOM).any() for other in placed):
                side: Literal["left", "right"] = "left" if at[0] > 0.5 else "right"
                drawn.append(marks.labels([x[row]], [y[row]], [f"row {ids[row]}"], side))
                placed.append(at)
        return drawn

    def _points(
        self, across: Coordinate, up: Coordinate
    ) -> tuple[list[Mark], marks.Range, marks.Range]:
        """The kept rows and the left-out ones, and ranges that hold both."""
        x, y = across(self.case.kept), up(self.case.kept)
        drawn, xs, ys = self._kept(x, y), [x[self.drawn]], [y[self.drawn]]
        if len(self.case.out):
            out = self.case.left_out
            xs, ys = [*xs, across(out)], [*ys, up(out)]
            drawn.append(
                marks.points(xs[1], ys[1], "", "picked", symbol="cross", size=11, ids=out.rows)
            )
        return drawn, padded(*xs), padded(*ys)

    def _figure(self, drawn: Sequence[Mark], across: Axis, up: Axis) -> Part:
        chosen = self.case.whole.rows[self.case.out].tolist()
        return figures.figure(drawn, across, up, pick=Pick(WITHOUT, chosen, many=True))
