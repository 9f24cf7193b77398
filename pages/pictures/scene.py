"""What every widget with a line needs to know: the points, the axes and how many digits matter."""

import math
from typing import Any

import numpy as np

from core import Line
from data.dataset import Dataset, remembered

from .figures import padded
from .marks import Range
from .picture import pack

# Up to here the browser gets every point, so that it can edit them and keep the MAE live.
MOST_SENT = 5000
SAMPLE = 2000
# Width over height, inside the axes, of a plot in which a line is fitted by eye. What looks like
# a right angle depends on it, so it is the same on every screen.
BY_EYE_SHAPE = 4 / 3


def as_line(line: Line) -> dict[str, float]:
    return {"bias": float(line[0]), "weight": float(line[1])}


def decimals(span: float) -> int:
    """Enough decimals to tell apart 2,000 or more places along a span."""
    return math.ceil(math.log10(2000 / span))


def digits(x_range: Range, y_range: Range) -> dict[str, int]:
    """The decimals of a line's numbers, on a plot with these axes."""
    width, height = x_range[1] - x_range[0], y_range[1] - y_range[0]
    return {
        "bias": decimals(height),
        "weight": decimals(height / width),
        "error": decimals(height),
        "square": decimals(height**2 / 50),
    }


@remembered
def ranges(data: Dataset) -> tuple[Range, Range]:
    """Axes that hold the data, with room above and below to move a line in."""
    return padded(data.x, share=0.04), padded(data.y, share=0.16)


def grips(x_range: Range) -> list[float]:
    """Where the end handles sit: clear of the edges, so that a finger can reach them."""
    low, high = x_range
    return [low + 0.1 * (high - low), high - 0.1 * (high - low)]


def widened(span: Range, values: Any) -> Range:
    """The same range if it holds the values, so that an axis moves only when it must."""
    if span[0] <= np.min(values) and np.max(values) <= span[1]:
        return span
    return padded(span, values, share=0.05)


@remembered
def points(data: Dataset) -> dict[str, Any]:
    sampled = data.n > MOST_SENT
    rows = data.sample(SAMPLE) if sampled else slice(None)
    return {
        "x": pack(data.x[rows]),
        "y": pack(data.y[rows]),
        "n": data.n,
        "sampled": sampled,
        "note": data.about_sample(SAMPLE) if sampled else "",
        "factor": data.factor.loss_factor().tolist(),
        "description": f"Scatter plot of {data.target.name} against {data.features[0].name}, "
        f"{data.n:,} points, with a line",
    }


def scene(
    data: Dataset, line: Line | None, base: tuple[Range, Range] | None = None
) -> dict[str, Any]:
    """The data, in axes (`base`, by default its own) widened to hold it and the line's handles."""
    x_range, y_range = base or ranges(data)
    places = digits(x_range, y_range)
    if data.edited:
        x_range, y_range = widened(x_range, data.x), widened(y_range, data.y)
    at = grips(x_range)
    if line:
        y_range = widened(y_range, [line[0] + line[1] * x for x in at])
    edge = 0.03 * (y_range[1] - y_range[0])
    return points(data) | {
        "xAxis": {"title": data.features[0].label, "range": x_range},
        "yAxis": {"title": data.target.label, "range": y_range},
        "line": line and as_line(line),
        "grips": at,
        "reach": [y_range[0] + edge, y_range[1] - edge],
        "decimals": places,
    }


def loss_map(data: Dataset, biases: Range, weights: Range) -> dict[str, Any]:
    return {
        "bias": {"title": "bias b", "range": biases},
        "weight": {"title": "weight w", "range": weights},
        "lowest": data.fit.rmse,
    }


def map_ranges(data: Dataset) -> tuple[Range, Range]:
    """Biases and weights around the best line, wide enough for most lines a hand would try."""
    (left, right), (bottom, top) = ranges(data)
    bias, weight = map(float, data.theta)
    tilt = 0.6 * (top - bottom) / (right - left)
    shift = max(0.3 * (top - bottom), 1.1 * tilt * abs(float(data.factor.means[0])))
    return (bias - shift, bias + shift), (weight - tilt, weight + tilt)
