"""What /drag is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View
from pages.pictures.settings import BEST, VIEW

from . import settings, views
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
        ),
        "points": View(
            "Move the points",
            views.points,
            "Tap a point and drag it, or tap an empty spot to add one. What does the best line do?",
        ),
    },
    own=settings,
    reveals=[{MARKS: "squares"}, {MAP: True}, {BEST: True}, {VIEW: "points", MAP: False}],
)
