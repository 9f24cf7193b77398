"""A question as it is asked, and its key: every answer that counts, with the reply to each."""

import random

from data import text
from pages.pictures.lesson import Facts

from . import prose
from .filling import fact
from .marking import marked
from .quantities import number_question
from .schema import Ask, StepError, UnfairError
from .screens import Json, Screen, near_best_line, parts_of
from .stages import Stage

LINE_FAULTS = {
    "too_steep": ("drew the line too steep", "Your line is too steep."),
    "too_flat": ("drew the line too flat", "Your line is too flat."),
    "wrong_way": ("tilted the line the wrong way", "Your line tilts the wrong way."),
    "too_high": ("drew the line too high", "Your line sits too high."),
    "too_low": ("drew the line too low", "Your line sits too low."),
}


def question(ask: Ask, stage: Stage, shuffle: str) -> tuple[Json, Json]:
    """The question and its key. Unless it is empty, `shuffle` seeds the order of the choices."""
    screen = stage.asked_on
    if ask.choices:
        asked, key = _choice(ask, screen.facts, shuffle)
    elif ask.line:
        asked, key = {}, _line(ask, screen, ask.line)
    else:
        asked, key = number_question(ask, screen.facts, stage.control if ask.using else None)
    return {"kind": ask.kind, **asked}, {"kind": ask.kind, **key}


def _choice(ask: Ask, facts: Facts, shuffle: str) -> tuple[Json, Json]:
    choices, marks = [], []
    for id, option in enumerate(ask.choices):
        html = prose.phrase(option.text, facts)
        choices.append({"id": id, "html": html, "text": prose.as_text(html)})
        if option.right is True:
            marks.append(marked(facts, option.reply or ask.reply))
        elif isinstance(option.right, str) and fact(facts, option.right):
            marks.append(marked(facts, ask.reply))
        else:
            mistake = option.mistake or f"chose “{choices[-1]['text']}”"
            marks.append(marked(facts, option.reply or ask.hint, mistake))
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


def has_line(screen: Screen) -> bool:
    return any("line" in each.get("scene", ()) for each in parts_of(screen.packed()["picture"]))


def _line(ask: Ask, screen: Screen, share: float) -> Json:
    if not has_line(screen):
        raise StepError("a line question needs a view with a line to drag")
    marks = {"right": marked(screen.facts, ask.reply)}
    for name, (mistake, reply) in LINE_FAULTS.items():
        marks[name] = marked(screen.facts, getattr(ask, name, "") or reply, mistake)
    near = near_best_line(screen, share)
    return near | {"text": f"ŷ = {text.equation(*near['answer'])}", "marks": marks}
