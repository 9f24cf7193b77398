"""The kinds of setting: how each is read from a link and written back."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from data.text import listing, short

from .markup import plain

HUGE = 1e30


@dataclass(frozen=True, eq=False)
class Setting[T]:
    """A value that travels in the URL.

    One that is `page_only` is dropped on leaving its page, and one `in_units` of the data when the
    data set changes.
    """

    name: str
    default: T
    page_only: bool = field(default=False, kw_only=True)
    in_units: bool = field(default=False, kw_only=True)

    def parse(self, text: str) -> Any:
        """The value that `text` stands for, or a ValueError that says what was expected."""
        if len(text) > 40:
            raise ValueError("a short name")
        return text

    def write(self, value: T) -> str:
        return str(value)


@dataclass(frozen=True, eq=False)
class Number[T](Setting[T]):
    """A number between two bounds; a whole one if the bounds are whole."""

    low: float
    high: float

    def parse(self, text: str) -> float:
        kind = "a whole number" if isinstance(self.low, int) else "a number"
        with suppress(ValueError):
            value = float(text)
            if self.low <= value <= self.high and type(self.low)(value) == value:
                return type(self.low)(value)
        if self.high >= HUGE and 0 < self.low < 1e-8:
            raise ValueError(f"{kind} above 0")
        if self.high >= HUGE and self.low <= -HUGE:
            raise ValueError(kind)
        raise ValueError(f"{kind} from {short(self.low)} to {short(self.high)}")

    def write(self, value: T) -> str:
        return str(value).removesuffix(".0")

    def nearest(self, value: float) -> Any:
        """The allowed value that is closest to a computed one."""
        return type(self.low)(min(max(value, self.low), self.high))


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
class Names[T](Setting[T]):
    """Any number of the allowed names, with commas between them, or "none"."""

    allowed: tuple[str, ...]

    def parse(self, text: str) -> tuple[str, ...]:
        names = [] if text in ("none", "") else text.split(",")
        if not set(names) <= set(self.allowed):
            raise ValueError("a list of column names with commas between them")
        return tuple(name for name in self.allowed if name in names)

    def write(self, value: Any) -> str:
        return ",".join(value) or "none"


@dataclass(frozen=True, eq=False)
class Numbers(Setting[tuple[float, ...]]):
    """Up to `most` numbers with commas between them, such as a vector or some row numbers."""

    low: float
    high: float
    most: int

    def parse(self, text: str) -> tuple[float, ...]:
        each, pieces = Number("", 0, self.low, self.high), text.split(",") if text else []
        if len(pieces) > self.most:
            raise ValueError(f"at most {self.most:,} numbers")
        try:
            return tuple(map(each.parse, pieces))
        except ValueError as expected:
            raise ValueError(f"a list with commas, each entry {expected}") from None

    def write(self, value: tuple[float, ...]) -> str:
        return ",".join(str(each).removesuffix(".0") for each in value)


Values = Mapping[Setting[Any], Any]
Query = dict[str, str]


def read(query: Mapping[str, str], known: Iterable[Setting[Any]]) -> tuple[Values, list[str]]:
    """A link's values, and a sentence on each that cannot be used. Unknown names are dropped."""
    values, problems = {}, []
    for setting in known:
        if setting.name in query:
            try:
                values[setting] = setting.parse(query[setting.name])
            except ValueError as expected:
                problems.append(unusable(setting.name, query[setting.name], str(expected)))
    return changed({}, values), problems


def unusable(name: str, text: str, expected: str) -> str:
    return (
        f"In this link, **{plain(name)}** is “{plain(text[:30])}” but must be {plain(expected)}. "
        "Its usual value is used instead."
    )


def write(values: Values) -> Query:
    return dict(sorted((setting.name, setting.write(value)) for setting, value in values.items()))


def changed(values: Values, changes: Values) -> dict[Setting[Any], Any]:
    """The values after some changes, without those that are at their defaults."""
    return {each: value for each, value in {**values, **changes}.items() if value != each.default}
