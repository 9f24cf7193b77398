"""Marks in a pair of axes. The canvas draws a figure, or Plotly where hovering matters."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from data.dataset import Dataset

from . import marks
from .link import Setting
from .marks import Mark, Range
from .picture import Part

Axis = dict[str, Any]


class Pick(NamedTuple):
    """Lets a tap put a point's id in a setting. With `many`, taps and boxes add to `chosen`."""

    setting: Setting[Any]
    chosen: Sequence[float] = ()
    many: bool = False


def padded(*values: ArrayLike, share: float = 0.06) -> Range:
    """A range that holds all the values with room to spare, even if they are all the same."""
    arrays = [np.asarray(each) for each in values]
    low, high = min(float(each.min()) for each in arrays), max(float(each.max()) for each in arrays)
    size = max(abs(low), abs(high))
    room = share * (high - low) if high - low > 1e-11 * size else 0.2 * size or 1.0
    return low - room, high + room


def axis(
    title: str, span: Range, *, powers: bool = False, whole: bool = False, follows: bool = False
) -> Axis:
    """With `powers`, the span and the marks' values are logarithms. `whole` counts in integers.

    An axis holds still while a slider is held, unless it `follows`.
    """
    options = {"powers": powers, "whole": whole, "follows": follows}
    return {"title": title, "range": [float(span[0]), float(span[1])], **options}


def named_axis(title: str, span: Range, places: Sequence[float], names: Sequence[str]) -> Axis:
    """An axis with just these labels, or none."""
    ticks = [{"value": float(at), "label": name} for at, name in zip(places, names, strict=True)]
    return axis(title, span, follows=True) | {"ticks": ticks}


def rows_axis(names: Sequence[str]) -> Axis:
    """A row for each name, at 0, 1, 2, …, the first on top."""
    return named_axis("", (len(names) - 0.4, -0.6), range(len(names)), names)


def figure(
    drawn: Sequence[Mark],
    x: Axis,
    y: Axis,
    *,
    height: float = 1,
    title: str = "",
    gutter: float = 0,
    equal: bool = False,
    pick: Pick | None = None,
    hover: bool = False,
) -> Part:
    """`height` is a share of a picture's. Figures with one `gutter`, in ems, line up on the left.

    `equal` makes a unit as long across as up. With `hover` a page hands a figure of lines and of
    points with ids to Plotly, which is slow to load and does not follow a slider.
    """
    picking = pick and {"name": pick.setting.name, "chosen": list(pick.chosen), "many": pick.many}
    look = {"height": height, "title": title, "gutter": gutter, "equal": equal, "hover": hover}
    return {"kind": "figure", "marks": list(drawn), "x": x, "y": y, "pick": picking, **look}


def scatter(
    data: Dataset,
    over: Sequence[Mark] = (),
    across: Range | None = None,
    up: Range | None = None,
    *,
    under: Sequence[Mark] = (),
    name: str = "",
    **options: Any,
) -> Part:
    """The target against the first feature, with their names and units, among other marks."""
    rows = data.drawn
    x, y = data.x[rows], data.y[rows]
    ids = data.rows[rows] if options.get("pick") else None
    return figure(
        [*under, marks.points(x, y, name, ids=ids), *over],
        axis(data.features[0].label, across or padded(x)),
        axis(data.target.label, up or padded(y)),
        **options,
    )
