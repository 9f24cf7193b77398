"""What /normal-equation is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import settings

LESSON = Lesson(
    __package__,
    path="normal-equation",
    title="Normal equation",
    summary="Solve for the best line, then break the solver",
    question="Can one formula give the best line?",
    group="Find the best fit",
    views={
        "steps": View("Step by step"),
        "solvers": View("Four solvers"),
        "break": View("Break it"),
    },
    own=settings,
)
