"""What /practice is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import settings

LESSON = Lesson(
    __package__,
    path="practice",
    title="Practice",
    summary="Exercises with fresh numbers",
    question="Practice",
    group="Tools",
    views={
        "errors": View("errors"),
        "line": View("line"),
        "step": View("step"),
        "rate": View("rate"),
        "weights": View("weights"),
        "diagnose": View("diagnose"),
        "lineup": View("lineup"),
        "degree": View("degree"),
    },
    own=settings,
)
