"""A data set's own scatter plot, for the lessons that draw on top of it."""

from collections.abc import Sequence
from typing import Any

from pages.figures import base, lines
from pages.figures.base import Figure, Range, Spec

from .dataset import Dataset


def scatter(
    data: Dataset,
    over: Sequence[Spec],
    across: Range | None = None,
    up: Range | None = None,
    **options: Any,
) -> Figure:
    """The target against the first feature, with their names and units, under other traces."""
    x, y = data.x[data.drawn], data.y[data.drawn]
    titles = data.features[0].label, data.target.label
    ranges = across or base.padded(x), up or base.padded(y)
    return lines.with_points(x, y, titles, ranges, over, **options)
