"""Fits to many fresh samples, within a budget that keeps one student from stalling the room."""

from functools import lru_cache

import core

from . import controls, settings

MOST_POINTS = 1_000_000

_repeat = lru_cache(maxsize=64)(core.repeat_samples)


def most_samples(recipe: core.Recipe) -> int:
    return min(int(settings.SAMPLES.high), MOST_POINTS // recipe.n)


def count(recipe: core.Recipe) -> int:
    return min(settings.SAMPLES.get(), most_samples(recipe))


def repeat(recipe: core.Recipe) -> core.Samples:
    return _repeat(recipe, count(recipe))


def count_control(recipe: core.Recipe) -> None:
    rungs = controls.rungs_between(1, most_samples(recipe))
    controls.ladder("Samples", settings.SAMPLES, rungs, count(recipe))
