"""An answer looked up in a key. js/marking.js does the same in a browser."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from pages.pictures.lesson import Facts

from . import prose

LARGEST = 1e100


class Mark(NamedTuple):
    """`mistake` finishes the sentence "41% …", or is "other". `reply` is HTML."""

    right: bool
    mistake: str
    reply: str


def marked(facts: Facts, reply: str, mistake: str | None = None) -> dict[str, Any]:
    """A mark as a key holds it: a right answer's, unless a mistake is named."""
    return Mark(mistake is None, mistake or "", prose.paragraphs(reply, facts))._asdict()


def mark(key: Mapping[str, Any], answer: Any) -> Mark:
    """An answer is a choice's id, a number, or a line as [bias, weight]."""
    match key["kind"], answer:
        case "choice", int(id) if _is_number(id) and 0 <= id < len(key["marks"]):
            return Mark(**key["marks"][id])
        case "number", value if _is_number(value):
            for low, high, found in key["bands"]:
                if (low is None or low <= value) and (high is None or value <= high):
                    return Mark(**found)
        case "line", [bias, weight] if _is_number(bias) and _is_number(weight):
            return Mark(**key["marks"][_fault(key, bias, weight)])
    raise ValueError(f"This is no answer to a question that asks for a {key['kind']}.")


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < LARGEST


def _fault(key: Mapping[str, Any], bias: float, weight: float) -> str:
    best_bias, best_weight = key["answer"]
    tilt = (weight - best_weight) * key["spread"]
    shift = bias - best_bias + (weight - best_weight) * key["centre"]
    if math.hypot(tilt, shift) <= key["leeway"]:
        return "right"
    if abs(shift) > abs(tilt):
        return "too_high" if shift > 0 else "too_low"
    if weight * best_weight < 0:
        return "wrong_way"
    return "too_steep" if abs(weight) > abs(best_weight) else "too_flat"
