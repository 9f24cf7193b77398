"""What /simulate is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View, to_views

from . import settings, views

LESSON = Lesson(
    __package__,
    path="simulate",
    title="Simulate data",
    summary="Hide a line in noise",
    question="Can a fit find the true line?",
    group="Start",
    views={
        "one": View(
            "One sample",
            views.one_sample,
            "The fit sees only the points. Add **Noise**: how far does it stray from the truth?",
            facts=views.facts,
        ),
        "samples": View(
            "Many samples",
            views.many_samples,
            "Watch each fresh sample give another line. Then change **Points n**.",
        ),
        "predict": View(
            "Predict",
            views.prediction,
            "Move the prediction beyond the data. Would you still trust it?",
            facts=views.facts,
        ),
    },
    own=settings,
    reveals=to_views("samples", "predict"),
)
