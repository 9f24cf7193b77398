"""What a class is taught from: its lecture file, and the questions and rounds added on the spot."""

import json
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, model_validator

import core
from data.classes.limits import ClassError
from data.dataset import Variable, from_points
from data.text import clipped, true_equation
from pages.learn import lectures
from pages.learn.compiling import Compiled, compile_step, varies
from pages.learn.library import Placed
from pages.learn.schema import Label, Step
from pages.pictures import scene, settings
from pages.pictures.link import HUGE
from pages.pictures.markup import plain

LECTURE = "lecture"
FRESH_POINTS = 50
SECONDS_TO_CHECK = 20

Value = Annotated[float, Field(gt=-HUGE, lt=HUGE)]
Column = Annotated[list[Value], Field(min_length=2, max_length=scene.SAMPLE)]


class Sent(BaseModel):
    """Something that a browser sends."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)


class Round(Sent):
    """Points to fit by eye. `hidden` is the line that made them, if one did."""

    kind: Literal["round"] = "round"
    x: Column
    y: Column
    names: tuple[Label, Label] = ("x", "y")
    hidden: tuple[Value, Value] | None = None

    @model_validator(mode="after")
    def _has_a_best_line(self) -> Self:
        if len(self.x) != len(self.y):
            raise ValueError("x and y must be equally long")
        if not core.fit(self.x, self.y).unique:
            raise ValueError("every point of this data has the same x, so no line is best")
        return self

    @classmethod
    def fresh(cls) -> Round:
        # The seed is a secret of its own: neither the code nor the link says anything about it.
        recipe = core.hidden_recipe(secrets.randbelow(settings.LARGEST_SEED), FRESH_POINTS)
        x, y = core.simulate(recipe)
        return cls(x=x.tolist(), y=y.tolist(), hidden=(recipe.bias, recipe.weight))


class Quick(Sent):
    """A question typed on the spot. Without choices it asks for a number.

    `answer` is that number, or the place of the right choice. Without it, nobody is marked.
    `about` is a step whose picture stays on the screen.
    """

    kind: Literal["quick"] = "quick"
    say: str = Field(min_length=1, max_length=300)
    choices: list[Annotated[str, Field(min_length=1, max_length=80)]] = Field([], max_length=6)
    answer: Value | None = None
    about: Label = ""

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if len(self.choices) == 1 or len(set(self.choices)) < len(self.choices):
            raise ValueError("give at least two choices, all different")
        if self.choices and self.answer not in (None, *range(len(self.choices))):
            raise ValueError("the right answer must be one of the choices")
        return self


Extra = Annotated[Round | Quick, Field(discriminator="kind")]
_EXTRA = TypeAdapter[Round | Quick](Extra)


@dataclass(frozen=True)
class Item:
    """A step of a class. A poll is not `marked`. `truth` is said at a round's reveal."""

    step: Placed
    chapter: str = ""
    marked: bool = True
    is_round: bool = False
    truth: str = ""

    def compiled(self, variant: int = 0) -> Compiled:
        return compile_step(self.step, variant if varies(self.step) else 0)


class Material:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.title = "Which line fits best?"
        self.items: dict[str, Item] = {}
        self.plan: dict[str, bool] = {}

    def add(self, texts: Mapping[str, str], source: str = "The lecture file") -> None:
        """Take in what the store holds. Raises a StepError at a mistake."""
        if LECTURE in texts:
            lecture = lectures.resolve(lectures.read(texts[LECTURE], source), source)
            self.title = lecture.title
            self.items |= {
                step.id: Item(step, chapter.title)
                for chapter in lecture.chapters
                for step in chapter.steps
            }
            self.plan = {step.id: bool(step.asks) for step in lecture.steps}
        for name in sorted(texts.keys() - {LECTURE}):
            self.items[name] = self.made(name, _EXTRA.validate_json(texts[name]))
        self.texts |= texts

    def item(self, id: str) -> Item:
        if id not in self.items:
            raise ClassError("This class has no such step.")
        return self.items[id]

    def check(self) -> None:
        """Find the mistakes in a lecturer's own steps now, and not in front of the class."""
        deadline = time.thread_time() + SECONDS_TO_CHECK
        for each in self.items.values():
            if not each.step.home:
                each.compiled()
            if time.thread_time() > deadline:
                raise ClassError(
                    f"This lecture's own steps take over {SECONDS_TO_CHECK} seconds to draw. "
                    "Split it, or give its sliders fewer stops."
                )

    def made(self, name: str, extra: Round | Quick) -> Item:
        return _round(name, extra) if isinstance(extra, Round) else self._quick(name, extra)

    def _quick(self, name: str, quick: Quick) -> Item:
        answer = quick.answer or 0
        choices = [{"text": plain(c), "right": i == answer} for i, c in enumerate(quick.choices)]
        ask = {"choices": choices} if choices else {"number": answer, "within": 0.05}
        words = {"title": "Quick question", "say": plain(quick.say), "ask": ask, "vary": False}
        step = Placed(name, Step.model_validate(words), "The quick question")
        if quick.about:
            shown = self.item(quick.about).step
            spec = step.spec.model_copy(
                update=shown.spec.model_dump(include={"view", "set", "hide"})
            )
            step = replace(step, spec=spec, home=shown.home, table=shown.table)
        return Item(step, clipped(quick.say, 60), marked=quick.answer is not None)


def stored(extra: Round | Quick, version: int) -> tuple[str, str]:
    """Its name, which no step of a lecture can have, and its text."""
    return f"extra_{version:06}", json.dumps(extra.model_dump())


def _round(name: str, points: Round) -> Item:
    x, y = np.array(points.x), np.array(points.y)
    data = from_points((x.tobytes(), y.tobytes(), points.names), "Class round", x, y)
    data = replace(data, features=(Variable(points.names[0]),), target=Variable(points.names[1]))
    spec = {
        "title": "Which line fits best?",
        "view": "drag/round",
        "say": "Drag the ends until the line fits the points best.",
        "ask": {"line": 0.05},
        "after": {"view": "drag/line", "set": {"best": True}},
    }
    truth = f"The hidden line was y = {true_equation(*points.hidden)}." if points.hidden else ""
    step = Placed(name, Step.model_validate(spec), "The round", table=data)
    return Item(step, "Round", is_round=True, truth=truth)
