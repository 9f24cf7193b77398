"""What all exercises share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import ClassVar

import numpy as np

from core import Vector
from data.text import bracketed, short
from pages.pictures import figures, marks, tables
from pages.pictures.given import Given
from pages.pictures.lesson import Facts, View
from pages.pictures.picture import Part, Picture

from ..settings import EXERCISE_SET

# A question's right answer, as "key", and the number that each likely mistake leads to.
Answers = dict[str, float]


class Exercise(ABC):
    """One set's numbers. Links that name a set are handed out, so these must never change:
    the seed, the order of the random draws, and the tests by which a draw is thrown away."""

    seed: ClassVar[int]
    facts: Facts

    @abstractmethod
    def __init__(self, random: np.random.RandomState) -> None: ...

    @abstractmethod
    def draw(self, given: Given) -> Picture: ...

    @classmethod
    def view(cls, label: str, like: str = "") -> View:
        def of(given: Given) -> Exercise:
            return drawn(cls, given[EXERCISE_SET])

        return View(
            label,
            lambda given: of(given).draw(given),
            facts=lambda given: of(given).facts,
            like=like,
        )


@lru_cache(maxsize=256)
def drawn(kind: type[Exercise], number: int) -> Exercise:
    return kind(np.random.RandomState([number, kind.seed]))


def are_apart(answers: Answers, rounding: float = 0.05) -> bool:
    """Whether the key and every mistake stay apart, though each is rounded by this much."""
    return bool(np.diff(np.sort(list(answers.values()))).min() > 2.2 * rounding)


def added(values: Iterable[float]) -> str:
    return " + ".join(map(bracketed, values))


def multiplied(left: Vector, right: Vector) -> str:
    """A dot product, written out."""
    return " + ".join(f"{bracketed(a)} × {bracketed(b)}" for a, b in zip(left, right, strict=True))


def points_table(rows: Mapping[str, Vector]) -> Part:
    """A few points, one to a column."""
    names = "ABCDE"[: len(next(iter(rows.values())))]
    cells = ([name, *map(short, values)] for name, values in rows.items())
    return tables.table("The points", ["Point", *names], cells)


def misses(rows: Mapping[str, Vector], predicted: Vector) -> Picture:
    """A table with rows x and y, over its points, each joined to a line's prediction."""
    x, y = rows["x"], rows["y"]
    plot = figures.figure(
        [
            marks.line(x, predicted, "Line ŷ", "yours"),
            marks.segments((x, x), (y, predicted), "Misses", "truth", width=2),
            marks.points(x, y),
        ],
        figures.axis("x", figures.padded(x), whole=True),
        figures.axis("y", figures.padded(y, predicted, share=0.1)),
        height=0.7,
    )
    alt = f"The table's {len(x)} points, each joined to the line by its miss"
    return Picture(alt, [points_table(rows), plot])
