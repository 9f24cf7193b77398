"""Pictures of how much an estimate could have varied."""

import numpy as np

from core import Matrix, Vector
from pages.common import palette

from . import base
from .base import Figure, Range

MOST_INTERVALS = 100


def pile(weights: Vector, truth: float, span: Range) -> Figure:
    bars, _ = base.histogram(weights, span, "Fitted weights", palette.BEST)
    shapes = [_true_weight(truth)]
    return base.figure(
        [bars], base.axis("fitted weight", span), base.axis("samples"), shapes=shapes
    )


def intervals(weights: Vector, margins: Vector, truth: float, span: Range) -> Figure:
    """The first samples' intervals. Those that miss the truth are thicker, in another colour."""
    weights, margins = weights[:MOST_INTERVALS], margins[:MOST_INTERVALS]
    order, missed = np.arange(1, len(weights) + 1), np.abs(weights - truth) > margins
    traces = [
        base.segments(((weights - margins)[k], (weights + margins)[k]), (order[k],) * 2, *look)
        for k, look in (
            (~missed, ("Caught", palette.BEST, 1.2)),
            (missed, ("Missed", palette.OTHER, 3)),
        )
    ]
    across = base.axis("95% interval of the weight", span)
    up = base.axis(f"first {len(weights)} samples", (0, len(weights) + 1))
    return base.figure(traces, across, up, shapes=[_true_weight(truth)])


def _true_weight(truth: float) -> base.Spec:
    line = base.rule(x=truth)
    return line | {"line": line["line"] | {"dash": "dash", "width": 2.5}}


def train_and_test(
    sizes: Vector, errors: Matrix, titles: tuple[str, str], top: float, *over: base.Spec
) -> Figure:
    """Training and test RMSE as a model grows. Errors above `top` run off the chart."""
    looks = [("Training rows", palette.DATA, "circle"), ("Test rows", palette.OTHER, "square")]
    traces = [
        base.line(sizes, np.minimum(each, 10 * top), name, colour)
        | {"mode": "lines+markers", "marker": {"symbol": symbol, "size": 8}, "hoverinfo": "x+y"}
        for each, (name, colour, symbol) in zip(errors.T, looks, strict=True)
    ]
    across = base.axis(titles[0], base.padded(sizes), tickvals=sizes.tolist())
    return base.figure([*traces, *over], across, base.axis(titles[1], (0, top)))
