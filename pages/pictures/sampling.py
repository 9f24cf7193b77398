"""Fits to many fresh samples, within a budget that keeps one student from stalling the room."""

from functools import lru_cache

import core

from . import settings
from .given import Given

MOST_POINTS = 1_000_000

_repeat = lru_cache(maxsize=64)(core.repeat_samples)


def most_samples(given: Given) -> int:
    return min(int(settings.SAMPLES.high), MOST_POINTS // given[settings.N])


def count(given: Given) -> int:
    return min(given[settings.SAMPLES], most_samples(given))


def repeat(given: Given) -> core.Samples:
    return _repeat(given.recipe, count(given))
