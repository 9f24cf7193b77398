"""Placeholders such as `{{rmse|dollars}}`, filled from a view's facts."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, is_dataclass
from functools import partial
from typing import Any, Literal

import numpy as np

from data import text
from pages.pictures.lesson import Facts

from .library import named
from .schema import Amount, StepError

Medium = Literal["words", "tex", "code"]

PLACEHOLDER = re.compile(r"\{\{\s*([A-Za-z][\w.]*)((?:\s*\|\s*\w+)*)\s*\}\}")
FORMATS: dict[str, Callable[[Any], Any]] = {
    "abs": abs,
    "thousands": lambda value: value * 1000,
    **{f"round{power}": partial(round, ndigits=-power) for power in range(10)},
    **{str(places): partial(text.number, decimals=places) for places in range(10)},
    "short": text.short,
    "dollars": text.dollars,
    "percent": text.percent,
    "percent1": partial(text.percent, decimals=1),
    "p": text.p_value,
    "bracketed": text.bracketed,
    "signed": lambda value: text.signed(_written(value)),
}
_TEX = str.maketrans({",": "{,}", "$": r"\$", "%": r"\%", "−": "-", "×": r"\times "})
_RAISED = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = str.maketrans(_RAISED, "-0123456789")


def fact(facts: Facts, path: str) -> Any:
    """The fact of this name, or a piece of it such as `row.0`, as plain Python values."""
    value: Any = facts
    for key in path.split("."):
        if key.isdecimal() and isinstance(value, Sequence | np.ndarray):
            value = named({str(at): each for at, each in enumerate(value)}, key, f"{path}: entry")
            continue
        if hasattr(value, "_asdict"):
            value = value._asdict()
        elif is_dataclass(value) and not isinstance(value, type):
            value = asdict(value)
        value = named(value if isinstance(value, Mapping) else {}, key, "fact")
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def amount(facts: Facts, stated: Amount) -> float:
    """A number that is stated outright, or by a fact's name."""
    value = fact(facts, stated) if isinstance(stated, str) else stated
    if not isinstance(value, int | float) or not np.isfinite(value):
        raise StepError(f"the fact “{stated}” is not a number")
    return float(value)


def fill(template: str, facts: Facts, medium: Medium = "words") -> str:
    def one(found: re.Match[str]) -> str:
        formats = re.findall(r"\w+", found[2])
        try:
            return formatted(fact(facts, found[1]), formats, medium)
        except TypeError:
            raise StepError(f"{found[0]} cannot be written in that format") from None

    if medium == "words" and "{{" in PLACEHOLDER.sub("", template):
        raise StepError("a placeholder must look like {{name}} or {{name|format}}")
    return PLACEHOLDER.sub(one, template)


def formatted(value: Any, formats: Sequence[str], medium: Medium = "words") -> str:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, str):
        return _string(value, medium)
    if isinstance(value, Sequence):
        return _joined(value, formats, medium)
    for name in formats:
        value = named(FORMATS, name, "format")(value)
    digits = _written(value)
    if medium == "code":
        return digits.replace("−", "-").replace(",", "").replace(" × 10", "e").translate(_LOWERED)
    if medium == "tex":
        digits = re.sub(f"[{_RAISED}]+", lambda up: f"^{{{up[0].translate(_LOWERED)}}}", digits)
        return digits.translate(_TEX)
    return digits


def _string(words: str, medium: Medium) -> str:
    return r"\text{" + re.sub(r"[{}\\]", "", words) + "}" if medium == "tex" else words


def _joined(values: Sequence[Any], formats: Sequence[str], medium: Medium) -> str:
    """In a formula, a matrix and a `column` give the cells of a bmatrix."""
    own = [name for name in formats if name != "column"]
    if medium == "tex" and (np.ndim(values) == 2 or "column" in formats):
        rows = np.reshape(values, (len(values), -1))
        return r" \\ ".join(
            " & ".join(formatted(each, own, medium) for each in row) for row in rows
        )
    pieces = [formatted(each, own, medium) for each in values]
    return text.listing(pieces) if medium == "words" else ", ".join(pieces)


def _written(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None or not np.isfinite(value):
        raise StepError("a fact that is quoted has no value with these settings")
    return text.number(value, 0 if value == round(value) else None)
