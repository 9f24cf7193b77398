"""Figures of a model made of features: its curve, its pieces, its matrix and its errors."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

import core
from core import Indices, Matrix, Vector
from data.dataset import Dataset
from data.text import number
from pages.pictures import figures, marks, tables
from pages.pictures.figures import axis, padded
from pages.pictures.marks import Mark, Range
from pages.pictures.picture import Part

from .model import names

MOST_NAMED = 4
MOST_COLUMNS = 5


def grid(x: Vector, basis: core.Basis, beyond: bool) -> Vector:
    """Where a curve is worked out: closely enough for its fastest wiggle."""
    low, high = padded(x, share=0.3 if beyond else 0.02)
    waves = (high - low) / basis.period if basis.period else 0
    along = np.linspace(low, high, int(min(max(60 + 12 * basis.degree, 20 * waves), 1500)))
    return along[along > 0] if basis.log else along


def curve(x: Vector, y: Vector, up: Range, name: str, colour: str = "best", **look: float) -> Mark:
    """Far outside the picture is as good as anywhere outside it, and keeps the drawing sound."""
    room = 50 * (up[1] - up[0])
    return marks.line(x, np.clip(y, up[0] - room, up[1] + room), name, colour) | look


def no_data(x: Vector, along: Vector) -> list[Mark]:
    return [marks.shaded(each, "no data") for each in [(along[0], x.min()), (x.max(), along[-1])]]


def pieces(basis: core.Basis, model: core.Model, along: Vector, up: Range) -> list[Mark]:
    """The bias and each weighted feature. If they are few, each is named."""
    heights = np.column_stack([np.ones(len(along)), basis.columns(along)]) * model.theta
    terms = zip(model.theta, ["1", *names(basis)], strict=True)
    drawn = [
        curve(along, piece, up, "" if j else "Weighted pieces", "other", width=2)
        for j, piece in enumerate(heights.T)
    ]
    if heights.shape[1] <= MOST_NAMED:
        # Each name stands where its piece is farthest from the others, and inside the picture.
        spots = np.linspace(0.15 * len(along), 0.85 * len(along), 15).astype(int)
        every = np.column_stack([heights, heights.sum(axis=1)])[spots]
        for j, (weight, name) in enumerate(terms):
            room = np.abs(np.delete(every, j, axis=1) - every[:, [j]]).min(axis=1)
            at = spots[np.argmax(room * (up[0] < every[:, j]) * (every[:, j] < up[1]))]
            label = f"{number(weight)} × {name}"
            drawn.append(marks.labels([along[at]], [heights[at, j]], [label], "above"))
    return drawn


def examples(rows: Dataset) -> Indices:
    """A row from the left, the middle and the right, among those that are drawn."""
    order = rows.drawn[np.argsort(rows.x[rows.drawn], kind="stable")]
    return order[sorted({int(share * len(order)) for share in (0.12, 0.6, 0.88)})]


def matrix(
    rows: Dataset,
    shown: Indices,
    columns: Matrix,
    header: Sequence[str],
    decimals: int | None = None,
) -> Part:
    """Some rows of the feature matrix, with its column of ones first, each named by its x."""
    kept = list(range(len(header)))
    if len(kept) > MOST_COLUMNS:
        kept[MOST_COLUMNS - 2 : -1] = [-1]
    cells = [
        [f"x = {number(x, decimals)}", "1", *("…" if j < 0 else number(row[j], 2) for j in kept)]
        for x, row in zip(rows.x[shown], columns, strict=True)
    ]
    corner = f"Matrix X, {rows.n:,} × {len(header) + 1}"
    titles = [corner, "1", *("…" if j < 0 else header[j] for j in kept)]
    return tables.table("The feature matrix at the marked points", titles, cells)


def errors_by_degree(found: Matrix, degree: int, unit: str, height: float = 1) -> Part:
    """An error that is off the top is written there, not marked at a height that it lacks."""
    degrees, test = np.arange(len(found)), found[degree, 1]
    top = 1.12 * min(found.max(), 3 * found[0].max()) or 1.0
    drawn = [marks.rule(x=degree, dashed=True)]
    for errors, colour in zip(found.T, ("data", "other"), strict=True):
        drawn.append(curve(degrees.astype(float), errors, (0, top), "", colour, width=2))
    drawn += [
        marks.points(degrees, found[:, 0], "Training", size=7),
        marks.points(degrees, found[:, 1], "Test", "other", symbol="square", size=7),
        marks.marker([degree], [test]),
    ]
    if test > top:
        side: Literal["left", "right"] = "left" if degree > len(found) / 2 else "right"
        drawn.append(marks.labels([degree], [0.9 * top], [f"↑ {number(test)}"], side))
    across = axis("highest power", (-0.6, len(found) - 0.4), whole=True)
    up = axis(f"RMSE ({unit})" if unit else "RMSE", (0, top))
    return figures.figure(drawn, across, up, height=height)
