"""What /matrix is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import settings

LESSON = Lesson(
    __package__,
    path="matrix",
    title="Many features",
    summary="From a line to ŷ = Xw + b",
    question="What if there is more than one feature?",
    group="Find the best fit",
    views={
        "plane": View("A plane"),
        "equations": View("Equations"),
        "product": View("ŷ = Xw + b"),
        "shapes": View("Shapes"),
    },
    own=settings,
)
