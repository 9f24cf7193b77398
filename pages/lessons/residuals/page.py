"""Look at what a model missed."""

import numpy as np

import core
from core import Indices, Vector
from data.text import number
from pages.common import (
    controls,
    course,
    data_controls,
    explain,
    frame,
    lesson,
    models,
    notebooks,
    settings,
)
from pages.figures import residuals as figures
from pages.figures.base import Figure, Spec
from pages.views import residual_rows

HOUSING_CAP = 500_001
SELECTABLE = {"dragmode": "select", "selectdirection": "any"}

view = lesson.begin(
    "What did the model miss?",
    {
        "fitted": "Against the fit",
        "feature": "Against a feature",
        "histogram": "Histogram",
        "qq": "Q-Q plot",
        "leverage": "Leverage",
    },
)
picture, panel = lesson.stage()

with panel:
    data, line = models.choose()
    if view == "feature" and len(data.features) > 1:
        names = {j: each.name for j, each in enumerate(data.features, 1)}
        column = controls.menu("Feature", settings.AGAINST, names) - 1
    else:
        column = 0
    named = residual_rows.pick_by_name(data)
    if settings.MODEL.get() in ("best", "yours") and data_controls.is_adjustable():
        data_controls.shape()
        data_controls.noise_kind()
        data_controls.folded(data_controls.shape, data_controls.noise_kind)

with picture, lesson.working(data):
    seen = explain.patterns(data, line)
fitted = data.predicted if line is None else line[0] + line[1] * data.x
misses = np.zeros(data.n) if seen.exact else core.residuals(data.y, fitted)
title = f"residual ({data.target.unit})" if data.target.unit else "residual y − ŷ"
rows = residual_rows.drawn(data)


def rings(x: Vector, y: Vector) -> list[Spec]:
    among = np.flatnonzero(np.isin(rows, named))
    return [figures.ringed(x, y, among, "Left out")] if len(among) else []


def scatter(across: Vector, name: str) -> tuple[Figure, str]:
    x, y = across[rows], misses[rows]
    figure = figures.against(x, y, name, title, *rings(x, y), **SELECTABLE)
    return figure, "A good model leaves a level, shapeless band around 0."


def draw() -> tuple[Figure, str] | str:
    """A figure and how to read it, or why there is none."""
    if view == "fitted" and line and line[1] == 0:
        figure, _ = scatter(data.x, data.features[0].label)
        return figure, "A level line predicts one value for every row, so this is against x."
    if view == "fitted":
        return scatter(fitted, f"predicted {data.target.label}")
    if view == "feature" and data.features:
        return scatter(data.X[:, column], data.features[column].label)
    if view == "feature":
        return "This model has no features. Choose some on the page “Reading weights”."
    if view == "leverage":
        cook = residual_rows.cook(data)
        if cook is None:
            why = "the fit is exact" if data.fit.exact else "a row has leverage 1"
            figure, _ = scatter(residual_rows.leverage(data), "leverage")
            return figure, f"Cook's distance is undefined, because {why}. These are the residuals."
        x, y = residual_rows.leverage(data)[rows], cook[rows]
        return figures.influence(x, y, *rings(x, y), **SELECTABLE), (
            "A row sways the best fit when it has both unusual features and a large residual."
        )
    spread = float(misses.std())
    if not data.cleaned(spread):
        return "All the residuals are the same, so they have no distribution to show."
    normal = "It is the errors that intervals assume to be bell-shaped, not x or y themselves."
    if view == "histogram":
        grid = np.linspace(misses.min() - spread / 2, misses.max() + spread / 2, 120)
        density = core.gaussian_density(grid - misses.mean(), spread)
        return figures.histogram(misses, title, grid, density), normal
    x = core.normal_quantiles(data.n, np.argsort(np.argsort(misses))[rows])
    y = (misses[rows] - misses.mean()) / spread
    figure = figures.quantiles(x, y, *rings(x, y), **SELECTABLE)
    return figure, f"Bell-shaped residuals follow the dashed line. {normal}"


def cap_note() -> str:
    capped = int(np.sum(data.y == HOUSING_CAP))
    if not capped or data.target.name != "median_house_value":
        return ""
    return (
        rf"The census capped values at \$500,001, and {capped:,} of these districts sit at the "
        r"cap. Each has the residual \$500,001 − ŷ, so against the fit they form a straight, "
        "falling streak."
    )


with picture:
    shown = {"Reading": ", ".join(explain.findings(data, line)).capitalize()}
    shown["RMSE"] = data.target.amount(core.rmse(misses, np.zeros(data.n)))
    if view == "leverage" and (cook := residual_rows.cook(data)) is not None:
        shown["Top leverage"] = number(residual_rows.leverage(data).max())
        shown["Top Cook's distance"] = number(cook.max())
    lesson.numbers(shown)
    selected: Indices = named
    drawing = draw()
    if isinstance(drawing, str):
        lesson.flag(drawing)
    else:
        event = lesson.chart(
            drawing[0],
            f"Residual plot. Reading: {shown['Reading']}.",
            on_select="rerun",
            selection_mode=("points", "box"),
        )
        boxed = [p["point_index"] for p in event.selection.points if p["curve_number"] == 0]
        if view != "histogram":
            selected = np.union1d(named, rows[np.isin(np.arange(len(rows)), boxed)])
        lesson.say(drawing[1], "" if view == "histogram" else residual_rows.sample_note(data))
    lesson.say(explain.reading(data, line), cap_note())
    if seen.curved and not settings.PRESENT.get():
        frame.link_to(course.BY_PATH["features"], "Repair a curve with more features →")

if len(selected):
    with panel if settings.PRESENT.get() else picture:
        residual_rows.show_without(data, selected, misses)

lesson.end(
    [
        "Change the true shape and the kind of noise. Guess the pattern before it appears.",
        "Anscombe's four sets share one line and one R². Which of them does that line suit?",
        "Click a point, or drag a box around several, to see the fit without them.",
    ],
    r"""
    A **residual** is $e_i = y_i - \hat y_i$. The best fit's residuals sum to 0 and have no
    straight-line trend in any feature, so any other pattern is one that the model missed.

    **Leverage** $h_i = x_i^\top (X^\top X)^{-1} x_i$ is how far $\hat y_i$ moves when $y_i$ moves
    by 1. **Cook's distance** measures how far all predictions move when row $i$ is left out:

    $$D_i = \frac{e_i^2}{p\,s^2} \cdot \frac{h_i}{(1 - h_i)^2}$$

    Here $p$ counts the parameters and $s^2 = \sum e_i^2 / (n - p)$. Both belong to the best fit,
    even while your own line is chosen. The reading comes from tests on the residuals, so now and
    then it sees a pattern in pure noise or misses a weak one.
    """,
    [core.residuals, core.leverage, core.cooks_distance],
    notebooks.residuals(data, line) if data.features else None,
)
