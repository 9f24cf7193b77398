"""What /drag is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import settings

LESSON = Lesson(
    __package__,
    path="drag",
    title="Drag a line",
    summary="Fit by hand and measure the error",
    question="Which line fits best?",
    group="Start",
    views={
        "line": View("Move the line"),
        "points": View("Move the points"),
    },
    own=settings,
)
