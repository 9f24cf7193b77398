"""A step as plain JSON, in two halves: what is asked, and the key that a class holds back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from pages.pictures.lesson import Facts
from pages.pictures.link import Number

from .filling import fact
from .library import Placed
from .questions import question
from .schema import Settings, Shown, StepError, UnfairError
from .screens import Json, Screen
from .stages import Stage, difference, staged
from .typeset import glyphs

MOST_DRAWS = 60
STRIDE = 104_729  # A prime, so that one variant's second draw is seldom another's first.


class Compiled(NamedTuple):
    """Shared between callers: never change either half."""

    asked: Json
    key: Json | None


@lru_cache(maxsize=512)
def compile_step(step: Placed, variant: int = 0) -> Compiled:
    """Variant 0 is the step as written, and each other has new numbers."""
    with _located(step):
        stage, asking, key = _fair_draw(step, variant)
        scripts: set[str] = set()
        packed = stage.packed(scripts, still=bool(step.spec.ask and step.spec.ask.blind))
        if key is not None:
            after = _after(step, stage).packed(scripts)
            after["screen"] = difference(packed["screen"], after["screen"])
            key = _sealed(key | {"after": after})
        asked = {
            "id": step.id,
            "title": step.title,
            "variant": variant,
            "explore": stage.asked_on.explore,
            "keepLine": step.spec.keep_line,
            "scripts": sorted(scripts),
            "stage": packed,
            "question": asking,
        }
        return Compiled(_sealed(asked), key)


def facts_of(step: Placed, variant: int = 0) -> Facts:
    """The facts that a step's words and question are filled from."""
    with _located(step):
        return _fair_draw(step, variant)[0].asked_on.facts


def varies(step: Placed) -> bool:
    """Whether the step is a question that can have new numbers."""
    spec, ask = step.spec, step.spec.ask
    if not ask or not spec.view or step.table or spec.vary is False:
        return False
    # A lecturer's literal key is true only of the picture that it was written for.
    keys = [ask.number, *(each.right for each in ask.choices)]
    return bool(step.home or spec.vary or ask.line or any(isinstance(each, str) for each in keys))


def dumps(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, allow_nan=False)


@contextmanager
def _located(step: Placed) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, ArithmeticError) as error:
        raise StepError(f"{step.source}, step “{step.id}”: {str(error).rstrip('.')}.") from error


def _sealed(half: Json) -> Json:
    """As JSON would give it back, with the outlines that its formulas need."""
    written = dumps(half)
    return dict(json.loads(written), glyphs=glyphs(written))


def _fair_draw(step: Placed, variant: int) -> tuple[Stage, Json | None, Json | None]:
    spec = step.spec
    first = Screen(step, "", {}).showing(spec)
    redraws = varies(step) and (variant or spec.fair)
    for draw in range(MOST_DRAWS if redraws else 1):
        numbers = _numbers(first, variant, draw) if varies(step) and (variant or draw) else {}
        stage = staged(replace(first, stated=first.stated | numbers), spec, spec.line)
        if spec.ask is None:
            return stage, None, None
        try:
            if spec.fair and not fact(stage.asked_on.facts, spec.fair):
                raise UnfairError(f"the fact “{spec.fair}” does not hold")
            return stage, *question(spec.ask, stage, f"{step.id} {variant}" if variant else "")
        except UnfairError as error:
            unfair = error
    raise unfair


def _numbers(first: Screen, variant: int, draw: int) -> Settings:
    vary = first.step.spec.vary or "seed"
    if isinstance(vary, list):
        return vary[(variant - 1 + draw) % len(vary)]
    setting = first.setting(vary)
    if not (isinstance(setting, Number) and isinstance(setting.low, int)):
        raise StepError(f"vary needs a setting that is a whole number, and {vary} is not")
    moved = (first.given[setting] or 0) - setting.low + variant + draw * STRIDE
    return {vary: setting.low + moved % (setting.high - setting.low + 1)}


def _after(step: Placed, stage: Stage) -> Stage:
    """What an answer reveals. The step's slider or tap stays, unless view or control changes."""
    spec, asked_on = step.spec, stage.asked_on
    after = spec.after or Shown()
    screen = replace(asked_on.showing(after), earlier=asked_on)
    if after.view or after.stated("slider", "tap", "buttons"):
        return staged(screen, after)
    return staged(screen, Shown(slider=spec.slider, tap=spec.tap))
