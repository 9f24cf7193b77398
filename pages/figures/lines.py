"""Points with lines through them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from core import Vector
from pages.common import palette

from . import base
from .base import Figure, Range, Spec


def with_points(
    x: Vector,
    y: Vector,
    titles: tuple[str, str],
    ranges: tuple[Range, Range],
    over: Sequence[Spec] = (),
    under: Sequence[Spec] = (),
    name: str = "Data",
    **layout: object,
) -> Figure:
    """A scatter plot with other traces over and under it."""
    traces = [*under, base.points(x, y, name), *over]
    across, up = (base.axis(title, span) for title, span in zip(titles, ranges, strict=True))
    return base.figure(traces, across, up, **layout)


def straight(span: Range, bias: float, weight: float, name: str = "Fitted line") -> Spec:
    return base.line(span, bias + weight * np.array(span), name, palette.BEST)


def sheaf(span: Range, biases: Vector, weights: Vector, name: str, colour: str) -> Spec:
    """Many faint lines."""
    opacity = min(max(2.5 / len(biases) ** 0.5, 0.15), 0.8)
    ends = [biases + weights * x for x in span]
    return base.segments(span, ends, name, palette.faded(colour, opacity))


def marker(x: ArrayLike, y: ArrayLike, name: str) -> Spec:
    return base.points(x, y, name, palette.PICKED, symbol="diamond", size=15)


def shaded(span: Range, label: str) -> Spec:
    """A labelled stretch of the x axis, for a layout's `shapes`."""
    return {
        **{"type": "rect", "x0": span[0], "x1": span[1], "yref": "paper", "y0": 0, "y1": 1},
        **{"fillcolor": palette.faded(palette.TRUTH, 0.14), "line": {"width": 0}, "layer": "below"},
        "label": {"text": label, "textposition": "bottom center"},
    }
