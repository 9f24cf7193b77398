"""Playback of a descent run."""

from collections.abc import Callable
from typing import Any

import numpy as np

import core
from core import Line, Matrix, Vector
from data.dataset import Dataset
from data.text import short
from pages.figures.base import Range, padded

from . import scene
from .mount import mount, pack

VERDICTS = {"moving": "still moving"}


def path_ranges(data: Dataset, run: core.Run, *others: Matrix) -> tuple[Range, Range]:
    """Biases and weights that hold the start, the best line and as much of the path as is sane."""
    path = run.path[run.rmse <= 1.5 * run.rmse[0]] if run.verdict == "diverged" else run.path
    ranges = []
    for j, (low, high) in enumerate(scene.map_ranges(data)):
        best = data.theta[j]
        reach = max(abs(run.path[0, j] - best), (high - low) / 6)
        values = [[best - reach, best + reach], path[:, j], *(other[:1, j] for other in others)]
        ranges.append(padded(*values))
    return ranges[0], ranges[1]


def has_equal_units(data: Dataset) -> bool:
    """The loss keeps its true shape unless x is far larger or smaller than the column of ones."""
    return bool(0.25 < data.factor.curvature()[1, 1] < 4)


def play_descent(
    data: Dataset,
    run: core.Run,
    on_start: Callable[[Line], None],
    *,
    rate: float,
    momentum: float,
    log: bool,
    play: bool,
    preview: bool,
    pinned: tuple[Matrix, Vector, str] | None,
) -> None:
    """`pinned` is another run's path, RMSEs and label. `preview` shows the road ahead faintly."""
    # With momentum a step follows the velocity, not the gradient: either way it is this.
    pushes = -np.diff(run.path, axis=0) / rate if momentum else run.gradients
    payload = scene.scene(data, _start_if_near(data, run)) | {
        "best": scene.as_line((data.theta[0], data.theta[1])),
        "map": scene.loss_map(data, *path_ranges(data, run, *(pinned[:1] if pinned else ()))),
        "run": _series(run.path, run.rmse)
        | {"distance": pack(run.distance)}
        | {"biasPush": pack(pushes[:, 0]), "weightPush": pack(pushes[:, 1])},
        "pinned": pinned and _series(*pinned[:2]),
        "pinnedLabel": pinned and pinned[2],
        "steps": {
            "title": "step",
            "range": [0, max(len(run.rmse) - 1, len(pinned[1]) - 1 if pinned else 0, 1)],
            "whole": True,
        },
        "loss": _loss_axis(run.rmse, data.fit.rmse, log),
        "equalUnits": has_equal_units(data),
        "rate": short(rate),
        "verdict": VERDICTS.get(run.verdict, run.verdict),
        "play": play,
        "preview": preview,
    }

    def receive(change: dict[str, Any]) -> None:
        if clicked := scene.sent_line(change):
            on_start(clicked)

    mount("descent", payload, key="descent", on_change=receive)


def _start_if_near(data: Dataset, run: core.Run) -> Line | None:
    """The first line, to be kept in the picture unless that would squash the data."""
    bottom, top = scene.ranges(data)[1]
    return (run.path[0, 0], run.path[0, 1]) if run.rmse[0] < 1.5 * (top - bottom) else None


def _series(path: Matrix, rmse: Vector) -> dict[str, str]:
    return {"bias": pack(path[:, 0]), "weight": pack(path[:, 1]), "rmse": pack(rmse)}


def _loss_axis(rmse: Vector, lowest: float, log: bool) -> dict[str, Any]:
    highest = float(rmse.max()) or 1.0
    if log:
        bottom = np.log10(max(lowest or rmse.min(), 1e-16 * highest))
        span = [np.floor(bottom) - 0.1, np.ceil(np.log10(highest)) + 0.1]
        return {"title": "RMSE", "range": span, "powers": True}
    return {"title": "RMSE", "range": [0, 1.1 * min(highest, 12 * float(rmse[0]) or highest)]}
