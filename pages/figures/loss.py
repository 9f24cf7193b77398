"""The loss as a landscape, and as a curve over steps."""

import numpy as np

from core import Matrix, Vector
from pages.common import palette

from . import base
from .base import Figure, Spec, packed


def surface(biases: Vector, weights: Vector, rmse: Matrix, path: Matrix, best: Vector) -> Figure:
    """The bowl, with a path and its lowest point given as rows of (bias, weight, RMSE)."""

    def trace(rows: Matrix, name: str, **look: object) -> Spec:
        xyz = dict(zip("xyz", map(packed, rows.T), strict=True))
        return {"type": "scatter3d", "name": name, **xyz, **look}

    bowl = {
        **{"type": "surface", "x": packed(biases), "y": packed(weights), "z": packed(rmse)},
        **{"colorscale": [[0, "#5F7698"], [1, "#C9D3E0"]], "showscale": False, "opacity": 0.7},
        "contours": {"z": {"show": True, "color": palette.TRUTH}},
        "hoverinfo": "skip",
    }
    yours, green = {"color": palette.YOURS}, {"color": palette.BEST}
    traces = [
        bowl,
        trace(path, "The run", mode="lines", line=yours | {"width": 7}),
        trace(path[:1], "Start", mode="markers", marker=yours | {"size": 5}),
        trace(
            best[None], "Best line", mode="markers", marker=green | {"size": 6, "symbol": "diamond"}
        ),
    ]
    titles = {"xaxis": "bias b", "yaxis": "weight w", "zaxis": "RMSE"}
    scene: Spec = {name: {"title": {"text": title}, "nticks": 5} for name, title in titles.items()}
    scene |= {
        "aspectratio": {"x": 1.25, "y": 1.25, "z": 0.7},
        "camera": {"eye": {"x": 0.9, "y": -1.5, "z": 0.75}, "center": {"z": -0.2}},
    }
    return Figure(traces, base.bare_layout() | {"scene": scene})


def curve(rmse: Vector, lowest: float, top: float, name: str, title: str) -> Figure:
    steps = np.arange(len(rmse))
    traces = [
        base.line(steps[[0, -1]], [lowest] * 2, "Best possible", palette.BEST, width=2, dash="dot"),
        base.line(steps, rmse, name, palette.YOURS),
    ]
    return base.figure(traces, base.axis("step"), base.axis(title, (0, top)))


def valley(first: Vector, second: Vector, rmse: Matrix, titles: tuple[str, str]) -> Figure:
    """Contours of the RMSE over two weights."""
    grid = {"x": packed(first), "y": packed(second), "z": packed(rmse), "hoverinfo": "skip"}
    fading = [
        [0, "rgba(110,130,160,0.6)"],
        [0.5, "rgba(110,130,160,0.1)"],
        [1, "rgba(110,130,160,0)"],
    ]
    shade = {"type": "heatmap", "colorscale": fading, "zsmooth": "best", "showscale": False}
    rings = {
        **{"type": "contour", "ncontours": 10, "line": {"color": palette.TRUTH, "width": 1}},
        "contours": {"coloring": "none", "showlabels": True},
    }
    across, up = base.axis(titles[0]), base.axis(titles[1])
    return base.figure([grid | shade, grid | rings], across, up, showlegend=False)
