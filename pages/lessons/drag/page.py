"""Fit a line by hand, and see what RMSE and MAE measure."""

import secrets

import streamlit as st

import core
from pages.lessons.drag import views
from pages.lessons.drag.settings import MAP, MARKS
from pages.pictures import scene, settings
from pages.shell import controls, data_controls, page, session


def challenge() -> None:
    session.use_simulated()
    session.put(settings.CHALLENGE, secrets.randbelow(1_000_000))
    session.clear(settings.BEST, MAP)


def add_outlier() -> None:
    now = session.given()
    session.set_points(*views.with_outlier(now.pair, now.original))


given, view = page.begin()
picture, panel = page.stage()

with panel:
    if view == "points":
        st.button("Add an outlier", on_click=add_outlier, disabled=given.pair.n >= scene.MOST_SENT)
    controls.toggle("Show the best line", settings.BEST)
    controls.buttons("Show the misses as", MARKS)
    controls.toggle("Show the loss map", MAP)
    data_controls.feature_menu()
    if view == "line" and not given.is_real:
        st.button("Challenge: new hidden line", on_click=challenge)
    if section := page.more("Type the line"):
        digits = scene.digits(*scene.ranges(given.original))
        steps = [10.0 ** (2 - digits[name]) for name in ("bias", "weight")]
        with section, page.side_by_side("typed"):
            controls.typed("Bias b", settings.LINE_BIAS, given.line[0], step=steps[0])
            controls.typed("Weight w", settings.LINE_WEIGHT, given.line[1], step=steps[1])
    data_controls.folded()

with picture:
    page.show()

page.end(
    [
        "Drag an end to tilt the line and the middle to shift it. Or press Tab until a handle has "
        "the focus, and use the arrow keys (with Shift for long steps).",
        "Show the squares, and tap the point that costs the most. Then merge them into the "
        "average square: its side is the RMSE.",
        "Show the best line, then move the points and add an outlier. Which grows more, RMSE or "
        "MAE? By keyboard, Enter picks the next point, the arrows move it and Delete removes it.",
    ],
    r"""
    For row $i$ the line predicts $\hat y^{(i)} = w x^{(i)} + b$, and misses by the **residual**
    $y^{(i)} - \hat y^{(i)}$.

    $$\text{MSE} = \frac1n \sum_{i=1}^n \left(y^{(i)} - \hat y^{(i)}\right)^2$$

    $$\text{RMSE} = \sqrt{\text{MSE}}$$

    $$\text{MAE} = \frac1n \sum_{i=1}^n \left|y^{(i)} - \hat y^{(i)}\right|$$

    RMSE and MAE are in the units of $y$. They are equal when every miss is the same size, and
    otherwise RMSE is the larger: by about a quarter for bell-shaped noise, and by more when a few
    large misses dominate. Prefer RMSE when one large miss is worse than several small ones, and MAE
    when each unit of error costs the same.

    "Best" here means the smallest RMSE: the **least-squares** line. Another line may have a
    smaller MAE.

    Every line is one point $(b, w)$ on the loss map. Lines on the same ring have the same RMSE.
    """,
    [core.mse, core.rmse, core.mae],
)
