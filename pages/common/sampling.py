"""Fits to many fresh samples, within a budget that keeps one student from stalling the room."""

from functools import lru_cache

import core

from . import controls, settings

MOST_POINTS = 1_000_000

_repeat = lru_cache(maxsize=64)(core.repeat_samples)


def most_samples(recipe: core.Recipe) -> int:
    return min(int(settings.SAMPLES.high), MOST_POINTS // recipe.n)


def repeat(recipe: core.Recipe, count: int) -> core.Samples:
    return _repeat(recipe, min(count, most_samples(recipe)))


def count_control(recipe: core.Recipe) -> None:
    most = most_samples(recipe)
    shown = min(settings.SAMPLES.get(), most)
    controls.ladder("Samples", settings.SAMPLES, controls.rungs_between(1, most), shown)
