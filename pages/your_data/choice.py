"""/your-data: a table that has been read, and the columns chosen from it."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

import core
from data import Question, ReadOptions, Table, bundled
from data.dataset import Dataset
from data.encoding import MOST_LEVELS, from_table
from data.text import clipped
from pages.common import shared_data

if TYPE_CHECKING:
    import pandas as pd

LONGEST_TITLE = 40
ROWS_TO_GUESS_FROM = 1000


@dataclass(frozen=True)
class File:
    """A student's cells, however they came, and how to read them."""

    name: str
    content: bytes
    options: ReadOptions


@dataclass(frozen=True, eq=False)
class Choice:
    """`origin` is a student's file, or the name of a bundled set."""

    origin: File | str
    table: Table
    target: str
    features: tuple[str, ...]

    @property
    def questions(self) -> list[Question]:
        chosen = {self.target, *self.features}
        return [each for each in self.table.questions if chosen.intersection(each.columns)]

    @cached_property
    def outcome(self) -> Dataset | str:
        """The data to fit, or a sentence on why there is none."""
        if self.questions:
            return "The answer changes the numbers, so nothing is fitted until you give it."
        if not self.target:
            return "No column holds numbers, so there is nothing to predict."
        if len(self.table.frame.columns) == 1:
            return "There is only one usable column. A fit needs a target and a feature."
        try:
            if isinstance(self.origin, str):
                return shared_data.bundled_set(self.origin, self.target, self.features)
            title = clipped(self.origin.name, LONGEST_TITLE)
            data = from_table(
                self.table.frame, self.target, self.features, identity="", title=title, units={}
            )
        except core.InputError as problem:
            return str(problem)
        return replace(data, identity=_fingerprint(data))

    def with_target(self, target: str) -> "Choice":
        """The old target takes the new one's place if that was the only feature."""
        features = [name for name in self.features if name != target]
        if self.features and not features:
            features = [self.target]
        return replace(self, target=target).with_features(features)

    def with_features(self, features: list[str]) -> "Choice":
        if isinstance(self.origin, str):  # A link lists them in this order.
            features = [name for name in bundled.SOURCES[self.origin].units if name in features]
        return replace(self, features=tuple(features))


def _fingerprint(data: Dataset) -> str:
    """Equal for equal data, so that reading a file again does not reset the student's line."""
    digest = hashlib.sha256(repr((data.title, data.target, data.features, data.notes)).encode())
    for array in (data.X, data.y, data.rows):
        digest.update(np.ascontiguousarray(array).data)
    return digest.hexdigest()


def of_bundled(name: str, target: str = "", features: tuple[str, ...] | None = None) -> Choice:
    source = bundled.SOURCES[name]
    frame = bundled.load(name)
    frame = frame[[column for column in frame.columns if column in source.units]]
    note = f"{source.title} has {len(frame):,} rows and {frame.shape[1]} columns."
    table = Table(frame, (note,), ReadOptions(), (), {}, ())
    return Choice(name, table, target or source.target, features or source.features)


def of_file(file: File, table: Table, before: Choice | None) -> Choice:
    """Keeps the columns chosen `before` where it can. Otherwise the last column of numbers is the
    target, and the feature is the column that goes with it best."""
    numeric = targets(table)
    if before and before.target in numeric and set(before.features) <= set(table.frame.columns):
        return Choice(file, table, before.target, before.features)
    sample = table.frame.iloc[:: 1 + len(table.frame) // ROWS_TO_GUESS_FROM]
    varied = [name for name in sample.columns if sample[name].nunique() > 1]
    last = ([name for name in numeric if name in varied] or numeric or [""])[-1]
    others = [name for name in sample.columns if name != last]
    ranked = sorted(others, key=lambda name: (name not in varied, -_promise(sample, name, last)))
    return Choice(file, table, last, tuple(ranked[:1]))


def targets(table: Table) -> list[str]:
    """Columns of numbers, and those that will be once a question about them is answered."""
    doubted = {c for each in table.questions if "date" not in each.topic for c in each.columns}
    kinds = table.frame.dtypes.items()
    return [str(name) for name, dtype in kinds if dtype.kind in "iuf" or name in doubted]


def _promise(sample: "pd.DataFrame", feature: str, target: str) -> float:
    """R² for numbers. Then come dates, then categories, then other text."""
    column = sample[feature]
    if column.dtype.kind not in "iuf":
        return -1 if column.dtype.kind == "M" else -2 if column.nunique() <= MOST_LEVELS else -3
    if not target or sample[target].dtype.kind not in "iuf":
        return 0
    x, y = sample[[feature, target]].dropna().to_numpy(np.float64).T
    try:
        # A column that is mostly empty fits its few rows well by chance.
        return (core.fit(x, y).r_squared or 0) * len(x) / len(sample)
    except core.InputError:
        return -3
