"""A data set as the lessons see it: numbers with names, and what is derived from them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any, Concatenate

import numpy as np
from numpy.typing import ArrayLike

import core
from core import Indices, Matrix, Vector

from .text import dollars, number

MOST_DRAWN = 700  # Plotly makes an element for each point: many more are slow to appear.
MOST_REMEMBERED = 24


@dataclass(frozen=True)
class Variable:
    """A column of X, or y. One level of a category knows its `column`, `level` and `baseline`."""

    name: str
    unit: str = ""
    column: str = ""
    level: str | None = None
    baseline: str | None = None

    @property
    def label(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name

    @property
    def one_unit(self) -> str:
        if self.unit.startswith("$"):
            return "$1" if self.unit == "$" else self.unit
        return "1 person" if self.unit == "people" else f"1 {self.unit.removesuffix('s')}".strip()

    def amount(self, value: float) -> str:
        if self.unit == "$":
            return dollars(value)
        unit = f"× {self.unit}" if self.unit.startswith("$") else self.unit
        return f"{number(value)} {unit}".strip()


def remembered[**P, T](
    compute: Callable[Concatenate[Dataset, P], T],
) -> Callable[Concatenate[Dataset, P], T]:
    """Keep a result with its data set, so that an upload's results leave when the upload does."""

    @wraps(compute)
    def recall(data: Dataset, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (compute.__module__, compute.__qualname__, args, tuple(kwargs.items()))
        result: T
        try:
            result = data.memory.pop(key)
        except KeyError:
            result = compute(data, *args, **kwargs)
        data.memory[key] = result
        for oldest in list(data.memory)[:-MOST_REMEMBERED]:
            data.memory.pop(oldest, None)
        return result

    return recall


@dataclass(frozen=True, eq=False)
class Dataset:
    """X and y, never changed once made. `identity` is equal for equal data from one origin."""

    identity: Hashable
    title: str
    target: Variable
    features: tuple[Variable, ...]
    X: Matrix
    y: Vector
    rows: Indices  # Each row's number in its table or file, from 1.
    row: str = "row"  # What a row is, in a word.
    recipe: core.Recipe | None = None  # The truth, for simulated data.
    edited: bool = False
    notes: tuple[str, ...] = ()
    time: Vector | None = None  # When each row was observed, if the rows are a series in time.
    memory: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def n(self) -> int:
        return len(self.y)

    @property
    def x(self) -> Vector:
        return self.X[:, 0]

    @property
    @remembered
    def fit(self) -> core.Fit:
        return core.fit(self.X, self.y)

    @property
    def factor(self) -> core.QRFactor:
        return self.fit.factor

    @property
    @remembered
    def predicted(self) -> Vector:
        return self.y if self.fit.exact else self.fit.predict(self.X)

    @property
    @remembered
    def theta(self) -> Vector:
        """The best (bias, weights)."""
        return self.fit.theta

    @property
    def scaler(self) -> core.Scaler:
        return core.Scaler(self.factor.means[:-1], self.factor.feature_sds)

    def rmse_of(self, theta: ArrayLike) -> float:
        """The RMSE of any (bias, weights), without a pass over the rows."""
        return float(self.fit.clean(self.factor.rmse_at(theta)))

    @remembered
    def sample(self, most: int) -> Indices:
        """All rows, or a fixed random sample if there are more than `most`."""
        if self.n <= most:
            return np.arange(self.n)
        return np.sort(np.random.RandomState(0).choice(self.n, most, replace=False))

    def about_sample(self, most: int) -> str:
        if self.n <= most:
            return ""
        return f"A sample of {most:,} is drawn; every number uses all {self.n:,} rows."

    @property
    def drawn(self) -> Indices:
        """The rows that a figure shows."""
        return self.sample(MOST_DRAWN)

    @property
    def sample_note(self) -> str:
        return self.about_sample(MOST_DRAWN)

    def select(self, columns: Sequence[int]) -> Dataset:
        return replace(
            self,
            identity=(self.identity, tuple(columns)),
            features=tuple(self.features[j] for j in columns),
            X=self.X[:, list(columns)],
        )

    def take(self, rows: Indices, part: str) -> Dataset:
        return replace(
            self,
            identity=(self.identity, part),
            X=self.X[rows],
            y=self.y[rows],
            rows=self.rows[rows],
            time=None if self.time is None else self.time[rows],
        )


@dataclass(frozen=True)
class Holdout:
    """Rows to learn from, and rows kept back to be judged on."""

    train: Dataset
    test: Dataset
    by_time: bool = False  # Whether the test rows are the latest of a series.

    @property
    def note(self) -> str:
        """What a student must know about how the test rows were chosen, if anything."""
        if not self.by_time:
            return ""
        return (
            f"These rows run in time, so the test uses the latest {self.test.n:,}. Rows drawn at "
            "random would lie between training rows, and be too easy to predict."
        )


def from_points(
    identity: Hashable, title: str, x: Vector, y: Vector, recipe: core.Recipe | None = None
) -> Dataset:
    """Data with one feature called x and a target called y."""
    rows = np.arange(1, len(y) + 1)
    features = (Variable("x"),)
    return Dataset(identity, title, Variable("y"), features, x[:, None], y, rows, "point", recipe)
