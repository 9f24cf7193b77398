"""/practice: what an exercise is, and how an answer is marked."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from core import Line
from data.text import bracketed, dollars, short
from pages.pictures.markup import plain

from .practice_typing import LONGEST, Typed, read_number


class Mark(NamedTuple):
    """Whether an answer is right, and why, in Markdown."""

    right: bool
    why: str


class Part(NamedTuple):
    """One thing asked for: picked from `choices`, or typed if there are none."""

    label: str
    mark: Callable[[str], Mark]
    choices: Sequence[str] = ()


@dataclass
class Attempt:
    """What one student has done with one exercise."""

    answers: list[str] = field(default_factory=list)
    line: Line | None = None
    marks: list[Mark] = field(default_factory=list)
    solved: bool = False
    revealed: bool = False


class Exercise(ABC):
    """Made from a stream of random numbers, drawing again until the exercise is a fair one."""

    name: str
    question: str
    task = ""
    parts: Sequence[Part] = ()
    solution: str

    @abstractmethod
    def __init__(self, random: np.random.RandomState) -> None: ...

    @abstractmethod
    def draw(self, attempt: Attempt) -> None: ...

    def mark(self, attempt: Attempt) -> list[Mark]:
        return [part.mark(text) for part, text in zip(self.parts, attempt.answers, strict=True)]


def not_a_number(text: str, example: str) -> Mark:
    problem = f"“{plain(text[:LONGEST])}” cannot be read as a number. " if text.strip() else ""
    return Mark(False, f"{problem}Type one number, such as {example}.")


def choice(label: str, right: str, reasons: Mapping[str, str]) -> Part:
    """A part with a reason for or against each choice."""

    def mark(picked: str) -> Mark:
        return Mark(picked == right, reasons.get(picked, "Pick one of the answers."))

    return Part(label, mark, tuple(reasons))


@dataclass(frozen=True)
class Quantity:
    """A number to work out. `slips` says, for each likely mistake, where it leads."""

    value: float
    slips: Mapping[str, float]
    hint: str
    money: bool = False

    @property
    def leeway(self) -> tuple[float, float]:
        """The gap that is always forgiven, and the largest that rounding may excuse."""
        return (1.0, 500.0) if self.money else (0.01, 0.05)

    @property
    def is_fair(self) -> bool:
        """Whether the answer and every slip stay apart, however they are rounded."""
        gaps = np.diff(np.sort([self.value, *self.slips.values()]))
        return bool(gaps.min() > 2.2 * self.leeway[1])

    def mark(self, text: str) -> Mark:
        typed = read_number(text, money=self.money)
        if typed is None:
            return not_a_number(text, "12,500" if self.money else "2.75")
        if self._stands_for(typed, self.value):
            return Mark(True, f"It comes to {self._written(self.value)}.")
        for slip, value in self.slips.items():
            if self._stands_for(typed, value):
                return Mark(False, slip)
        if abs(typed.value - self.value) <= min(typed.last_digit / 2, abs(self.value) / 5):
            digits = "the nearest dollar" if self.money else "two decimals"
            return Mark(False, f"Close. Give it to {digits}.")
        read = plain(dollars(typed.value)) if self.money else short(typed.value)
        return Mark(False, f"It is not {read}. {self.hint}")

    def _stands_for(self, typed: Typed, value: float) -> bool:
        least, most = self.leeway
        gap = abs(typed.value - value)
        return gap < 0.999 * least or gap <= 1.001 * min(typed.last_digit / 2, most)

    def _written(self, value: float) -> str:
        return plain(dollars(value)) if self.money else short(round(value, 3))


def added(values: Iterable[float]) -> str:
    return " + ".join(map(bracketed, values))
