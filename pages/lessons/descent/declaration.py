"""What /descent is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import settings

LESSON = Lesson(
    __package__,
    path="descent",
    title="Gradient descent",
    summary="Walk downhill to the same line",
    question="How does a computer find the best line?",
    group="Find the best fit",
    views={
        "run": View("Watch it learn"),
        "surface": View("The bowl in 3-D"),
        "scaling": View("Raw or standardised"),
    },
    own=settings,
)
