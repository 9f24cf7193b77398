"""Solve for the best line in one go, and find out when that formula fails."""

import numpy as np

import core
from data.text import equation, number, short
from pages.common import controls, current, data_controls, lesson, notebooks, pictures, settings
from pages.figures import base, lines
from pages.views import breaking, solving

HANDOUT_XS = [[0.6], [0.9], [1.3]]

view = lesson.begin(
    "Can one formula give the best line?",
    {"steps": "Step by step", "solvers": "Four solvers", "break": "Break it"},
)
picture, panel = stage = lesson.stage()
data = current.data()
new_rows = np.array(HANDOUT_XS) if data.recipe else data.X[:3]
predictions = data.fit.predict(new_rows)


def result(solved: bool) -> None:
    """The data with, once solved, the line and its predictions."""
    single = len(data.features) == 1
    places = [
        f"at x = {short(row[0])}" if single else f"for row {n}"
        for row, n in zip(new_rows, np.resize(data.rows[:3], len(new_rows)), strict=True)
    ]
    if solved:
        with panel if view == "steps" else picture:
            lesson.numbers(
                {f"ŷ {place}": number(y) for place, y in zip(places, predictions, strict=True)}
            )
    if single:
        span = base.padded(data.x, new_rows)
        over = [
            lines.straight(span, data.theta[0], data.theta[1], ""),
            lines.marker(new_rows[:, 0], predictions, ""),
        ]
        heights = base.padded(data.y, predictions)
        figure = pictures.scatter(data, over if solved else [], span, heights, name="")
        lesson.chart(
            figure,
            f"The data{' and the best line' * solved}",
            "half",
        )
    if single and not solved:
        ends = ", ".join(
            f"{number(y)} {place}" for place, y in zip(places, predictions, strict=True)
        )
        lesson.say(f"The last stage gives ŷ = {equation(*data.theta)}, which predicts {ends}.")
    lesson.say(data.sample_note if single else "")


if view == "break":
    data = breaking.show(current.pair(), stage)
    new_rows = data.X[:3]
else:
    with panel:
        if view == "steps":
            lesson.numbers({"The normal equation": "θ = (XᵀX)⁻¹Xᵀy"})
            name = controls.buttons("Step through it", settings.STAGE)
        if data_controls.is_adjustable():
            data_controls.size()
    with picture:
        solving.stage(data, name) if view == "steps" else solving.compare(data)
        result(view == "solvers" or name == "weights")
with panel:
    data_controls.folded(*([] if view == "break" else [data_controls.size]))

lesson.end(
    [
        "Set n to 3 and work out XᵀX on paper before you open that stage.",
        "Go up to 5,000 points. Guess first: how big is XᵀX then?",
        "Under “Break it”, make the features more alike. Which suffers first, weights or RMSE?",
    ],
    r"""
    With a column of ones in $X$ and $\theta = (b, w_1, \dots, w_d)$:

    $$\text{MSE}(\theta) = \frac1n (X\theta - y)^\top (X\theta - y)$$

    This is a bowl, so it is lowest where its gradient is 0:

    $$\frac2n X^\top (X\theta - y) = 0$$

    $$X^\top X \, \theta = X^\top y$$

    If no column of $X$ can be made from the others, $X^\top X$ has an inverse, and

    $$\theta = (X^\top X)^{-1} X^\top y$$

    A larger number has a larger square root, so MSE and RMSE put all lines in the same order
    and share their minimum. MSE is just easier to differentiate.

    The **condition number** of $X^\top X$ is the bowl's steepest curvature over its gentlest.
    QR and the singular value decomposition (SVD) work on $X$ itself, and keep more digits.
    """,
    [core.with_ones, core.normal_equation, core.predict],
    notebooks.normal_equation(data, new_rows.tolist()),
)
