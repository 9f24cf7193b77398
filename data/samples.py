"""Simulated and bundled data sets. They are the same for every student, so they are made once."""

from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

import core

from . import bundled
from .dataset import Dataset, Holdout, Variable, from_points, remembered
from .encoding import encode, from_table

TEST_POINTS = 500


# A hall's worth of small samples, so that a run finds the results of its slider's last frame.
@cached(LRUCache(1_500_000, getsizeof=lambda data: data.n + 2000), lock=Lock())
def simulated(recipe: core.Recipe, title: str = "Simulated data") -> Dataset:
    return from_points((recipe, title), title, *core.simulate(recipe), recipe)


@lru_cache(maxsize=16)
def bundled_set(name: str, target: str = "", features: tuple[str, ...] | None = None) -> Dataset:
    source = bundled.SOURCES[name]
    target = target or source.target
    features = source.features if features is None else features
    if not {target, *features} <= set(source.units):
        raise core.InputError(f"This link names a column that {source.title} does not have.")
    data = from_table(
        bundled.load(name),
        target,
        features,
        identity=(name, target, features),
        title=source.title,
        units=source.units,
        row=source.row,
    )
    if not source.time:
        return data
    return replace(data, time=encode(bundled.load(name)[source.time], "")[0][data.rows - 1, 0])


@cache
def _all_housing() -> tuple[Holdout, dict[str, int]]:
    source, frame = bundled.SOURCES["housing"], bundled.load("housing")
    encoded = [encode(frame[name], source.units[name]) for name in bundled.HOUSING_FEATURES]
    features = tuple(variable for _, variables, _ in encoded for variable in variables)
    train, test = core.split(len(frame))
    X, gaps = core.fill_missing(np.hstack([block for block, _, _ in encoded]), train)
    target = Variable(source.target, source.units[source.target])
    y, rows = frame[source.target].to_numpy(np.float64), np.arange(1, len(frame) + 1)
    data = Dataset("housing", source.title, target, features, X, y, rows, source.row)
    filled = {each.name: int(n) for each, n in zip(features, gaps, strict=True) if n}
    return Holdout(data.take(train, "train"), data.take(test, "test")), filled


def housing(columns: tuple[str, ...] = bundled.SOURCES["housing"].features) -> Holdout:
    """All 20,640 districts, split 80/20, with the chosen columns as features."""
    return _housing(frozenset(columns))


@lru_cache(maxsize=24)
def _housing(columns: frozenset[str]) -> Holdout:
    whole, filled = _all_housing()
    kept = [j for j, each in enumerate(whole.train.features) if each.column in columns]
    notes = tuple(
        f"{n:,} missing values of {name} are filled with the training rows' median."
        for name, n in filled.items()
        if name in columns
    )
    return Holdout(replace(whole.train.select(kept), notes=notes), whole.test.select(kept))


def is_housing(data: Dataset) -> bool:
    """Whether these are the training rows of `housing`, with any of its columns."""
    return data.y is _all_housing()[0].train.y


@remembered
def held_out(data: Dataset) -> Holdout:
    """Simulated data is tested on a fresh sample. Real data keeps a fifth of its rows back: the
    latest, if it is a series."""
    if data.recipe is None:
        (train, test), by_time = core.split(data.n), False
        if data.time is not None:
            with suppress(core.InputError):  # Nearly all rows may share the first moment.
                (train, test), by_time = core.split_by_time(data.time), True
        return Holdout(data.take(train, "train"), data.take(test, "test"), by_time)
    fresh = replace(data.recipe, n=TEST_POINTS, seed=(data.recipe.seed + 1_000_000) % 2**32)
    # A copy, because a result that held its own data set would be a reference cycle.
    return Holdout(replace(data), simulated(fresh, "Fresh sample"))
