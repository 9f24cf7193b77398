"""A line to fit by hand, and points to move under it."""

from typing import Any

import numpy as np

import core
from core import Vector
from data.dataset import Dataset
from data.text import equation, number, percent, true_equation
from pages.pictures import link, scene, settings
from pages.pictures.drag import Inspect, drag_line
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Picture

from .settings import MAP, MARKS, POINT

OUTLIER_GAP = 0.05  # Between two outliers, as a share of the axes.


def scores(given: Given) -> tuple[float, float]:
    """The RMSE and the MAE of the student's line."""
    data, (bias, weight) = given.pair, given.line
    misses = data.fit.clean(core.residuals(data.y, bias + weight * data.x))
    return float(np.sqrt(np.mean(misses**2))), float(np.mean(np.abs(misses)))


def can_edit(given: Given) -> bool:
    return given.pair.n <= scene.MOST_SENT


def line(given: Given) -> Picture:
    point, notes = given[POINT], []
    drawn = given.pair.n if can_edit(given) else scene.SAMPLE
    if point > drawn:
        notes = [link.unusable(POINT.name, str(point), f"at most {drawn:,}")]
    words = [_how_close(given), _rmse_against_mae(*scores(given))]
    return _picture(given, words, notes, inspect=Inspect(point), praise=True)


def points(given: Given) -> Picture:
    if not can_edit(given):
        limit = f"Points can be moved in data of up to {scene.MOST_SENT:,} rows."
        return _picture(given, [], [limit])
    return _picture(given, [_effect_of_edits(given)], [], editing=True)


def _picture(given: Given, words: list[str], notes: list[str], **options: Any) -> Picture:
    data, revealed = given.pair, given[settings.BEST]
    challenged = revealed and not given.is_real and not given.is_adjustable
    hidden = data.recipe if challenged else None
    squared = given[MARKS] in ("squares", "average")
    part = drag_line(
        data,
        given.line,
        marks=given[MARKS],
        scores=("mse", "rmse", "best") if squared else ("rmse", "mae", "best"),
        show_map=given[MAP],
        show_best=revealed,
        truth=(hidden.bias, hidden.weight) if hidden else None,
        axes_of=given.original,
        **options,
    )
    if hidden:
        notes = [f"The hidden line was y = {true_equation(hidden.bias, hidden.weight)}.", *notes]
    if not data.fit.unique:
        tie = (
            f"Every point has the same {plain(data.features[0].name)}, so no slope is best: all "
            "lines through the points' mean tie. The level one stands for them."
        )
        notes = [*notes, tie]
    return Picture(scene.points(data)["description"], [part], notes=notes, words=words, data=data)


def _how_close(given: Given) -> str:
    if not given[settings.BEST]:
        return ""
    data, (rmse, _) = given.pair, scores(given)
    best = f"The best line, ŷ = {equation(*data.theta)}, has RMSE **{number(data.fit.rmse)}**."
    if not data.fit.clean(rmse - data.fit.rmse) or number(rmse) == number(data.fit.rmse):
        return f"{best} Yours matches that."
    share = "" if data.fit.exact else f" ({percent(rmse / data.fit.rmse - 1, 1)})"
    return f"{best} Yours is {number(rmse - data.fit.rmse)}{share} higher."


def _rmse_against_mae(rmse: float, mae: float) -> str:
    if not mae:
        return "Your line passes through every point, so RMSE and MAE are both 0."
    return (
        "A point's **residual** is its miss, y − ŷ. The **MSE** is the mean of the squared misses "
        "and the **RMSE** is its square root. The **MAE** is the mean size of a miss. Squaring "
        f"makes large misses count for more: your RMSE is {number(rmse / mae, 2)} times your MAE."
    )


def _effect_of_edits(given: Given) -> str:
    before, after = given.original, given.pair
    if not after.edited:
        return ""
    if not given[settings.BEST]:
        return "Guess how your edits have moved the best line, then show it."
    old_mae, new_mae = (core.mae(each.y, each.predicted) for each in (before, after))
    return (
        f"Your edits took the best line's weight from {number(before.theta[1])} to "
        f"{number(after.theta[1])}, its RMSE from {number(before.fit.rmse)} to "
        f"**{number(after.fit.rmse)}** and its MAE from {number(old_mae)} to **{number(new_mae)}**."
    )


def with_outlier(data: Dataset, original: Dataset) -> tuple[Vector, Vector]:
    """The points and one more: on a free spot, far from the best line, as far right as can be."""
    (left, right), (bottom, top) = scene.ranges(original)
    high = original.fit.predict([right])[0] <= (bottom + top) / 2
    # The corner first, then ever further from it. Each count of points has its own spots to try.
    inward = np.random.RandomState(data.n).rand(2, 60) * np.linspace(0, [0.4, 0.2], 60).T + 0.04
    x = right - inward[0] * (right - left)
    y = bottom + (1 - inward[1] if high else inward[1]) * (top - bottom)
    gaps = np.hypot((x[:, None] - data.x) / (right - left), (y[:, None] - data.y) / (top - bottom))
    spot = np.argmax(np.minimum(gaps.min(axis=1), OUTLIER_GAP))
    return np.append(data.x, x[spot]), np.append(data.y, y[spot])
