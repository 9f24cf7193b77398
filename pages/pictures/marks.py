"""The marks that figures are made of, in the palette's colours. A `name` adds a legend entry."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from core import Matrix, Vector

from .picture import pack

Mark = dict[str, Any]
Range = tuple[float, float]


def points(
    x: ArrayLike,
    y: ArrayLike,
    name: str = "",
    colour: str = "data",
    *,
    symbol: Literal["dot", "ring", "diamond", "square", "cross"] = "dot",
    size: float | None = None,
    opacity: float | None = None,
    ids: ArrayLike | None = None,
) -> Mark:
    """`size` is a diameter in pixels. `ids` name the points, for picking and for hovering."""
    n = max(np.size(x), 1)
    return {
        **{"kind": "points", "x": pack(x), "y": pack(y), "name": name, "colour": colour},
        "symbol": symbol,
        "size": size or round(min(max(24 / n**0.25, 4), 12), 1),
        "opacity": opacity or (0.6 if n > 300 else 1),
        "ids": None if ids is None else pack(ids),
    }


def marker(x: ArrayLike, y: ArrayLike, name: str = "") -> Mark:
    """A point that is picked out, such as a prediction."""
    return points(x, y, name, "picked", symbol="diamond", size=16)


def line(
    x: ArrayLike,
    y: ArrayLike,
    name: str = "",
    colour: str = "best",
    *,
    width: float = 3,
    dashed: bool = False,
    opacity: float = 1,
) -> Mark:
    """A path through the points, broken at any nan."""
    look = {"colour": colour, "width": width, "dashed": dashed, "opacity": opacity}
    return {"kind": "line", "x": pack(x), "y": pack(y), "name": name, **look}


def straight(span: Range, bias: float, weight: float, name: str = "", colour: str = "best") -> Mark:
    return line(span, [bias + weight * x for x in span], name, colour)


def true_line(x: ArrayLike, y: ArrayLike, name: str = "True line") -> Mark:
    return line(x, y, name, "truth", width=2.5, dashed=True)


def _corners(x: Sequence[ArrayLike], y: Sequence[ArrayLike]) -> Mark:
    corners = np.broadcast_arrays(*map(np.asarray, (*x, *y)))
    return dict(zip(("x", "x2", "y", "y2"), map(pack, corners), strict=True))


def segments(
    x: Sequence[ArrayLike],
    y: Sequence[ArrayLike],
    name: str = "",
    colour: str = "yours",
    *,
    width: float = 1.5,
    dashed: bool = False,
    opacity: float = 1,
) -> Mark:
    """Many separate strokes. x and y are each (starts, ends)."""
    look = {"colour": colour, "width": width, "dashed": dashed, "opacity": opacity}
    return {"kind": "segments", **_corners(x, y), "name": name, **look}


def sheaf(span: Range, biases: Vector, weights: Vector, name: str, colour: str = "best") -> Mark:
    """Many faint lines."""
    opacity = min(max(2.5 / len(biases) ** 0.5, 0.12), 0.8)
    return segments(span, [biases + weights * x for x in span], name, colour, opacity=opacity)


def boxes(
    x: Sequence[ArrayLike],
    y: Sequence[ArrayLike],
    name: str = "",
    colour: str = "best",
    *,
    opacity: float = 1,
) -> Mark:
    """Filled rectangles, such as bars. x and y are each (starts, ends)."""
    return {"kind": "boxes", **_corners(x, y), "name": name, "colour": colour, "opacity": opacity}


def histogram(values: ArrayLike, span: Range, name: str, colour: str) -> tuple[Mark, float, int]:
    """The bars, the width of one, and the height of the tallest."""
    bins = int(min(max(2 * np.size(values) ** 0.4, 5), 60))
    counts, edges = np.histogram(np.asarray(values), bins, span)
    width = float(edges[1] - edges[0])
    sides = edges[:-1] + 0.04 * width, edges[1:] - 0.04 * width
    return boxes(sides, (0, counts), name, colour), width, int(counts.max())


def band(
    x: ArrayLike, low: ArrayLike, high: ArrayLike, name: str, colour: str, dashed: bool = False
) -> Mark:
    around = np.append(x, np.flip(x)), np.append(high, np.flip(low))
    return line(*around, name, colour, width=1, dashed=dashed) | {"kind": "area"}


def rule(
    *,
    x: float | None = None,
    y: float | None = None,
    name: str = "",
    colour: str = "truth",
    dashed: bool = False,
) -> Mark:
    """A reference line across the whole plot."""
    place = {"upright": x is not None, "at": float(x if x is not None else y or 0)}
    return {"kind": "rule", **place, "name": name, "colour": colour, "dashed": dashed}


def shaded(span: Range, label: str) -> Mark:
    """A labelled stretch of the x axis."""
    return {"kind": "shade", "span": list(map(float, span)), "label": label, "name": ""}


def labels(
    x: ArrayLike,
    y: ArrayLike,
    texts: Sequence[str],
    side: Literal["left", "right", "above", "below", "centre"] = "right",
) -> Mark:
    """Words on one side of their places."""
    words = {"texts": list(texts), "side": side}
    return {"kind": "labels", "x": pack(x), "y": pack(y), **words, "name": ""}


def cells(x: Range, y: Range, values: Matrix, limit: float, colours: tuple[str, str]) -> Mark:
    """A grid over x and y, its first row lowest and its nans empty.

    The two colours are for negative and positive values, and are fullest at ±limit.
    """
    grid = {"values": pack(values), "columns": values.shape[1], "limit": float(limit)}
    spans = {"across": list(map(float, x)), "up": list(map(float, y))}
    return {"kind": "cells", **spans, **grid, "colours": list(colours), "name": ""}
