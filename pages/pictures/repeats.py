"""Figures that fill up with repeated samples: one at a time at first, then faster."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from core import Vector

from . import playback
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
    """A mark with `each` points, strokes or boxes for each of the first samples, seen in turn.

    It must come after a counted mark, since what lies under those is painted only once.
    """
    return mark | {"each": each}


def running_mean(values: ArrayLike) -> Vector:
    return np.cumsum(values, dtype=np.float64) / np.arange(1, np.size(values) + 1)


def one_at_a_time(
    given: Given, count: int, figures: Sequence[Part], tallies: Sequence[Tally] = ()
) -> Part:
    """The figures side by side, under the number of samples so far and the tallies.

    It plays on arrival and for another seed, unless the link has a `playback.PLAYHEAD`. Any other
    change keeps the count, so that its effect shows at once.
    """
    from_the_start = not given[playback.PLAYHEAD]
    scene = {
        "playback": playback.cue(given, given.recipe.seed, count) | {"play": from_the_start},
        "alt": "Repeated samples, which appear one at a time",
        "figures": list(figures),
        "tallies": [each._asdict() | {"values": pack(each.values)} for each in tallies],
    }
    return widget("pictures/js/repeats.js", scene)
