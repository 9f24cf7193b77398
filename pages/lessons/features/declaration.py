"""What /features is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import settings

LESSON = Lesson(
    __package__,
    path="features",
    title="Curves from features",
    summary="Bend the line, and overfit it",
    question="Can linear regression fit a curve?",
    group="Judge a model",
    views={
        "fit": View("The fit"),
        "pieces": View("Its pieces"),
        "test": View("Train and test"),
        "co2": View("Mauna Loa CO₂"),
    },
    own=settings,
)
