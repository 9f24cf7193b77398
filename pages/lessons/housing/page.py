"""Read the weights of a model with several features, in their own units."""

from typing import Any

import core
from data.text import short
from pages.lessons.housing import settings as own
from pages.lessons.housing.views import prediction
from pages.lessons.housing.views.model import focus_of, model_of
from pages.pictures import settings
from pages.pictures.link import Setting, Values
from pages.pictures.markup import plain
from pages.pictures.stops import round_stops
from pages.shell import controls, page, session

UNEDITED: dict[Setting[Any], Any] = {own.EDITED: (), own.FOCUS_VALUE: None}
FIT = """
    model = LinearRegression()
    model.tol = 1e-13  # or it may drop features with small values
    model.fit(X_train, y_train)
    model.intercept_, model.coef_  # the bias and the weights
"""

given, view = page.begin()
picture, panel = page.stage()
model, focus = model_of(given), focus_of(given)
train, test = model.train, model.test
names: dict[int | None, str] = {j: each.name for j, each in enumerate(train.features, 1)}


def refocus(feature: int | None) -> None:
    """Turn to another feature, and keep what was done to the last one."""
    now = session.given()
    if now[own.FOCUS_VALUE] is not None:
        session.change(UNEDITED | {own.EDITED: tuple(prediction.row_of(now).tolist())})
    session.put(own.FOCUS, feature)


def feature_menu(label: str) -> None:
    if len(names) > 1:
        controls.menu(label, own.FOCUS, {focus + 1: names[focus + 1], **names}, refocus)


def edit_the_row() -> None:
    feature, row = train.features[focus], prediction.row_of(given)
    if feature.level is None:
        stops, write = round_stops(prediction.travel(train, focus)), short
    else:
        stops, write = [0, 1], lambda value: "yes" if value else "no"
    pinned: Values = {own.FOCUS: focus + 1}
    controls.slider(feature.label, own.FOCUS_VALUE, stops, float(row[focus]), write, pinned)
    feature_menu("Feature to change")
    with page.row():
        following = (prediction.example_of(given) + 1) % test.n + 1
        controls.button(f"Another {test.row}", UNEDITED | {own.EXAMPLE: following})
        if (row != test.X[prediction.example_of(given)]).any():
            controls.button("Undo my changes", UNEDITED)
    if section := page.more("Exact values"):
        with section:
            controls.typed(plain(feature.label), own.FOCUS_VALUE, float(row[focus]), step=1.0)
            controls.typed(f"Test {test.row} number", own.EXAMPLE)


with panel:
    if view == "example" and names:
        edit_the_row()
    else:
        session.clear(*UNEDITED)  # An edited row belongs to one choice of features.
        if view == "weights" and names:
            controls.buttons("Compare the weights", own.PER)
            feature_menu("Feature in focus")
        if not given.is_real:
            controls.names("Features", settings.HOUSING)
with picture:
    page.show()
    page.say(
        f"{plain(train.title)}, with the features chosen on the page “Your data”."
        if given.is_real
        else "Each row is a California census district of 1990, not one house.",
        f"The model learns from {train.n:,} rows and is tested on the other {test.n:,}.",
    )

page.end(
    {
        "weights": [
            "Change the features on the page “Your data”. Does any weight change its sign?"
            if given.is_real
            else "Leave only population. Add the other two back, then households. Follow its sign.",
            "Which bar would change if a feature were measured in other units? Under which button?",
        ],
        "errors": [
            "Change the features. Can the training RMSE rise when you add one? And the test's?"
        ],
        "example": [
            "Raise a feature by 1. By how much does the prediction move?",
            "Find values for which the prediction makes no sense.",
        ],
        "map": ["Add ocean_proximity, then longitude and latitude. Which patches fade?"],
    }[view],
    r"""
    $$\hat y = \mathbf x^\top \mathbf w + b = w_1 x_1 + \dots + w_d x_d + b$$

    $w_j$ is the difference in $\hat y$ between two rows that differ by 1 in $x_j$ and in nothing
    else. The weight per standard deviation is $w_j \cdot \text{sd}(x_j)$.

    A category becomes one 0/1 column for each level except the **baseline**, which the bias covers.

    $$R^2 = 1 - \frac{\sum_i (y^{(i)} - \hat y^{(i)})^2}{\sum_i (y^{(i)} - \bar y)^2}$$

    On test rows $\bar y$ is the test rows' own mean, so $R^2$ can fall below 0 there.
    """,
    {
        "weights": [FIT, "per_sd = model.coef_ * X_train.std(axis=0)"],
        "errors": [core.split_by_time if model.by_time else core.split, core.rmse],
        "example": [core.predict, "# scikit-learn\nmodel.predict([row])"],
        "map": [core.residuals],
    },
)
