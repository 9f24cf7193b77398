"""Read the weights of a model with several features, in their own units."""

import numpy as np

import core
from data import bundled
from data.dataset import Dataset, remembered
from data.text import number
from pages.common import (
    controls,
    current,
    explain,
    lesson,
    notebooks,
    settings,
    shared_data,
    tables,
)
from pages.figures import weights
from pages.pictures.markup import plain
from pages.views import one_prediction, weight_notes

own = current.is_real()
model = shared_data.held_out(current.data()) if own else current.housing()
train, test, amount = model.train, model.test, model.train.target.amount


def scores(rows: Dataset, predicted: core.Vector) -> list[str]:
    r_squared = core.r_squared(rows.y, predicted)
    errors = [amount(metric(rows.y, predicted)) for metric in (core.rmse, core.mae)]
    return [*errors, "undefined: y never varies" if r_squared is None else number(r_squared, 3)]


@remembered
def score_table(train: Dataset) -> dict[str, list[str]]:
    return {
        f"Model, {train.n:,} training rows": scores(train, train.predicted),
        f"Model, {test.n:,} test rows": scores(test, train.fit.predict(test.X)),
        "Training mean, test rows": scores(test, np.full(test.n, train.y.mean())),
    }


def headline() -> None:
    _, tested, by_mean = score_table(train).values()
    lesson.numbers(
        {"Test RMSE": tested[0], "Guessing the mean": by_mean[0], "Test R²": tested[2]},
        best="Test RMSE",
    )


def weight_bars() -> None:
    headline()
    if not train.features:
        lesson.flag(
            f"No features are chosen, so the model predicts the mean for every {train.row}."
        )
        lesson.say(weight_notes.bias(train))
        return
    names, per_unit = [each.name for each in train.features], train.theta[1:]
    with lesson.side_by_side():
        for title, values in (
            ("weight per unit", per_unit),
            ("weight per SD", per_unit * train.factor.feature_sds),
        ):
            figure = weights.bars(names, values, [amount(each) for each in values], title)
            size: lesson.Size = "half" if len(names) <= 4 and not settings.PRESENT.get() else "full"
            lesson.chart(figure, f"Bars of each feature's {title}", size, title)
    lesson.say(weight_notes.sentences(train))
    lesson.say(weight_notes.sign_flip(train))
    lesson.say(
        "Raw weights have different units, so the longest bar need not matter most. Per standard "
        "deviation (SD) they are comparable, but features that move together can inflate each "
        "other's bars. Neither chart shows what causes what."
    )


def errors() -> None:
    rows = [[name, *values] for name, values in score_table(train).items()]
    tables.table("Errors of the model and of the mean", ["Predictions", "RMSE", "MAE", "R²"], rows)
    predicted = train.fit.predict(test.X[test.drawn])
    figure = weights.predicted_against_actual(test.y[test.drawn], predicted, test.target.label)
    lesson.chart(figure, "Actual against predicted values of the test rows", "tall")
    lesson.say(
        "The test rows took no part in the fit, so they show how it does on new data.",
        test.sample_note,
    )


def residual_map() -> None:
    if settings.DATA.get() not in ("simulated", "housing"):
        lesson.flag(
            "The map is for the California housing data. Go back to simulated data to see it."
        )
        return
    headline()
    places = bundled.load("housing")[["longitude", "latitude"]].to_numpy()
    where = places[np.append(train.rows, test.rows) - 1]
    misses = np.append(train.y - train.predicted, test.y - train.fit.predict(test.X))
    lesson.chart(
        weights.residual_map(where[:, 0], where[:, 1], misses),
        "Mean residual across California",
        "map",
    )
    lesson.say(
        "Each square averages the residuals of its districts. Gold is above the prediction and "
        "purple below it. Patches of one colour mean that place holds something the model misses."
    )


view = lesson.begin(
    "What do the weights say?" if own else "What do the weights say about house values?",
    {"weights": "Weights", "errors": "Train and test", "example": "One prediction", "map": "Map"},
)
picture, panel = stage = lesson.stage()

if view == "example":
    one_prediction.show(model, stage)
else:
    with picture:
        {"weights": weight_bars, "errors": errors, "map": residual_map}[view]()
if not train.fit.unique:
    with picture:
        lesson.flag(explain.not_unique(train))
with panel:
    if not own and view != "example":
        controls.names("Features", settings.HOUSING)
    about = (
        f"{plain(train.title)}, with the features chosen on the page “Your data”."
        if own
        else "Each row is a California census district of 1990, not one house."
    )
    split = f"The model learns from {train.n:,} rows and is tested on the other {test.n:,}."
    lesson.say(about, split, *map(plain, train.notes))

lesson.end(
    [
        "Guess first: which feature has the longest bar per standard deviation?",
        "Change the features on the page “Your data”. Does any weight change its sign?"
        if own
        else "Leave only population. Add the other two back, then households. Follow its sign.",
        "Under “One prediction”, raise a feature by 1. By how much does the prediction move?",
    ],
    r"""
    $$\hat y = b + w_1 x_1 + \dots + w_d x_d$$

    $w_j$ is the difference in $\hat y$ between two rows that differ by 1 in $x_j$ and in nothing
    else. The weight per standard deviation is $w_j \cdot \text{sd}(x_j)$.

    A category becomes one 0/1 column for each level except the **baseline**, which the bias covers.

    $$R^2 = 1 - \frac{\sum (y_i - \hat y_i)^2}{\sum (y_i - \bar y)^2}$$

    On test rows $\bar y$ is the test rows' own mean, so $R^2$ can fall below 0 there.
    """,
    [core.split, core.fill_missing, core.r_squared],
    notebooks.housing(model),
)
