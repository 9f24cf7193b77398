"""The draggable line, with its residuals, its loss map and movable points."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import core
from core import Line
from data.dataset import Dataset

from . import scene
from .link import Number
from .picture import Part, widget

Score = Literal["mse", "rmse", "mae", "best"]

# A lesson whose points can be inspected imports this into its own settings.
POINT = Number("point", 0, 0, scene.MOST_SENT, page_only=True, in_units=True)
# What is said while the line's RMSE is at most this many times the smallest possible.
PRAISE = (
    (1.0, "You have found the best line: no other has a smaller RMSE."),
    (1.01, "As good as found: within 1% of the smallest possible RMSE."),
    (1.05, "Close: within 5% of the smallest possible RMSE."),
)


class Inspect(NamedTuple):
    """Lets a tap light one point, and tells its miss up to the `last` of these terms.

    `point` counts the drawn points from 1; 0 is none. A tap sends it as `POINT`.
    In a step, `taps` may only "move" the light, or do "nothing": the words then tell the miss.
    """

    point: int = 0
    last: Literal["residual", "square", "share"] = "share"
    taps: Literal["toggle", "move", "nothing"] = "toggle"


def drag_line(
    data: Dataset,
    line: Line,
    *,
    marks: str = "residuals",
    scored: bool = True,
    scores: Sequence[Score] = ("rmse", "mae", "best"),
    equation: bool = True,
    praise: bool = False,
    inspect: Inspect | None = None,
    locked: bool = False,
    show_map: bool = False,
    show_best: bool = False,
    truth: Line | None = None,
    editing: bool = False,
    axes_of: Dataset | None = None,
) -> Part:
    """Let the student move a line. Unless `scored`, it is fitted by eye: no error is shown.

    `marks` is "none", "residuals", "squares" or "average" (the squares merged into one). `scores`
    are the numbers in large type, of which "best" waits for `show_best`. With `praise`, a line
    that nears the best is told so. While `editing`, the points can be edited too; `axes_of` then
    keeps the axes still meanwhile.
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
        "scores": [name for name in scores if scored and (show_best or name != "best")],
        "equation": equation,
        "praise": {"lowest": data.fit.rmse, "grades": PRAISE} if praise else None,
        "inspect": inspect and inspect._asdict(),
        "row": data.row,
        "rising": bool(anchor.theta[1] >= 0),
        "shape": None if scored else scene.BY_EYE_SHAPE,
        "locked": locked,
        "editing": editing,
        "best": scene.as_line((data.theta[0], data.theta[1])) if show_best else None,
        "truth": truth and scene.as_line(truth),
    }
    return widget("pictures/js/drag.js", payload)
