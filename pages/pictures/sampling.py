"""Fits to many fresh samples, within a budget that keeps one student from stalling the room."""

from functools import lru_cache

import core

from . import settings
from .given import Given
from .markup import plain

MOST_POINTS = 1_000_000

_repeat = lru_cache(maxsize=64)(core.repeat_samples)


def most_samples(given: Given) -> int:
    return min(int(settings.SAMPLES.high), MOST_POINTS // given[settings.N])


def count(given: Given) -> int:
    return min(given[settings.SAMPLES], most_samples(given))


def repeat(given: Given) -> core.Samples:
    return _repeat(given.recipe, count(given))


def instead(given: Given) -> str:
    """For a view that needs the true line: says so if the current data has none to show."""
    if given.is_adjustable:
        return ""
    reasons = {"simulated": "Its line is hidden", "houses": "The simulator does not make it"}
    reason = reasons.get(given[settings.DATA], "Real data has no known true line")
    return (
        f"The current data is {plain(given.whole.title)}. {reason}, so this view uses simulated "
        "data."
    )
