"""The draggable line, with its residuals, its loss map and movable points."""

import core
from core import Line
from data.dataset import Dataset

from . import scene
from .picture import Part, widget


def drag_line(
    data: Dataset,
    line: Line,
    *,
    marks: str = "residuals",
    scored: bool = True,
    locked: bool = False,
    show_map: bool = False,
    show_best: bool = False,
    truth: Line | None = None,
    editing: bool = False,
    axes_of: Dataset | None = None,
) -> Part:
    """Let the student move a line. Unless `scored`, it is fitted by eye: no error is shown.

    While `editing`, the points can be edited too; `axes_of` then keeps the axes still meanwhile.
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

    payload |= {
        "marks": marks,
        "scored": scored,
        "shape": None if scored else scene.BY_EYE_SHAPE,
        "locked": locked,
        "editing": editing,
        "best": scene.as_line((data.theta[0], data.theta[1])) if show_best else None,
        "truth": truth and scene.as_line(truth),
    }
    return widget("pictures/js/drag.js", payload)
