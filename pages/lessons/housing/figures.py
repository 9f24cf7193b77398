"""Pictures of a model with several features."""

from collections.abc import Sequence

import numpy as np

from core import Vector
from pages.common import palette

from . import base
from .base import Figure, Spec, packed, words

LONGEST_NAME = 26
# Longitude and latitude of the city, then of the end of its name, out in the ocean.
CITIES = {
    "San Francisco": (-122.42, 37.77, -123.1, 37.2),
    "Sacramento": (-121.49, 38.58, -124.0, 38.7),
    "Fresno": (-119.79, 36.74, -122.3, 35.6),
    "Los Angeles": (-118.24, 34.05, -120.3, 33.7),
    "San Diego": (-117.16, 32.72, -118.6, 32.5),
}


def _rows(names: Sequence[str]) -> Spec:
    """An axis with a row for each name, the first on top."""
    half = LONGEST_NAME // 2
    cut = [
        name if len(name) <= LONGEST_NAME else f"{name[: half - 4]}…{name[-half - 3 :]}"
        for name in names
    ]
    ticks = {"tickvals": list(range(len(names))), "ticktext": [words(name) for name in cut]}
    return base.axis("", (len(names) - 0.4, -0.6), showgrid=False, **ticks)


def _bars(values: Vector, **options: object) -> Spec:
    return {
        **{"type": "bar", "orientation": "h", "x": packed(values), "y": list(range(len(values)))},
        **{"marker": {"color": palette.BEST}, "width": 0.6, "hoverinfo": "skip"},
        **options,
    }


def _beside(ends: Vector, labels: Sequence[str]) -> list[Spec]:
    """A label to the right of each bar."""
    place = {"showarrow": False, "xanchor": "left", "xshift": 3}
    return [
        {"x": float(end), "y": row, "text": words(label), **place}
        for row, (end, label) in enumerate(zip(ends, labels, strict=True))
    ]


def _room_for_labels(*values: Vector) -> base.Range:
    low, high = base.padded(0, *values, share=0.02)
    return low, high + 0.55 * (high - low)


def bars(names: Sequence[str], values: Vector, labels: Sequence[str], title: str) -> Figure:
    return base.figure(
        [_bars(values)],
        base.axis(title, _room_for_labels(values), showticklabels=False, showgrid=False),
        _rows(names),
        shapes=[base.rule(x=0)],
        annotations=_beside(np.maximum(values, 0), labels),
        showlegend=False,
    )


def waterfall(names: Sequence[str], terms: Vector, labels: Sequence[str], title: str) -> Figure:
    """Each term starts where the last one ended; a final bar shows their sum."""
    ends = np.cumsum(terms)
    starts, lengths = np.append(ends - terms, 0), np.append(terms, ends[-1])
    colours = [palette.BEST if term >= 0 else palette.OTHER for term in terms] + [palette.PICKED]
    steps = np.arange(len(ends))
    joins = base.segments((ends, ends), (steps, steps + 1), "", palette.TRUTH)
    return base.figure(
        [joins, _bars(lengths, base=starts.tolist(), marker={"color": colours})],
        base.axis(title, _room_for_labels(ends), nticks=5),
        _rows(names),
        shapes=[base.rule(x=0)],
        annotations=_beside(np.maximum(starts, starts + lengths), labels),
        showlegend=False,
    )


def intervals(names: Sequence[str], values: Vector, margins: Vector, title: str) -> Figure:
    rows = np.arange(len(names))
    ends = values - margins, values + margins
    traces = [
        base.segments(ends, (rows, rows), "", palette.BEST, width=5),
        base.points(values, rows, "", palette.BEST, size=13),
    ]
    across = base.axis(title, base.padded(0, *ends))
    return base.figure(traces, across, _rows(names), shapes=[base.rule(x=0)], showlegend=False)


def predicted_against_actual(actual: Vector, predicted: Vector, label: str) -> Figure:
    span = base.padded(actual, predicted)
    traces = [
        base.points(predicted, actual, "Test rows"),
        base.line(span, span, "Perfect prediction", palette.BEST, width=2),
    ]
    return base.figure(traces, base.axis("predicted", span), base.axis(f"actual {label}", span))


def residual_map(longitude: Vector, latitude: Vector, residuals: Vector) -> Figure:
    """The mean residual in each small square of California."""
    edges = [np.arange(values.min(), values.max() + 0.2, 0.2) for values in (latitude, longitude)]
    counts = np.histogram2d(latitude, longitude, edges)[0]
    totals = np.histogram2d(latitude, longitude, edges, weights=residuals)[0]
    means = totals / np.where(counts > 0, counts, np.nan)
    reach = float(np.nanpercentile(np.abs(means), 95))
    squares = {
        **{"type": "heatmap", "x": packed(edges[1]), "y": packed(edges[0]), "z": packed(means)},
        **{"zmin": -reach, "zmax": reach, "hoverongaps": False},
        "colorscale": [[0, palette.OTHER], [0.5, "rgba(128,135,145,0.18)"], [1, "#D99A00"]],
        "colorbar": {
            "title": {"text": "actual − predicted", "side": "right"},
            "thickness": 10,
            # Over Nevada, where there is nothing to cover.
            **{"x": 1, "xanchor": "right", "y": 1, "yanchor": "top", "len": 0.5, "xpad": 0},
            "nticks": 4,
            "tickformat": "$~s",
        },
        "hovertemplate": "%{z:$,.0f}<extra></extra>",
    }
    pointer = {"arrowhead": 0, "arrowcolor": palette.TRUTH, "arrowwidth": 1}
    pointer |= {"axref": "x", "ayref": "y", "xanchor": "right"}
    cities = [
        {"x": x, "y": y, "text": name, "ax": name_x, "ay": name_y, **pointer}
        for name, (x, y, name_x, name_y) in CITIES.items()
    ]
    # A degree of latitude is 1.25 times as long as one of longitude here.
    north = base.axis("latitude (degrees)", (32, 42.3), scaleanchor="x", scaleratio=1.25)
    east = base.axis("longitude (degrees)", (-128.5, -113.5))
    return base.figure([squares], east, north, annotations=cities, showlegend=False)
