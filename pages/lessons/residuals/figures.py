"""Pictures of residuals."""

import numpy as np

from core import Indices, Vector
from pages.common import palette

from . import base
from .base import Figure, Spec


def against(
    x: Vector, residuals: Vector, x_title: str, y_title: str, *over: Spec, **layout: object
) -> Figure:
    """Residuals around a zero line that stays in the middle."""
    reach = 1.08 * float(np.abs(residuals).max()) or 1.0
    return base.figure(
        [base.points(x, residuals), *over],
        base.axis(x_title, base.padded(x)),
        base.axis(y_title, (-reach, reach)),
        shapes=[base.rule(y=0, colour=palette.BEST)],
        **layout,
    )


def ringed(x: Vector, y: Vector, rows: Indices, name: str) -> Spec:
    ring = {"symbol": "circle-open", "size": 16, "color": palette.PICKED, "line": {"width": 2.5}}
    return base.points(x[rows], y[rows], name) | {"marker": ring, "hoverinfo": "skip"}


def histogram(residuals: Vector, title: str, grid: Vector, density: Vector) -> Figure:
    """Counts of residuals, under a density scaled to counts."""
    bars, width = base.histogram(residuals, (grid[0], grid[-1]), "Residuals", palette.DATA)
    expected = len(residuals) * width * density
    bell = base.true_line(grid, expected, "Bell curve with the same mean and spread")
    return base.figure([bars, bell], base.axis(title), base.axis("count"))


def quantiles(expected: Vector, found: Vector, *over: Spec, **layout: object) -> Figure:
    span = base.padded(expected)
    return base.figure(
        [base.points(expected, found), base.true_line(span, span, "If bell-shaped"), *over],
        base.axis("expected from a bell curve (standard deviations)", span),
        base.axis("sorted residual (standard deviations)"),
        **layout,
    )


def influence(leverage: Vector, cook: Vector, *over: Spec, **layout: object) -> Figure:
    return base.figure(
        [base.points(leverage, cook), *over],
        base.axis("leverage: how unusual the row's features are", base.padded(leverage, 0)),
        base.axis("Cook's distance: how much it moves the fit", base.padded(cook, 0)),
        **layout,
    )
