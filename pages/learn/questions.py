"""A question as it is asked, and its key: every answer that counts, with the reply to each."""

import random
from itertools import combinations
from typing import Any

from data import text
from pages.pictures.lesson import Facts

from . import prose
from .filling import amount, fact, fill
from .marking import Mark
from .schema import Ask, StepError
from .screens import Json, Screen, near_best_line, parts_of
from .stages import Stage

LINE_FAULTS = {
    "too_steep": ("drew the line too steep", "Your line is too steep."),
    "too_flat": ("drew the line too flat", "Your line is too flat."),
    "wrong_way": ("tilted the line the wrong way", "Your line tilts the wrong way."),
    "too_high": ("drew the line too high", "Your line sits too high."),
    "too_low": ("drew the line too low", "Your line sits too low."),
}


class UnfairError(StepError):
    """These numbers make a poor question, and others may not."""


def question(ask: Ask, stage: Stage, shuffle: str) -> tuple[Json, Json]:
    """The question and its key. Unless it is empty, `shuffle` seeds the order of the choices."""
    screen = stage.asked_on
    if ask.choices:
        asked, key = _choice(ask, screen.facts, shuffle)
    elif ask.line:
        asked, key = {}, _line(ask, screen, ask.line)
    else:
        asked, key = _number(ask, screen.facts, stage.control if ask.using else None)
    return {"kind": ask.kind, **asked}, {"kind": ask.kind, **key}


def _mark(facts: Facts, reply: str, mistake: str | None = None) -> Json:
    """A right answer's mark, unless a mistake is named."""
    return Mark(mistake is None, mistake or "", prose.paragraphs(reply, facts))._asdict()


def _choice(ask: Ask, facts: Facts, shuffle: str) -> tuple[Json, Json]:
    choices, marks = [], []
    for id, option in enumerate(ask.choices):
        html = prose.phrase(option.text, facts)
        choices.append({"id": id, "html": html, "text": prose.as_text(html)})
        if option.right is True:
            marks.append(_mark(facts, option.reply or ask.reply))
        elif isinstance(option.right, str) and fact(facts, option.right):
            marks.append(_mark(facts, ask.reply))
        else:
            mistake = option.mistake or f"chose “{choices[-1]['text']}”"
            marks.append(_mark(facts, option.reply or ask.hint, mistake))
    right = [each for each, mark in zip(choices, marks, strict=True) if mark["right"]]
    if len(right) != 1:
        raise UnfairError(f"exactly one choice must be right, and {len(right)} are")
    if len({each["html"] for each in choices}) < len(choices):
        raise UnfairError("two choices are the same")
    if shuffle and not ask.ordered:
        random.Random(shuffle).shuffle(choices)
    return {"choices": choices}, {
        "answer": right[0]["id"],
        "text": right[0]["text"],
        "marks": marks,
    }


def _line(ask: Ask, screen: Screen, share: float) -> Json:
    if not any("line" in each.get("scene", ()) for each in parts_of(screen.packed()["picture"])):
        raise StepError("a line question needs a view with a line to drag")
    marks = {"right": _mark(screen.facts, ask.reply)}
    for name, (mistake, reply) in LINE_FAULTS.items():
        marks[name] = _mark(screen.facts, getattr(ask, name, "") or reply, mistake)
    near = near_best_line(screen.given, share)
    return near | {"text": f"ŷ = {text.equation(*near['answer'])}", "marks": marks}


def _number(ask: Ask, facts: Facts, control: Json | None) -> tuple[Json, Json]:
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

    bands: list[list[Any]] = [[*right, _mark(facts, ask.reply)]]
    for span, slip in slips:
        bands.append([*span, _mark(facts, slip.reply or ask.hint, slip.mistake or "other")])
    if ask.decimals is not None and not control:
        bands += _nearly(value, ask.decimals)
    sided = ask.decimals is None and not (control and control["kind"] == "tap")
    for low, high, side in ((None, value, "low"), (value, None, "high")):
        reply = getattr(ask, f"too_{side}")
        mistake = f"answered too {side}" if reply or sided else "other"
        reply = reply or ask.hint or f"That is too {side}." * sided
        bands.append([low, high, _mark(facts, reply, mistake)])

    unit = fill(ask.unit, facts)
    digits = text.short(float(f"{value:.4g}") if abs(value) < 1000 else round(value))
    if ask.decimals is not None:
        digits = text.number(round(value, ask.decimals), max(ask.decimals, 0))
    written = f"${digits}".replace("$−", "−$") if unit == "$" else f"{digits} {unit}".strip()
    if control:
        nearest = min(
            control["values"], key=lambda each: abs(each - min(max(value, right[0]), right[1]))
        )
        written = control["texts"][control["values"].index(nearest)]
        written = f"{control['label']} {written}" if control["kind"] == "tap" else written
    asked = {
        "label": fill(ask.label, facts) or "Your answer",
        "unit": unit,
        "precision": "a rough guess" if ask.decimals is None else precision(ask.decimals),
        "decimals": ask.decimals,
        "at": None if ask.at is None else amount(facts, ask.at),
        "using": ask.using,
    }
    return asked, {"answer": value, "text": written.replace(" %", "%"), "bands": bands}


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
    rough = _mark({}, f"Close, but give it {precision(decimals)}.", "rounded too far")
    for fewer in (1, 2, 3):
        rounded = round(value, decimals - fewer)
        if (decimals >= fewer or decimals < 0) and abs(rounded - value) <= abs(value) / 5:
            bands.append([rounded - unit / 1e6, rounded + unit / 1e6, rough])
    if not _is_exact(value, decimals) and abs(value) > 20 * unit:
        reply = "Close. Keep more digits while you work, and round only at the end."
        bands.append([value - 2 * unit, value + 2 * unit, _mark({}, reply, "lost the last digit")])
    return bands
