"""What /drag is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View
from pages.pictures.settings import BEST, VIEW

from . import examples, layers, settings, views
from .settings import MAP, MARKS

LESSON = Lesson(
    __package__,
    path="drag",
    title="Drag a line",
    summary="Fit by hand and measure the error",
    question="Which line fits best?",
    group="Start",
    views={
        "line": View(
            "Move the line",
            views.line,
            "Drag the line to make its RMSE, the size of a typical miss, as small as you can.",
            facts=layers.facts,
        ),
        "points": View(
            "Move the points",
            views.points,
            "Tap a point and drag it, or tap an empty spot to add one. What does the best line do?",
        ),
        "by-eye": View("By eye", layers.by_eye, facts=layers.facts, like="line"),
        "round": View("A class round", layers.class_round, like="line"),
        "misses": View("The misses", layers.misses, facts=layers.facts, like="line"),
        "lit": View("One miss lit", layers.lit, facts=layers.facts, like="line"),
        "tapped": View("One miss", layers.tapped, facts=layers.facts, like="line"),
        "average": View("Average square", layers.average_square, facts=layers.facts, like="line"),
        "scored": View("The RMSE", layers.scored, facts=layers.facts, like="line"),
        "one-house": View("One house", examples.one_house, facts=layers.facts, like="line"),
        "three": View("Three misses", examples.three, facts=examples.three_facts, like="line"),
        "cancelling": View(
            "Misses that cancel", examples.cancelling, facts=examples.cancelling_facts, like="line"
        ),
        "one-large": View(
            "One large miss", examples.one_large, facts=examples.one_large_facts, like="line"
        ),
        "two-lines": View(
            "Two lines", examples.two_lines, facts=examples.two_lines_facts, like="line"
        ),
    },
    own=settings,
    reveals=[{MARKS: "squares"}, {MAP: True}, {BEST: True}, {VIEW: "points", MAP: False}],
)
