"""The draggable line as the course builds it up, one layer at a time."""

from typing import Any

import numpy as np

from pages.pictures import scene, settings
from pages.pictures.drag import Inspect, drag_line
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.picture import Picture

from .settings import MARKS, POINT
from .views import scores


def _picture(given: Given, **options: Any) -> Picture:
    plain: dict[str, Any] = {"marks": given[MARKS], "scores": (), "equation": False}
    part = drag_line(given.pair, given.line, show_best=given[settings.BEST], **plain | options)
    return Picture(scene.points(given.pair)["description"], [part], data=given.pair)


def by_eye(given: Given) -> Picture:
    return _picture(given, marks="none")


def class_round(given: Given) -> Picture:
    """In a plot of one shape on every screen, for which the principal axis can be worked out."""
    return _picture(given, marks="none", scored=False)


def misses(given: Given) -> Picture:
    return _picture(given, locked=True)


def lit(given: Given) -> Picture:
    """A fixed line and its misses, with one of them lit."""
    return _picture(given, locked=True, inspect=Inspect(given[POINT], taps="nothing"))


def tapped(given: Given) -> Picture:
    """The same, where a tap lights another miss and tells its numbers."""
    last: Any = "residual" if given[MARKS] == "residuals" else "square"
    return _picture(given, locked=True, inspect=Inspect(given[POINT], last, "move"))


def average_square(given: Given) -> Picture:
    return _picture(given, marks="average", scores=("mse", "rmse"))


def scored(given: Given) -> Picture:
    return _picture(given, scores=("rmse", "best"), equation=True)


def facts(given: Given) -> Facts:
    data, (bias, weight), row = given.pair, given.line, max(given[POINT], 1) - 1
    predicted, (rmse, mae) = bias + weight * data.x, scores(given)
    residuals = data.y - predicted
    squares = residuals**2
    return {
        **{"y": data.y[row], "predicted": predicted[row], "residual": residuals[row]},
        **{"square": squares[row], "share": squares[row] / squares.sum(), "total": squares.sum()},
        "backwards": -residuals[row],
        "side": "above" if residuals[row] >= 0 else "below",
        "is_costliest": bool(row == np.argmax(squares)),
        "is_well_below": bool(residuals[row] < -25),
        "largest_miss": np.abs(residuals).max(),
        **{"b": bias, "w": weight, "mse": rmse**2, "rmse": rmse, "mae": mae},
        **{"best_bias": data.theta[0], "best_weight": data.theta[1], "best_rmse": data.fit.rmse},
    }
