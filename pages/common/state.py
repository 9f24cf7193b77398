"""The kinds of setting: how each is read from a link, kept in the session and written back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import streamlit as st

from .text import listing, short

T = TypeVar("T")


def chosen() -> dict[str, Any]:
    """This student's settings that differ from their defaults, by name."""
    values: dict[str, Any] = st.session_state.setdefault("settings", {})
    return values


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """A value that travels in the URL. One that is `page_only` is dropped on leaving its page."""

    name: str
    default: T
    page_only: bool = field(default=False, kw_only=True)

    def get(self) -> T:
        value: T = chosen().get(self.name, self.default)
        return value

    def set(self, value: T) -> None:
        if value == self.default:
            self.clear()
        else:
            chosen()[self.name] = value

    def clear(self) -> None:
        chosen().pop(self.name, None)

    def parse(self, text: str) -> Any:
        """The value that `text` stands for, or a ValueError that says what was expected."""
        if len(text) > 40:
            raise ValueError("a short name")
        return text

    def write(self, value: T) -> str:
        return str(value)


@dataclass(frozen=True, eq=False)
class Number(Setting[T]):
    """A number between two bounds; a whole one if the bounds are whole."""

    low: float
    high: float

    def parse(self, text: str) -> float:
        kind = "a whole number" if isinstance(self.low, int) else "a number"
        expected = ValueError(f"{kind} from {short(self.low)} to {short(self.high)}")
        try:
            value = float(text)
        except ValueError:
            raise expected from None
        if not self.low <= value <= self.high or type(self.low)(value) != value:
            raise expected
        return type(self.low)(value)

    def write(self, value: T) -> str:
        return str(value).removesuffix(".0")

    def set_within(self, value: float) -> None:
        """Set the nearest allowed value."""
        nearest: Any = type(self.low)(min(max(value, self.low), self.high))
        self.set(nearest)


@dataclass(frozen=True, eq=False)
class Choice(Setting[str]):
    """One of a few words, each with the label that a control shows for it."""

    labels: Mapping[str, str]

    def parse(self, text: str) -> str:
        if text not in self.labels:
            raise ValueError(f"one of {listing(list(self.labels))}")
        return text


@dataclass(frozen=True, eq=False)
class Flag(Setting[bool]):
    def parse(self, text: str) -> bool:
        if text.lower() not in ("true", "false", "1", "0"):
            raise ValueError("true or false")
        return text.lower() in ("true", "1")

    def write(self, value: bool) -> str:
        return str(value).lower()


@dataclass(frozen=True, eq=False)
class Names(Setting[T]):
    """Any number of the allowed names, with commas between them, or "none"."""

    allowed: tuple[str, ...]

    def parse(self, text: str) -> tuple[str, ...]:
        names = [] if text in ("none", "") else text.split(",")
        if not set(names) <= set(self.allowed):
            raise ValueError("a list of column names with commas between them")
        return tuple(name for name in self.allowed if name in names)

    def write(self, value: Any) -> str:
        return ",".join(value) or "none"
