"""The loss as a map, and as a curve over steps."""

import numpy as np

from core import Matrix, Vector
from pages.common import palette

from . import base
from .base import Figure, packed


def curve(rmse: Vector, lowest: float, top: float, name: str, title: str) -> Figure:
    steps = np.arange(len(rmse))
    traces = [
        base.line(steps[[0, -1]], [lowest] * 2, "Best possible", palette.BEST, width=2, dash="dot"),
        base.line(steps, rmse, name, palette.YOURS),
    ]
    return base.figure(traces, base.axis("step"), base.axis(title, (0, top)))


def valley(
    first: Vector, second: Vector, rmse: Matrix, titles: tuple[str, str], best: Vector
) -> Figure:
    """Contours of the RMSE over two weights, with the best pair marked."""
    grid = {"x": packed(first), "y": packed(second), "z": packed(rmse), "hoverinfo": "skip"}
    fading = [
        [0, "rgba(110,130,160,0.6)"],
        [0.5, "rgba(110,130,160,0.1)"],
        [1, "rgba(110,130,160,0)"],
    ]
    shade = {"type": "heatmap", "colorscale": fading, "zsmooth": "fast", "showscale": False}
    rings = {
        **{"type": "contour", "ncontours": 10, "line": {"color": palette.TRUTH, "width": 1}},
        "contours": {"coloring": "none", "showlabels": True},
        "name": "Equal RMSE",
    }
    found = base.points(best[:1], best[1:], "The SVD's weights", palette.BEST, size=13)
    across, up = (
        base.axis(title, (side[0], side[-1]))
        for title, side in zip(titles, (first, second), strict=True)
    )
    return base.figure([grid | shade, grid | rings, found], across, up)
