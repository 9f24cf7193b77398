"""A plane over two features, set by hand."""

import math
from typing import Any

import numpy as np

from core import Vector
from data import samples
from data.dataset import Dataset, remembered
from data.text import number, signed
from pages.pictures import explain, settings, space
from pages.pictures.figures import padded
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Part, Picture, Readout, pack, widget
from pages.pictures.stops import round_stops

from ..settings import PLANE

MOST_DRAWN = 100
CLOSE_ENOUGH = 1.01
TURNS, LEAN = (25, -25, 155, -155), 20


def data_of(given: Given) -> Dataset:
    """Two of the student's features if they have two, and otherwise California's."""
    if len(given.whole.features) >= 2:
        return _first_two(given.whole)
    return samples.housing(("median_income", "housing_median_age")).train


@remembered
def _first_two(whole: Dataset) -> Dataset:
    """Numbers before the levels of a category, which make a poor axis."""
    order = sorted(range(len(whole.features)), key=lambda j: whole.features[j].level is not None)
    return whole.select(order[:2])


def level(data: Dataset) -> list[float]:
    return [float(f"{data.factor.means[-1]:.4g}"), 0.0, 0.0]


def theta_of(given: Given) -> Vector:
    """The student's (b, w₁, w₂), level at the mean until it is moved."""
    chosen = zip((given[each] for each in PLANE), level(data_of(given)), strict=True)
    return np.array([usual if value is None else value for value, usual in chosen])


@remembered
def _cloud(data: Dataset) -> dict[str, Any]:
    rows = data.sample(MOST_DRAWN)
    columns = [data.X[rows, 0], data.X[rows, 1], data.y[rows]]
    named = zip([*data.features, data.target], columns, ("x₁", "x₂", "y"), strict=True)
    return {
        "columns": [pack(column) for column in columns],
        "axes": [
            {"title": each.label, "range": padded(column, share=0.03), "symbol": symbol}
            for each, column, symbol in named
        ],
    }


def _extents(data: Dataset) -> Vector:
    return np.array([np.ptp(axis["range"]) for axis in _cloud(data)["axes"]])


@remembered
def facing(data: Dataset) -> tuple[float, float]:
    """A camera at the low side of the best plane, so that it shows its face and not its edge."""
    first, second = data.theta[1:] * _extents(data)[:2]
    turns = (t for t in TURNS if first * math.sin(r := math.radians(t)) + second * math.cos(r) >= 0)
    return next(turns, TURNS[0]), LEAN


@remembered
def rungs(data: Dataset) -> list[list[float]]:
    """Round values for b, w₁ and w₂. They reach past the best, without having it in the middle."""
    *widths, height = _extents(data)
    reaches = [height, *(height / width for width in widths)]
    return [
        round_stops(padded([start - reach / 3, start + reach / 3], best, share=0.2))
        for start, reach, best in zip(level(data), reaches, data.theta, strict=True)
    ]


def _drawn(given: Given, misses: bool) -> tuple[str, list[Part]]:
    data = data_of(given)
    first, second = (each.name for each in data.features)
    alt = f"{data.target.name} over {first} and {second} in three dimensions, with a plane"
    scene = _cloud(data) | {
        "theta": theta_of(given).tolist(),
        "best": data.theta.tolist() if given[settings.BEST] else None,
        "misses": misses,
        "angle": space.camera(given, facing(data)),
        "description": alt,
    }
    return alt, [widget("lessons/matrix/js/plane.js", scene)]


def tilt(given: Given) -> Picture:
    """The plane alone, for a student who has not yet met residuals."""
    return Picture(*_drawn(given, misses=False), data=data_of(given))


def plane(given: Given) -> Picture:
    data, shown = data_of(given), given[settings.BEST]
    rmse, (b, w1, w2) = data.rmse_of(theta_of(given)), map(number, data.theta)
    unit = f" ({data.target.unit})" if data.target.unit else ""
    scores = [("Your", rmse, "yours", "rmse"), ("Best", data.fit.rmse, "best", "best")]
    lacks_two = given.is_real and len(given.whole.features) < 2
    return Picture(
        *_drawn(given, misses=True),
        numbers=[
            Readout(f"{whose} RMSE{unit}", number(value).replace(",", ""), colour, f"live-{name}")
            for whose, value, colour, name in scores[: 1 + shown]
        ],
        verdict="**You found it.** No plane beats your RMSE by more than 1%."
        * (rmse <= CLOSE_ENOUGH * data.fit.rmse),
        cautions=[" ".join(explain.cautions(data)) if shown else explain.not_unique(data)],
        notes=["A plane needs two features, so this shows California's." * lacks_two],
        words=[
            f"[The best plane](#best) is ŷ = {b} {signed(w1)}x₁ {signed(w2)}x₂." * shown,
            f"x₁ is {plain(data.features[0].name)} and x₂ is {plain(data.features[1].name)}. "
            + "The other views use all your features. " * (len(given.whole.features) > 2)
            + data.about_sample(MOST_DRAWN),
        ],
        data=data,
    )
