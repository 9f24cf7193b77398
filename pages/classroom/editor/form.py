"""What a lecturer types about a step, and how it goes into the step and comes out again."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any, Literal, get_args

from pydantic import BaseModel, Field

from pages.learn.schema import Ask, Hidden, Step, StepError
from pages.pictures import markup, settings

MOST_CHOICES = 8
HIDDEN = list(get_args(Hidden))


class Choice(BaseModel):
    text: str = ""
    right: bool = False
    reply: str = ""


class Form(BaseModel, allow_inf_nan=False):
    """Words show as typed, unless `markup`. A `kept` question is one that this cannot describe."""

    title: str = ""
    chapter: str = Field("", max_length=160)
    say: str = ""
    markup: bool = False
    slider: bool = True
    kind: Literal["none", "choice", "number", "line", "kept"] = "none"
    choices: list[Choice] = Field(default=[], max_length=MOST_CHOICES)
    number: float | None = None
    tolerance: float | None = None
    unit: str = ""
    percent: float | None = 5
    explanation: str = ""
    hide: bool = False


def escaped(words: str) -> str:
    """Markup that shows the words as typed. Little is escaped, so that the file stays readable."""
    return markup.split_braces(re.sub(r"[\\*_`\[$]", r"\\\g<0>", words.replace("\t", " ")))


def _unescaped(words: str) -> str:
    return re.sub(r"\\([\\*_`\[$])", r"\1", words).replace(markup.WORD_JOINER, "")


def filled(step: Step, form: Form) -> dict[str, Any]:
    """The step as a file would have it, with the form's words and question."""
    write = str if form.markup else escaped
    written = step.model_dump(exclude_defaults=True)
    written |= {"title": form.title.strip(), "say": write(form.say.strip())}
    if not form.slider:
        written.pop("slider", None)
    if form.kind == "kept" or (form.kind == "none" and not step.ask):
        return written
    for name in ("ask", "after", "hide", "vary", "fair"):
        written.pop(name, None)
    if form.kind == "none":
        return written
    if not written["say"]:
        raise StepError("Type the question under “Your words”.")
    after: dict[str, Any] = {"say": write(form.explanation.strip())}
    if form.kind == "line":  # The best line is the answer.
        after["set"] = {settings.BEST.name: True}
        written["set"] = {key: step.set[key] for key in step.set if key not in after["set"]}
    written |= {"ask": _ask(form, write), "hide": HIDDEN * form.hide}
    return written | ({"after": after} if any(after.values()) else {})


def _ask(form: Form, write: Callable[[str], str]) -> dict[str, Any]:
    if form.kind == "choice":
        return {"choices": _choices(form, write)}
    if form.kind == "line":
        if form.percent is None or form.percent <= 0:
            raise StepError("Give the line's leeway as a percentage above 0.")
        return {"line": float(_exact(form.percent) / 100)}
    if form.number is None:
        raise StepError("Type the right answer, as a number.")
    if (form.tolerance or 0) < 0:
        raise StepError("The tolerance must not be negative.")
    ask, number = {"number": form.number, "unit": form.unit.strip()}, _exact(form.number)
    if not form.tolerance:
        return ask | {"decimals": min(max(-int(number.normalize().as_tuple().exponent), 0), 9)}
    reach = _exact(form.tolerance)
    return ask | {"between": [float(number - reach), float(number + reach)]}


def _choices(form: Form, write: Callable[[str], str]) -> list[dict[str, Any]]:
    used = [each for each in form.choices if each.text.strip() or each.reply.strip() or each.right]
    texts = [" ".join(each.text.split()) for each in used]
    if "" in texts:
        raise StepError(f"Choice {form.choices.index(used[texts.index('')]) + 1} has no words.")
    if len(set(texts)) < max(len(texts), 2):
        raise StepError("Give at least two choices, all different.")
    if sum(each.right for each in used) != 1:
        raise StepError("Mark the right choice.")
    return [
        {"text": write(text), "right": each.right, "reply": write(each.reply.strip())}
        for text, each in zip(texts, used, strict=True)
    ]


def _exact(value: float) -> Decimal:
    """As it was typed, so that 0.3 − 0.1 is 0.2."""
    return Decimal(repr(value))


def form_of(step: Step) -> Form:
    """The plainest form that gives this step back."""
    for kind in (step.ask.kind, "kept") if step.ask else ("none",):
        for read in (_unescaped, str):
            try:
                form = _read(step, kind, read)
                if Step.model_validate(filled(step, form)) == step:
                    return form
            except ValueError:
                continue
    return _read(step, "kept" if step.ask else "none", str)


def _read(step: Step, kind: str, read: Callable[[str], str]) -> Form:
    typed = {"title": step.title, "say": read(step.say), "markup": read is str, "kind": kind}
    if step.ask and kind != "kept":
        typed |= _question(step.ask, read)
        typed |= {"explanation": read(step.after.say if step.after else "")}
        typed |= {"hide": bool(step.hide)}
    return Form.model_validate(typed)


def _question(ask: Ask, read: Callable[[str], str]) -> dict[str, Any]:
    match ask.number, ask.between:
        case float(number), (_, float(high)):
            tolerance = float(_exact(high) - _exact(number))
            return {"number": number, "tolerance": tolerance, "unit": ask.unit}
        case float(number), _:
            return {"number": number, "unit": ask.unit}
    if ask.line:
        return {"percent": float(_exact(ask.line) * 100)}
    choices = [
        Choice(text=read(each.text), right=each.right is True, reply=read(each.reply))
        for each in ask.choices
    ]
    return {"choices": choices}
