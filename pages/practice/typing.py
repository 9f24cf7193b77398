"""/practice: numbers as people type them."""

import re
from decimal import Decimal
from typing import NamedTuple

LONGEST = 40

_SAME = str.maketrans(dict.fromkeys("−–—‐", "-") | dict.fromkeys("’'_", " ") | {"$": ""})
_AROUND = re.compile(r"^[^\d=≈~]*[=≈~]|\b(?:about|dollars?|usd)\b")
_NUMBER = re.compile(r"([+-]?) ?([0-9., ]*[0-9][.,]?)(?:e([+-]?[0-9]{1,2}))?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([., ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
_UNGROUPED = re.compile(r"([0-9]*)(?:[.,]([0-9]*))?")


class Typed(NamedTuple):
    """A number, and the size of its last digit that counts: 0.1 for 3.2, and 100 for 43,400."""

    value: float
    last_digit: float


def read_number(text: str, *, money: bool = False) -> Typed | None:
    """None if the text is not one number or one fraction.

    Money has no third decimal, so 43.399 and 43,399 are thousands of dollars. Elsewhere a lone
    point or comma is the decimal mark.
    """
    if len(text) > LONGEST:
        return None
    words = _AROUND.sub("", text.lower().translate(_SAME))
    match [_one_number(" ".join(part.split()), money) for part in words.split("/")]:
        case [typed]:
            return typed
        case [Typed(top, _), Typed(bottom, _)] if bottom:
            return Typed(top / bottom, 0.0)
    return None


def _one_number(text: str, money: bool) -> Typed | None:
    if not (found := _NUMBER.fullmatch(text)):
        return None
    sign, digits, power = found.groups(default="0")
    grouped, ungrouped = _GROUPED.fullmatch(digits), _UNGROUPED.fullmatch(digits)
    if grouped and (money or not ungrouped):
        whole, decimals = grouped[1].replace(grouped[2], ""), grouped[3] or ""
    elif ungrouped:
        whole, decimals = ungrouped.groups(default="")
    else:
        return None
    exact = Decimal(f"{sign}{whole}.{decimals}e{power}")
    significant = exact if decimals else exact.normalize()
    return Typed(float(exact), 10.0 ** int(significant.as_tuple().exponent))
