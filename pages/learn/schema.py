"""Steps, chapters and lectures as they are written in a file. docs/course.md describes each key."""

import re
from typing import Annotated, Any, Final, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

FORMAT: Final = 1
MOST_FRAMES = 101
MOST_STEPS = 400
MOST_ROWS = 200
MOST_COLUMNS = 8


def _kept_backslashes(text: str) -> str:
    """In double quotes, TOML takes the start of \\frac, \\beta or \\theta for a control code."""
    if re.search(r"[\x08\x0c]|\r[a-z]|\t(?:ext|heta|imes|op)", text):
        raise ValueError("a backslash was lost. Put LaTeX in 'single quotes'")
    return text


Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
Label = Annotated[str, Field(max_length=160)]
Words = Annotated[str, Field(max_length=2000), AfterValidator(_kept_backslashes)]
Tex = Annotated[str, Field(max_length=1000), AfterValidator(_kept_backslashes)]
Amount = float | Label  # A number, or the name of a fact.
Settings = dict[str, Any]
Hidden = Literal["numbers", "verdict", "cautions", "notes"]


class StepError(ValueError):
    """A mistake in a steps file or a lecture file. The message says where it is."""


class UnfairError(StepError):
    """These numbers make a poor question, and others may not."""


class Written(BaseModel):
    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, populate_by_name=True, serialize_by_alias=True
    )

    def stated(self, *names: str) -> list[str]:
        return [name for name in names if getattr(self, name) not in (None, [], "")]

    def at_most_one(self, *names: str) -> None:
        if len(stated := self.stated(*names)) > 1:
            raise ValueError(f"use only one of {' and '.join(stated)}")


class Stops(Written):
    """A setting, and the values that a control can give it."""

    setting: Label
    label: Label = ""
    values: list[float] = Field(default=[], max_length=MOST_FRAMES)
    format: Label = "short"


class Slider(Stops):
    low: float | None = Field(default=None, alias="from")
    to: float | None = None
    by: float | None = Field(default=None, gt=0)

    @property
    def stops(self) -> list[float]:
        if self.low is None or self.to is None or self.by is None:
            return self.values
        count = int(min(max((self.to - self.low) / self.by + 1e-9, -1), MOST_FRAMES)) + 1
        return [round(self.low + self.by * each, 12) for each in range(count)]

    @model_validator(mode="after")
    def _has_stops(self) -> Self:
        if not 2 <= len(self.stops) <= MOST_FRAMES:
            raise ValueError(f"needs 2 to {MOST_FRAMES} stops: give values, or from, to and by")
        return self


class Change(Written):
    """What a press changes."""

    view: Label = ""
    set: Settings = {}
    say: Words = ""


class Button(Change):
    label: Label


class Line(Change):
    tex: Tex
    alt: Words = ""


class Done(Written):
    when: Label
    say: Words
    within: float = Field(default=0.03, gt=0)


class Shown(Change):
    """What is on the screen, and its control."""

    formula: Tex | Annotated[list[Tex], Field(max_length=12)] = []
    code: Words = ""
    hide: list[Hidden] = []
    done: Done | None = None
    slider: Slider | None = None
    tap: Stops | None = None
    buttons: list[Button] = Field(default=[], max_length=6)

    @model_validator(mode="after")
    def _one_control(self) -> Self:
        self.at_most_one("slider", "tap", "buttons")
        return self


class Option(Written):
    text: Words
    right: bool | Label = False
    mistake: Label = ""
    reply: Words = ""


class Slip(Written):
    number: Amount
    mistake: Label = ""
    reply: Words = ""


class Ask(Written):
    choices: list[Option] = Field(default=[], max_length=20)
    ordered: bool = False

    number: Amount | None = None
    decimals: int | None = Field(default=None, ge=-9, le=9)
    within: float | None = Field(default=None, gt=0)
    between: tuple[Amount, Amount] | None = None
    wrong: list[Slip] = Field(default=[], max_length=12)
    label: Label = ""
    unit: Label = ""
    at: Amount | None = None
    using: Literal["control"] | None = None
    blind: bool = False

    line: float | None = Field(default=None, gt=0)

    reply: Words = ""
    hint: Words = ""
    too_low: Words = ""
    too_high: Words = ""
    too_steep: Words = ""
    too_flat: Words = ""

    @property
    def kind(self) -> str:
        return "choice" if self.choices else "number" if self.line is None else "line"

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if len(self.stated("choices", "number", "line")) != 1:
            raise ValueError("needs exactly one of choices, number and line")
        if len(self.choices) == 1:
            raise ValueError("needs at least two choices")
        self.at_most_one("decimals", "within", "between")
        if self.kind == "number" and not self.stated("decimals", "within", "between", "using"):
            raise ValueError("a number needs one of decimals, within and between")
        return self


class Step(Shown):
    use: Id | None = None
    id: Id | None = None
    title: Label = ""
    table: Label = ""
    keep_line: bool = False
    line: list[Line] = Field(default=[], max_length=16)
    ask: Ask | None = None
    after: Shown | None = None
    vary: Literal[False] | Label | list[Settings] | None = None
    fair: Label = ""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        self.at_most_one("slider", "tap", "buttons", "line")
        if self.use and self.model_dump(exclude_defaults=True) != {"use": self.use}:
            raise ValueError("a step with use takes no other key")
        if not self.stated("use", "say", "view", "formula", "code", "line"):
            raise ValueError("needs something to show: say, view, formula, code or line")
        if re.fullmatch(r"results|set-\d+", self.id or ""):
            raise ValueError(f"the id {self.id} names another screen of the course")
        if self.after and not self.ask:
            raise ValueError("after needs a question: add ask")
        if self.ask and self.ask.using and not (self.slider or self.tap):
            raise ValueError('using = "control" needs a slider or a tap')
        return self


class Chapter(Written):
    use: Id | None = None
    id: Id | None = None
    title: Label = ""
    summary: Label = ""
    optional: bool = False
    set: Settings = {}
    step: list[Step] = Field(default=[], max_length=MOST_STEPS)

    @model_validator(mode="after")
    def _used_or_written(self) -> Self:
        self.at_most_one("use", "step")
        return self


class Table(Written):
    columns: list[Label] = Field(min_length=2, max_length=MOST_COLUMNS)
    rows: list[list[float]] = Field(min_length=2, max_length=MOST_ROWS)

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.columns):
                raise ValueError(f"row {number} has {len(row)} numbers, not {len(self.columns)}")
        return self


class StepsFile(Written):
    chapter: list[Chapter] = Field(default=[], max_length=60)


class LectureFile(StepsFile):
    format: Literal[1]
    title: Label
    tables: dict[str, Table] = Field(default={}, max_length=20)
