"""The lessons in teaching order, and what each press of a clicker reveals in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from . import settings as s

Reveal = Mapping[Any, object]  # From a setting to the value that it takes.


@dataclass(frozen=True)
class Lesson:
    path: str
    title: str
    summary: str
    reveals: Sequence[Reveal] = ()

    @property
    def script(self) -> str:
        return f"pages/{SCRIPTS.get(self.path, self.path.replace('-', '_'))}.py"


def views(*names: str) -> list[Reveal]:
    return [{s.VIEW: name} for name in names]


SCRIPTS = {"": "home", "class": "class_round"}

LESSONS = (
    Lesson("", "What is regression?", "Predict a number", views("relations")),
    Lesson("simulate", "Simulate data", "Hide a line in noise", views("samples", "predict")),
    Lesson(
        "drag",
        "Drag a line",
        "Fit by hand and measure the error",
        [{s.MARKS: "squares"}, {s.MAP: True}, {s.BEST: True}, {s.VIEW: "points", s.MAP: False}],
    ),
    Lesson(
        "matrix",
        "Many features",
        "From a line to ŷ = Xw + b",
        [{s.BEST: True}, *views("equations", "product", "shapes")],
    ),
    Lesson(
        "normal-equation",
        "Normal equation",
        "Solve for the best line, then break the solver",
        [*({s.STAGE: stage} for stage in list(s.STAGE.labels)[1:]), *views("solvers", "break")],
    ),
    Lesson(
        "descent",
        "Gradient descent",
        "Walk downhill to the same line",
        [{s.PLAY: True}, *views("surface", "scaling")],
    ),
    Lesson(
        "likelihood",
        "Likelihood",
        "Where squared error comes from",
        [{s.BEST: True}, *views("sigma", "loss"), {s.VIEW: "learn", s.PLAY: True}],
    ),
    Lesson(
        "features",
        "Curves from features",
        "Bend the line, and overfit it",
        [
            *views("pieces", "test", "co2"),
            {s.CO2_MODEL: "quadratic"},
            {s.CO2_MODEL: "seasons"},
        ],
    ),
    Lesson(
        "housing",
        "Reading weights",
        "California house values, in dollars",
        views("errors", "example", "map"),
    ),
    Lesson(
        "residuals",
        "Residuals",
        "See what a model missed",
        views("feature", "histogram", "qq", "leverage"),
    ),
    Lesson(
        "inference",
        "Inference",
        "How sure the fit can be",
        views("r2", "bands", "samples", "junk"),
    ),
    Lesson("your-data", "Your data", "Run every lesson on your own table"),
    Lesson("practice", "Practice", "Exercises with fresh numbers"),
    Lesson("class", "Class round", "Everyone fits the same data"),
)

BY_PATH = {lesson.path: lesson for lesson in LESSONS}


def neighbour(lesson: Lesson, way: int) -> Lesson | None:
    """The next lesson (way = 1) or the previous (−1), if there is one."""
    place = LESSONS.index(lesson) + way
    return LESSONS[place] if 0 <= place < len(LESSONS) else None
