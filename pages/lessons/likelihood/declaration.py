"""What /likelihood is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import settings

LESSON = Lesson(
    __package__,
    path="likelihood",
    title="Likelihood",
    summary="Where squared error comes from",
    question="Which line makes the data most likely?",
    group="Find the best fit",
    views={
        "bells": View("Bells"),
        "sigma": View("The best σ"),
        "loss": View("Likelihood and MSE"),
        "learn": View("Learn both"),
    },
    own=settings,
)
