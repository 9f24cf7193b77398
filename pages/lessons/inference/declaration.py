"""What /inference is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import settings

LESSON = Lesson(
    __package__,
    path="inference",
    title="Inference",
    summary="How sure the fit can be",
    question="How sure can we be?",
    group="Judge a model",
    views={
        "table": View("The table"),
        "r2": View("R²"),
        "bands": View("Bands"),
        "samples": View("Many samples"),
        "junk": View("Noise features"),
    },
    own=settings,
)
