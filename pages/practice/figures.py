"""Pictures for the exercises."""

from collections.abc import Sequence

import numpy as np

from core import Vector
from pages.common import palette

from . import base, lines
from .base import Figure, Spec

ACROSS = 3


def misses(x: Vector, y: Vector, predicted: Vector) -> Figure:
    """A few points, each joined to a line's prediction."""
    line = base.line(x, predicted, "Line ŷ", palette.YOURS)
    gaps = base.segments((x, x), (y, predicted), "Misses", palette.TRUTH, width=2)
    ranges = base.padded(x), base.padded(y, predicted, share=0.1)
    return lines.with_points(x, y, ("x", "y"), ranges, under=[line, gaps])


def lineup(x: Vector, plots: Sequence[Vector]) -> Figure:
    """Numbered residual plots on one scale. Ticks would only distract from their shapes."""
    reach = 1.12 * float(np.abs(plots).max())
    bare = {"visible": False, "automargin": False}
    card = {"type": "rect", "x0": 0, "x1": 1, "y0": 0, "y1": 1, "layer": "below"}
    card |= {"fillcolor": palette.faded(palette.TRUTH, 0.12), "line": {"width": 0}}
    title = {"x": 0.5, "y": 1, "yanchor": "bottom", "showarrow": False}
    traces, titles, shapes = [], [], []
    axes: Spec = {}
    for place, residuals in enumerate(plots):
        row, column = divmod(place, ACROSS)
        left, top = column / ACROSS + 0.008, 0.94 - row / 2
        k = str(place + 1) if place else ""
        across = {"domain": [left, left + 1 / ACROSS - 0.016], "anchor": f"y{k}"}
        up = {"domain": [top - 0.43, top], "anchor": f"x{k}"}
        axes[f"xaxis{k}"] = base.axis("", base.padded(x)) | bare | across
        axes[f"yaxis{k}"] = base.axis("", (-reach, reach)) | bare | up
        inside = {"xref": f"x{k} domain", "yref": f"y{k} domain"}
        traces.append(base.points(x, residuals, size=4.5, xaxis=f"x{k}", yaxis=f"y{k}"))
        shapes += [card | inside, base.rule(y=0.5, colour=palette.BEST) | inside]
        titles.append(title | inside | {"text": f"<b>Plot {place + 1}</b>"})
    layout = {"annotations": titles, "shapes": shapes, "dragmode": False, "hovermode": False}
    return Figure(traces, base.bare_layout() | axes | layout)
