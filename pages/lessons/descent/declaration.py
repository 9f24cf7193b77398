"""What /descent is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View, to_views
from pages.pictures.settings import PLAY

from . import guided, scaling, settings, views

LESSON = Lesson(
    __package__,
    path="descent",
    title="Gradient descent",
    summary="Walk downhill to the same line",
    question="How does a computer find the best line?",
    group="Find the best fit",
    views={
        "run": View(
            "Watch it learn",
            views.run,
            "Guess the path to the green dot, and press Play. Then raise the rate.",
        ),
        "surface": View(
            "The bowl",
            views.surface,
            "Press Play, and drag the bowl to turn it.",
        ),
        "scaling": View(
            "Scaling",
            scaling.race,
            "Slide the steps. Do the raw features ever catch up?",
            question="Why standardise the features first?",
        ),
        **guided.VIEWS,
    },
    own=settings,
    reveals=[{PLAY: True}, *to_views("surface", "scaling")],
)
