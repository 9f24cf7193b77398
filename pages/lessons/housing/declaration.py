"""What /housing is called, and the views and settings that it has."""

from functools import partial

from pages.pictures.lesson import Lesson, View, to_views

from . import settings
from .views import errors, for_steps, prediction, weights

_for_steps = partial(View, "The housing model", facts=for_steps.facts, like="weights")

LESSON = Lesson(
    __package__,
    path="housing",
    title="Reading weights",
    summary="California house values, in dollars",
    question="What do the weights say?",
    group="Judge a model",
    views={
        "weights": View(
            "Weights",
            weights.weights,
            "Pick a feature to read its weight. Then compare them per standard deviation.",
        ),
        "errors": View(
            "Train and test",
            errors.errors,
            "Compare the model with guessing the mean, on rows that it never saw.",
            question="How far off is it on new rows?",
        ),
        "example": View(
            "One prediction",
            prediction.prediction,
            "Change one feature, and watch its bar move the prediction.",
            question="Where does a prediction come from?",
        ),
        "map": View(
            "Map",
            errors.residual_map,
            "Find where the model is too low, then look for a feature that fixes it.",
            question="Where does the model go wrong?",
        ),
        "split": _for_steps(for_steps.split, like="errors"),
        "misses": _for_steps(for_steps.misses, like="errors"),
        "scores": _for_steps(for_steps.against_the_mean, like="errors"),
        "sum": _for_steps(for_steps.terms, like="example"),
        "slope": _for_steps(for_steps.one_slope),
        "bars": _for_steps(for_steps.all_bars),
        "bars-in-dollars": _for_steps(partial(for_steps.all_bars, in_dollars=True)),
        "company": _for_steps(for_steps.company),
        "spreads": _for_steps(for_steps.spreads),
        "two": _for_steps(for_steps.two_districts, facts=for_steps.two_facts),
    },
    own=settings,
    reveals=[{settings.PER: "sd"}, *to_views("errors", "example", "map")],
)
