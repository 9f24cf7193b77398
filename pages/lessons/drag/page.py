"""Fit a line by hand, and see what RMSE and MAE measure."""

import secrets

import numpy as np
import streamlit as st

import core
from data.text import equation, number, percent
from pages.common import controls, current, data_controls, lesson, notebooks, settings
from pages.pictures.markup import plain
from pages.widgets import scene
from pages.widgets.drag import drag_line

data, original = current.pair(), current.unedited_pair()
bias, weight = line = current.line(data)
predicted = bias + weight * data.x
rmse, mae = core.rmse(data.y, predicted), core.mae(data.y, predicted)
perfect = not data.cleaned(rmse)
can_edit = data.n <= scene.MOST_SENT


def challenge() -> None:
    current.use_simulated()
    settings.CHALLENGE.set(secrets.randbelow(1_000_000))
    settings.BEST.clear()
    settings.MAP.clear()


def add_outlier() -> None:
    """At the right, where it has most pull, and in the corner further from the best line."""
    (left, right), (bottom, top) = scene.ranges(original)
    x = right - 0.04 * (right - left)
    share = 0.04 if data.fit.predict([x])[0] > (bottom + top) / 2 else 0.96
    current.set_points(np.append(data.x, x), np.append(data.y, bottom + share * (top - bottom)))


def how_close() -> str:
    if not settings.BEST.get():
        return "Make the RMSE as small as you can, then show the best line."
    best = f"The best line, ŷ = {equation(*data.theta)}, has RMSE **{number(data.fit.rmse)}**."
    if perfect or number(rmse) == number(data.fit.rmse):
        return f"{best} Yours matches that."
    share = "" if data.fit.exact else f" ({percent(rmse / data.fit.rmse - 1, 1)})"
    return f"{best} Yours is {number(rmse - data.fit.rmse)}{share} higher."


def rmse_against_mae() -> str:
    if perfect:
        return "Your line passes through every point, so RMSE and MAE are both 0."
    return (
        f"Your RMSE is {number(rmse / mae, 2)} times your MAE. The two are equal when every miss "
        "is the same size, and bell-shaped noise gives about 1.25; a much wider gap means that a "
        "few large misses dominate. Prefer **RMSE** when one large miss is worse than several "
        "small ones, and **MAE** when each unit of error costs the same or outliers should count "
        "for less."
    )


def effect_of_edits() -> str:
    if not data.edited:
        return "Drag a point, click an empty spot to add one, or double-click one to remove it."
    if not settings.BEST.get():
        return "Guess how your edits have moved the best line, then show it."
    before = original.fit.rmse, core.mae(original.y, original.predicted)
    after = data.fit.rmse, core.mae(data.y, data.predicted)
    return (
        f"Your edits took the best line's weight from {number(original.theta[1])} to "
        f"{number(data.theta[1])}, its RMSE from {number(before[0])} to **{number(after[0])}** "
        f"and its MAE from {number(before[1])} to **{number(after[1])}**. They do not travel with "
        "a link."
    )


view = lesson.begin("Which line fits best?", {"line": "Move the line", "points": "Move the points"})
picture, panel = lesson.stage()
editing = view == "points" and can_edit

with panel:
    data_controls.feature_menu()
    marks = controls.buttons("Show the misses as", settings.MARKS)
    show_map = controls.toggle("Show the loss map", settings.MAP)
    show_best = controls.toggle("Show the best line", settings.BEST)
    if editing:
        st.button("Add an outlier", on_click=add_outlier, disabled=data.n >= scene.MOST_SENT)
        st.button("Restore the points", on_click=current.restore_points, disabled=not data.edited)
    else:
        with lesson.side_by_side("typed"):
            digits = scene.digits(*scene.ranges(original))
            controls.typed("Bias b", settings.LINE_BIAS, bias, step=10.0 ** (2 - digits["bias"]))
            step = 10.0 ** (2 - digits["weight"])
            controls.typed("Weight w", settings.LINE_WEIGHT, weight, step=step)
        if not current.is_real():
            st.button("Challenge: new hidden line", on_click=challenge)
    data_controls.folded()

with picture:
    hidden = data.recipe if data.title == current.CHALLENGE_TITLE and show_best else None
    drag_line(
        data,
        line,
        current.set_line,
        key="drag",
        marks=marks,
        show_map=show_map,
        show_best=show_best,
        truth=(hidden.bias, hidden.weight) if hidden else None,
        on_points=current.set_points if editing else None,
        axes_of=original,
    )
    if view == "points" and not can_edit:
        lesson.flag(f"Points can be moved in data of up to {scene.MOST_SENT:,} rows.")
    if not data.fit.unique:
        lesson.flag(
            f"Every point has the same {plain(data.features[0].name)}, so no slope is best: all "
            "lines through the points' mean tie. The level one stands for them."
        )
    lesson.say(
        effect_of_edits() if editing else how_close(),
        f"The hidden line was y = {equation(hidden.bias, hidden.weight)}." if hidden else "",
    )

lesson.say(rmse_against_mae())
lesson.end(
    [
        "Drag an end to tilt the line and the middle to shift it. Or press Tab until a handle has "
        "the focus, and use the arrow keys (with Shift for long steps).",
        "Show the squares. RMSE is the side of the *average* square. Which points cost the most?",
        "Show the best line, then move the points and add an outlier. Which grows more, RMSE or "
        "MAE? By keyboard, Enter picks the next point, the arrows move it and Delete removes it.",
    ],
    r"""
    The line predicts $\hat y_i = b + w x_i$ and misses by the **residual** $y_i - \hat y_i$.

    $$\text{MSE} = \frac1n \sum_i (y_i - \hat y_i)^2$$

    $$\text{RMSE} = \sqrt{\text{MSE}}$$

    $$\text{MAE} = \frac1n \sum_i |y_i - \hat y_i|$$

    RMSE and MAE are in the units of $y$, and RMSE is never the smaller. "Best" here means the
    smallest RMSE: the **least-squares** line. Another line may have a smaller MAE.

    Every line is one point $(b, w)$ on the loss map. Lines on the same ring have the same RMSE.
    """,
    [core.residuals, core.mse, core.rmse, core.mae],
    notebooks.drag(data, line),
)
