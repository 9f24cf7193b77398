"""What /residuals is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import settings

LESSON = Lesson(
    __package__,
    path="residuals",
    title="Residuals",
    summary="See what a model missed",
    question="What did the model miss?",
    group="Judge a model",
    views={
        "fitted": View("Against the fit"),
        "feature": View("Against a feature"),
        "histogram": View("Histogram"),
        "qq": View("Q-Q plot"),
        "leverage": View("Leverage"),
    },
    own=settings,
)
