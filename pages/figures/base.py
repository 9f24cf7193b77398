"""The marks and axes that every figure is made of."""

import base64
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from plotly.basedatatypes import BaseFigure

from pages.common import palette

Spec = dict[str, Any]
Range = tuple[float, float]

GRID = "rgba(128,135,145,0.2)"


class Figure(BaseFigure):  # type: ignore[misc]
    """A Plotly figure that stays the plain dictionary it was written as.

    Checking each property, as `graph_objects` does, costs more than the rest of a page put
    together. The tests pass every figure through that check instead.
    """

    def __init__(self, traces: Iterable[Spec], layout: Spec) -> None:
        self._spec: Spec = {"data": list(traces), "layout": layout}

    def to_dict(self) -> Spec:
        return self._spec

    def joined(self) -> "Figure":
        """With each set of points joined into a thin line, as suits a series in time."""
        as_line = {"mode": "lines", "line": {"color": palette.DATA, "width": 1.5}}
        traces = [each | as_line if "marker" in each else each for each in self._spec["data"]]
        return Figure(traces, self._spec["layout"])

    def enlarged(self) -> "Figure":
        """With points and lines that can be seen from the back row."""
        traces = [dict(trace) for trace in self._spec["data"]]
        for trace in traces:
            for part, measure in (("marker", "size"), ("line", "width")):
                if isinstance(trace.get(part, {}).get(measure), int | float):
                    trace[part] = trace[part] | {measure: 1.6 * trace[part][measure]}
        # The style sheet sets the type's final size; Plotly needs it roughly, to leave it room.
        layout, font = dict(self._spec["layout"]), {"size": 22}
        for name in layout.keys() & {"xaxis", "yaxis", "yaxis2"}:
            title = layout[name]["title"] | {"font": font, "standoff": 14}
            layout[name] = layout[name] | {"title": title, "tickfont": font}
        return Figure(traces, layout)


def packed(values: ArrayLike) -> Spec:
    """An array in Plotly's binary form."""
    array = np.ascontiguousarray(values, dtype="<f8")
    spec = {"dtype": "f8", "bdata": base64.b64encode(array.tobytes()).decode()}
    return spec | ({"shape": ", ".join(map(str, array.shape))} if array.ndim > 1 else {})


def words(text: str) -> str:
    """Text that Plotly shows as typed."""
    return escape(text, quote=False)


def padded(*values: ArrayLike, share: float = 0.06) -> Range:
    """A range that holds all the values with room to spare, even if they are all the same."""
    low = min(float(np.min(each)) for each in values)
    high = max(float(np.max(each)) for each in values)
    size = max(abs(low), abs(high))
    room = share * (high - low) if high - low > 1e-11 * size else 0.2 * size or 1.0
    return low - room, high + room


def axis(title: str, span: Range | None = None, **options: Any) -> Spec:
    return {
        "title": {"text": words(title), "standoff": 12},
        "tickfont": {"size": 14},
        "fixedrange": True,
        "automargin": True,
        "showgrid": True,
        "gridcolor": GRID,
        "zeroline": False,
        "exponentformat": "power",
        "minexponent": 6,
        **({"range": list(span)} if span else {}),
        **options,
    }


def figure(traces: Iterable[Spec], x: Spec, y: Spec, **layout: Any) -> Figure:
    return Figure(traces, bare_layout() | {"xaxis": x, "yaxis": y, "dragmode": False} | layout)


def stacked(upper: Figure, lower: Figure) -> Figure:
    """Two figures over the upper one's x range, titled by the lower one."""
    top, bottom = upper.to_dict(), lower.to_dict()
    across = top["layout"]["xaxis"] | {"title": bottom["layout"]["xaxis"]["title"], "anchor": "y2"}
    shapes = [shape | {"yref": "y2"} for shape in bottom["layout"].get("shapes", [])]
    return Figure(
        [*top["data"], *(trace | {"yaxis": "y2"} for trace in bottom["data"])],
        top["layout"]
        | {
            "xaxis": across,
            "yaxis": top["layout"]["yaxis"] | {"domain": [0.31, 1]},
            "yaxis2": bottom["layout"]["yaxis"] | {"domain": [0, 0.26], "nticks": 4},
            "shapes": [*top["layout"].get("shapes", []), *shapes],
        },
    )


def bare_layout() -> Spec:
    return {
        "template": {"layout": {}},  # Streamlit fills this in with the light or dark theme.
        "margin": {"l": 48, "r": 8, "t": 8, "b": 4},
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "itemclick": False},
        "showlegend": True,
        "hovermode": "closest",
    }


def _scatter(x: ArrayLike, y: ArrayLike, name: str, **options: Any) -> Spec:
    spec = {"type": "scatter", "x": packed(x), "y": packed(y), "name": words(name)}
    return spec | {"showlegend": bool(name), "hoverinfo": "skip"} | options


def points(
    x: ArrayLike,
    y: ArrayLike,
    name: str = "",
    colour: str = palette.DATA,
    *,
    symbol: str = "circle",
    size: float | None = None,
    **options: Any,
) -> Spec:
    n = max(np.size(x), 1)
    size = size or min(max(23 / n**0.25, 4), 11)
    marker = {"color": colour, "symbol": symbol, "size": size, "opacity": 0.6 if n > 300 else 1}
    return _scatter(x, y, name, mode="markers", marker=marker, hoverinfo="x+y") | options


def line(
    x: ArrayLike,
    y: ArrayLike,
    name: str,
    colour: str,
    *,
    width: float = 3,
    dash: str = "solid",
    **options: Any,
) -> Spec:
    style = {"color": colour, "width": width, "dash": dash}
    return _scatter(x, y, name, mode="lines", line=style) | options


def true_line(x: ArrayLike, y: ArrayLike, name: str = "True line") -> Spec:
    return line(x, y, name, palette.TRUTH, width=2.5, dash="dash")


def segments(
    x: Sequence[ArrayLike], y: Sequence[ArrayLike], name: str, colour: str, width: float = 1.2
) -> Spec:
    """Many separate strokes in one trace; x and y are each (starts, ends)."""
    x1, x2, y1, y2 = np.broadcast_arrays(*x, *y)
    gap = np.full(x1.shape, np.nan)
    xs, ys = np.column_stack([x1, x2, gap]), np.column_stack([y1, y2, gap])
    return line(xs.ravel(), ys.ravel(), name, colour, width=width)


def band(x: ArrayLike, low: ArrayLike, high: ArrayLike, name: str, colour: str, dash: str) -> Spec:
    around = np.append(x, np.flip(x)), np.append(high, np.flip(low))
    fill = {"fill": "toself", "fillcolor": palette.faded(colour, 0.18)}
    return line(*around, name, colour, width=1, dash=dash) | fill


def rule(*, x: float | None = None, y: float | None = None, colour: str = palette.TRUTH) -> Spec:
    """A reference line across the whole plot, for a layout's `shapes`."""
    place = {"x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1}
    if x is None:
        place = {"y0": y, "y1": y, "xref": "paper", "x0": 0, "x1": 1}
    return {"type": "line", "line": {"color": colour, "width": 1.5}} | place


def histogram(values: ArrayLike, span: Range, name: str, colour: str) -> tuple[Spec, float]:
    """Bars counted here, so that only the counts travel, and the width of one bar."""
    bins = int(min(max(2 * np.size(values) ** 0.4, 5), 60))
    counts, edges = np.histogram(np.asarray(values), bins, span)
    width = float(edges[1] - edges[0])
    bars = {"type": "bar", "x": packed(edges[:-1] + width / 2), "y": packed(counts)}
    look = {"name": name, "marker": {"color": colour}, "width": 0.92 * width, "hoverinfo": "y"}
    return bars | look, width
