"""A table that has been read, and the columns chosen from it."""

import hashlib
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
lazy import pandas as pd

import core
from data import Question, ReadOptions, Table, bundled
from data.encoding import MOST_LEVELS

TYPED, PASTED = "Typed table", "Pasted cells"
ROWS_TO_GUESS_FROM = 1000


@dataclass(frozen=True, eq=False)
class File:
    """A student's cells, however they came, and how to read them."""

    name: str
    content: bytes
    options: ReadOptions

    @cached_property
    def key(self) -> Hashable:
        """Equal for files that read alike."""
        return hashlib.sha256(self.content).digest(), self.name, self.options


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

    @property
    def file(self) -> File | None:
        return self.origin if isinstance(self.origin, File) else None

    @property
    def lack(self) -> str:
        """Why no choice of columns could be fitted, if that is so."""
        if len(self.table.frame) < 2:
            return "Fewer than 2 rows hold data, and a line needs 2."
        if not self.target:
            lack = "No column holds numbers, so there is nothing to predict."
        elif len(self.table.frame.columns) == 1:
            lack = "There is only one usable column. A fit needs a target and a feature."
        else:
            return ""
        reasons = [f"“{name}” was left out: {why}." for name, why in self.table.left_out.items()]
        return " ".join([lack, *reasons[:2]])

    def with_target(self, target: str) -> Choice:
        """The old target takes the new one's place if that was the only feature."""
        features = [name for name in self.features if name != target]
        if self.features and not features:
            features = [self.target]
        return replace(self, target=target).with_features(features)

    def with_features(self, features: list[str]) -> Choice:
        if isinstance(self.origin, str):  # A link lists them in this order.
            features = [name for name in bundled.SOURCES[self.origin].units if name in features]
        return replace(self, features=tuple(features))


def of_bundled(name: str, target: str = "", features: tuple[str, ...] | None = None) -> Choice:
    source = bundled.SOURCES[name]
    frame = bundled.load(name)
    frame = frame[[column for column in frame.columns if column in source.units]]
    note = f"{source.title} has {len(frame):,} rows and {frame.shape[1]} columns."
    table = Table(frame, (note,), ReadOptions(), (), {}, (), np.arange(1, len(frame) + 1))
    return Choice(name, table, target or source.target, features or source.features)


def of_file(file: File, table: Table, before: Choice | None) -> Choice:
    """Keeps the columns chosen `before` where it can. Otherwise the last column of numbers is the
    target, and the feature is the column that goes with it best; a typed table uses them all."""
    numeric, columns = targets(table), list(table.frame.columns)
    if file.name == TYPED and numeric and not (before and _same_columns(before, file, table)):
        return Choice(file, table, numeric[-1], tuple(c for c in columns if c != numeric[-1]))
    if before and before.target in numeric:
        features = tuple(name for name in before.features if name in columns)
        corrected = before.file and before.file.name == file.name
        if features and (corrected or features == before.features):
            return Choice(file, table, before.target, features)
    sample = table.frame.iloc[:: 1 + len(table.frame) // ROWS_TO_GUESS_FROM]
    varied = [name for name in sample.columns if sample[name].nunique() > 1]
    full = [name for name in varied if 2 * sample[name].count() > len(sample)]
    likely = ([name for name in numeric if name in group] for group in (full, varied, numeric))
    last = next(filter(None, likely), [""])[-1]
    others = [name for name in sample.columns if name != last]
    ranked = sorted(others, key=lambda name: (name not in varied, -_promise(sample, name, last)))
    return Choice(file, table, last, tuple(ranked[:1]))


def _same_columns(before: Choice, file: File, table: Table) -> bool:
    same_name = before.file is not None and before.file.name == file.name
    old, new = (each.frame.dtypes.map(kind_of) for each in (before.table, table))
    return same_name and old.equals(new)


def kind_of(dtype: np.dtype[np.generic] | pd.api.extensions.ExtensionDtype) -> str:
    return {"i": "number", "f": "number", "M": "date"}.get(dtype.kind, "category")


def targets(table: Table) -> list[str]:
    """Columns of numbers, and those that will be once a question about them is answered."""
    doubted = {c for each in table.questions if _of_numbers(each) for c in each.columns}
    kinds = table.frame.dtypes.items()
    return [str(name) for name, dtype in kinds if dtype.kind in "iuf" or name in doubted]


def _of_numbers(question: Question) -> bool:
    return question.topic.startswith(("decimal", "number"))


def _promise(sample: pd.DataFrame, feature: str, target: str) -> float:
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
