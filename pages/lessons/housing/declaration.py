"""What /housing is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import settings

LESSON = Lesson(
    __package__,
    path="housing",
    title="Reading weights",
    summary="California house values, in dollars",
    question="What do the weights say?",
    group="Judge a model",
    views={
        "weights": View("Weights"),
        "errors": View("Train and test"),
        "example": View("One prediction"),
        "map": View("Map"),
    },
    own=settings,
)
