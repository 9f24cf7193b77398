"""A question that takes a number: the intervals that count as right, and as each likely mistake."""

from itertools import combinations
from typing import Any

from data import text
from pages.pictures.lesson import Facts

from .filling import amount, fill
from .marking import marked
from .schema import Ask, UnfairError
from .screens import Json


def number_question(ask: Ask, facts: Facts, control: Json | None) -> tuple[Json, Json]:
    """The key's `bands` are [low, high, mark], with None for no end. The first that fits counts."""
    value = amount(facts, ask.number or 0.0)
    right = _span(ask, value)
    if ask.between:
        right = min(ends := [amount(facts, each) for each in ask.between]), max(ends)
    slips = [(_span(ask, amount(facts, each.number)), each) for each in ask.wrong]
    spans = [right, *(span for span, _ in slips)]
    pairs = combinations(spans, 2) if ask.decimals is not None else [(right, s) for s in spans[1:]]
    if any(one[0] <= other[1] and other[0] <= one[1] for one, other in pairs):
        raise UnfairError("a wrong answer cannot be told from the right one, or from another")
    if control and not any(right[0] <= each <= right[1] for each in control["values"]):
        raise UnfairError("no position of the control gives the right answer")

    bands: list[list[Any]] = [[*right, marked(facts, ask.reply)]]
    for span, slip in slips:
        bands.append([*span, marked(facts, slip.reply or ask.hint, slip.mistake or "other")])
    if ask.decimals is not None and not control:
        bands += _nearly(value, ask.decimals)
    sided = ask.decimals is None and not (control and control["kind"] == "tap")
    for low, high, side in ((None, value, "low"), (value, None, "high")):
        reply = getattr(ask, f"too_{side}")
        mistake = f"answered too {side}" if reply or sided else "other"
        reply = reply or ask.hint or f"That is too {side}." * sided
        bands.append([low, high, marked(facts, reply, mistake)])

    unit = fill(ask.unit, facts)
    asked = {
        "label": fill(ask.label, facts) or "Your answer",
        "unit": unit,
        "precision": _how_near(ask, value, right),
        "decimals": ask.decimals,
        "at": None if ask.at is None else amount(facts, ask.at),
        "using": ask.using,
    }
    written = _position(control, right) if control else _typed(ask, value, right, unit)
    return asked, {"answer": value, "text": written, "bands": bands}


def _how_near(ask: Ask, value: float, right: tuple[float, float]) -> str:
    if ask.decimals is not None:
        return precision(ask.decimals)
    reach = (right[1] - right[0]) / 2
    if reach >= 0.0999 * abs(value) or not reach:
        return "a rough guess" if reach else "exactly"
    return (
        f"to within {text.short(100 * ask.within)}%"
        if ask.within
        else f"to within {text.short(float(f'{reach:.2g}'))}"
    )


def _position(control: Json, right: tuple[float, float]) -> str:
    stops = sorted(zip(control["values"], control["texts"], strict=True))
    first, *others = (name for value, name in stops if right[0] <= value <= right[1])
    if control["kind"] == "tap":
        return f"{control['label']} {' or '.join([first, *others])}"
    if len(others) < 2:
        return " or ".join([first, *others])
    return f"anything from {first} to {others[-1]}"


def _typed(ask: Ask, value: float, right: tuple[float, float], unit: str) -> str:
    def written(each: float, unit: str = unit) -> str:
        digits = text.short(float(f"{each:.4g}") if abs(each) < 1000 else round(each))
        if not isinstance(ask.number, str):
            digits = text.short(each)
        if ask.decimals is not None:
            digits = text.number(round(each, ask.decimals), max(ask.decimals, 0))
        if unit.endswith("$"):
            return f"${digits} {unit[:-1]}".replace("$−", "−$").strip()
        return f"{digits} {unit}".replace(" %", "%").strip()

    if ask.between:
        low, high = (written(each, unit if unit in ("$", "%") else "") for each in right)
        return f"{written(value)} (anything from {low} to {high} counts)"
    return written(value)


def precision(decimals: int) -> str:
    if decimals > 0:
        return f"to {text.count(decimals, 'decimal')}"
    return f"to the nearest {10**-decimals:,}" if decimals else "to the nearest whole number"


def _is_exact(value: float, decimals: int) -> bool:
    return bool(abs(value - round(value, decimals)) < 1e-6 * 10.0**-decimals)


def _span(ask: Ask, value: float) -> tuple[float, float]:
    """What stands for a value: it, correctly rounded or with more digits."""
    if ask.decimals is not None:
        reach = 10.0**-ask.decimals * (0.05 if _is_exact(value, ask.decimals) else 0.500001)
    else:
        reach = max(abs(value) * (ask.within or (0.02 if ask.between else 1e-9)), 1e-12)
    return value - reach, value + reach


def _nearly(value: float, decimals: int) -> list[list[Any]]:
    """Answers whose only fault is their rounding."""
    unit, bands = 10.0**-decimals, []
    rough = marked({}, f"Close, but give it {precision(decimals)}.", "rounded too far")
    for fewer in (1, 2, 3):
        rounded = round(value, decimals - fewer)
        if (decimals >= fewer or decimals < 0) and abs(rounded - value) <= abs(value) / 10:
            bands.append([rounded - unit / 1e6, rounded + unit / 1e6, rough])
    if not _is_exact(value, decimals) and abs(value) > 20 * unit:
        reply = "Close. Keep more digits while you work, and round only at the end."
        bands.append([value - 2 * unit, value + 2 * unit, marked({}, reply, "lost the last digit")])
    return bands
