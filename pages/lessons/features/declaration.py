"""What /features is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View, to_views

from . import co2, guided, settings, views

LESSON = Lesson(
    __package__,
    path="features",
    title="Curves from features",
    summary="Bend the line, and overfit it",
    question="Can linear regression fit a curve?",
    group="Judge a model",
    views={
        "fit": View("The fit", views.fit, "Raise the power: each one adds a column to the matrix."),
        "pieces": View("Its pieces", views.pieces, "Raise the power, and watch the pieces add up."),
        "test": View(
            "Train and test",
            views.test,
            "Raise the power. When does the test error turn upwards?",
            question="Is a higher power always better?",
        ),
        "co2": View(
            "CO₂",
            co2.series,
            "Read the residuals, guess the missing feature, and try the next model.",
            question="Which features does Mauna Loa's CO₂ need?",
        ),
        **guided.VIEWS,
    },
    own=settings,
    reveals=[
        *to_views("pieces", "test", "co2"),
        {settings.CO2_MODEL: "quadratic"},
        {settings.CO2_MODEL: "seasons"},
    ],
)
