"""What /residuals is called, and the views and settings that it has."""

from functools import partial

from pages.pictures.lesson import Lesson, View, to_views

from . import settings, views
from .facts import facts

TAP = "Tap a point, or drag a box with the mouse, to leave rows out."

LESSON = Lesson(
    __package__,
    path="residuals",
    title="Residuals",
    summary="See what a model missed",
    question="What did the model miss?",
    group="Judge a model",
    views={
        "fitted": View(
            "Against the fit", views.fitted, f"Look for a shape in the misses. {TAP}", facts=facts
        ),
        "feature": View(
            "Against a feature",
            views.feature,
            f"Look for a shape in the misses. {TAP}",
            facts=facts,
        ),
        "histogram": View(
            "Histogram",
            views.histogram,
            "Compare the misses with a bell. Are they lopsided, or do some lie far out?",
            facts=facts,
        ),
        "qq": View(
            "Q-Q plot",
            partial(views.histogram, as_quantiles=True),
            "See which points leave the dashed line.",
            facts=facts,
        ),
        "leverage": View(
            "Leverage",
            views.leverage,
            "Find the row that sways the fit most, and tap it to leave it out.",
            question="Which rows sway the fit?",
            facts=facts,
        ),
        "unread": View("", partial(views.feature, read=False), facts=facts, like="feature"),
        "fit-alone": View(
            "", partial(views.one_pane, draw=views.feature, pane=0), facts=facts, like="feature"
        ),
        "misses-alone": View(
            "", partial(views.one_pane, draw=views.fitted, pane=1), facts=facts, like="fitted"
        ),
    },
    own=settings,
    reveals=to_views("feature", "histogram", "qq", "leverage"),
)
