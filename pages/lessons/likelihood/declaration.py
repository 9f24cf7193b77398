"""What /likelihood is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View, to_views
from pages.pictures.settings import BEST, PLAY, VIEW

from . import guided, settings, views

LESSON = Lesson(
    __package__,
    path="likelihood",
    title="Likelihood",
    summary="Where squared error comes from",
    question="Which line makes the data most likely?",
    group="Find the best fit",
    views={
        "bells": View("Bells", views.bells, "Drag the line to make the sticks tall. Tap a point."),
        "sigma": View(
            "The best σ",
            views.sigma,
            "Slide σ until the log-likelihood peaks.",
            question="How wide should the bells be?",
        ),
        "loss": View(
            "And the MSE",
            views.loss,
            "Slide σ. Does the lowest point move sideways?",
            question="Is the likeliest line the least-squares line?",
        ),
        "learn": View(
            "Learn both",
            views.learning,
            "Guess where σ will end, and press Play.",
            question="Can descent learn σ as well as the line?",
        ),
        **guided.VIEWS,
    },
    own=settings,
    reveals=[{BEST: True}, *to_views("sigma", "loss"), {VIEW: "learn", PLAY: True}],
)
