"""Figures that fill up with repeated samples: one at a time at first, then faster."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from core import Vector

from .given import Given
from .marks import Mark
from .picture import Part, pack, widget


class Tally(NamedTuple):
    """A number in large type, with its value after each sample; nan while it has none."""

    label: str
    values: ArrayLike
    decimals: int = 3
    unit: str = ""
    colour: str = ""


def counted(mark: Mark) -> Mark:
    """A mark with one point, stroke or box for each sample, which appears with that sample."""
    return mark | {"counted": True}


def newest(mark: Mark, each: int = 1) -> Mark:
    """A mark with `each` points, strokes or boxes for each of the first samples, seen in turn."""
    return counted(mark) | {"each": each}


def running_mean(values: ArrayLike) -> Vector:
    return np.cumsum(values, dtype=np.float64) / np.arange(1, np.size(values) + 1)


def one_at_a_time(
    given: Given, count: int, figures: Sequence[Part], tallies: Sequence[Tally] = ()
) -> Part:
    """The figures side by side, under the number of samples so far and the tallies.

    Another seed starts again. Any other change keeps the count, so that its effect shows at once.
    """
    scene = {
        "run": given.recipe.seed,
        "count": count,
        "figures": list(figures),
        "tallies": [each._asdict() | {"values": pack(each.values)} for each in tallies],
    }
    return widget("pictures/js/repeats.js", scene)
