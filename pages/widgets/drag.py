"""The draggable line, with its residuals, its loss map and movable points."""

from collections.abc import Callable
from typing import Any

import numpy as np

import core
from core import Line, Vector
from pages.common.dataset import Dataset

from . import scene
from .mount import finite, mount


def drag_line(
    data: Dataset,
    line: Line,
    on_line: Callable[[Line], None],
    *,
    key: str,
    marks: str = "residuals",
    scored: bool = True,
    locked: bool = False,
    show_map: bool = False,
    show_best: bool = False,
    truth: Line | None = None,
    on_points: Callable[[Vector, Vector], None] | None = None,
    axes_of: Dataset | None = None,
) -> None:
    """Let the student move a line. Unless `scored`, it is fitted by eye: no error is shown.

    With `on_points` the points can be edited too; `axes_of` then keeps the axes still meanwhile.
    """
    anchor = axes_of or data
    payload = scene.scene(data, line, scene.ranges(anchor))
    if payload["sampled"]:
        payload["mae"] = core.mae(data.y, line[0] + line[1] * data.x)
    if show_map:
        biases, weights = scene.map_ranges(anchor)
        biases = scene.widened(biases, [line[0], data.theta[0]])
        weights = scene.widened(weights, [line[1], data.theta[1]])
        payload["map"] = scene.loss_map(data, biases, weights)

    def receive(change: dict[str, Any]) -> None:
        if moved := scene.sent_line(change):
            on_line(moved)
        if on_points and (edited := _sent_points(change)):
            on_points(*edited)

    payload |= {
        "marks": marks,
        "scored": scored,
        "shape": None if scored else scene.BY_EYE_SHAPE,
        "locked": locked,
        "editing": on_points is not None,
        "best": scene.as_line((data.theta[0], data.theta[1])) if show_best else None,
        "truth": truth and scene.as_line(truth),
    }
    mount("drag", payload, key=key, on_change=receive)


def _sent_points(change: dict[str, Any]) -> tuple[Vector, Vector] | None:
    match change.get("points"):
        case {"x": list(x), "y": list(y)} if 2 <= len(x) == len(y) <= scene.MOST_SENT:
            if all(finite(value) is not None for value in x + y):
                return np.array(x, dtype=np.float64), np.array(y, dtype=np.float64)
    return None
