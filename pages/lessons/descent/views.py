"""A descent run, played on a map of the loss or on the bowl itself."""

from dataclasses import astuple
from typing import Any

import numpy as np

import core
from core import Line, Matrix
from data.dataset import Dataset, remembered
from data.text import short
from pages.pictures import playback, scene, space
from pages.pictures.figures import Axis, axis, padded
from pages.pictures.given import Given
from pages.pictures.marks import Range
from pages.pictures.picture import Picture, pack, widget

from . import plan as plans
from . import verdicts
from .settings import BATCH, LOG_LOSS, PLAYHEAD

HEADROOM = 1.4  # Keeps the bowl shallow enough to look into.
USUAL_ANGLE = (-32, 52)


def run(given: Given, judged: bool = True, **options: Any) -> Picture:
    """`options` are parts of the scene, in place of the usual ones."""
    data, plan = given.pair, plans.chosen(given)
    seen, walked = plans.terrain(data, plan.standardise), plans.run(data, plan)
    verdict, pinned, last = verdicts.verdict(data, plan, walked), None, plan.steps
    if earlier := plans.pinned(given):
        other = plans.run(data, earlier)
        path = plans.converted(data, other.path, earlier.standardise, plan.standardise)
        pinned, last = _series(path), max(last, earlier.steps)
        verdict += f" {verdicts.about_pinned(earlier, other, plan)}"
    start = _start(walked)
    shown = _scene(given, plan, walked, verdict * judged) | {
        "panes": ["map", "line", "loss"],
        "pinned": pinned,
        "map": scene.loss_map(seen, *_map_ranges(seen, start)),
        "equalUnits": _has_equal_units(seen),
        "steps": axis("step", (0, last), whole=True),
        "loss": _loss_axis(seen, float(walked.rmse[0]), given[LOG_LOSS]),
        "toRaw": plans.converted(data, np.eye(2), plan.standardise, False).tolist(),
    }
    # The first line is kept in the picture, unless that would squash the data.
    bottom, top = scene.ranges(seen)[1]
    shown |= scene.scene(seen, start if walked.rmse[0] < 1.5 * (top - bottom) else None)
    alt = f"A descent with η = {short(plan.rate)}: its path over bias and weight, line and RMSE"
    return _picture(given, plan, walked, alt, "descent", shown | options)


def surface(given: Given) -> Picture:
    data, plan = given.pair, plans.chosen(given)
    seen, walked = plans.terrain(data, plan.standardise), plans.run(data, plan)
    shown = _scene(given, plan, walked, verdicts.verdict(data, plan, walked))
    shown |= _bowl(seen, _start(walked)) | {"angle": space.camera(given, USUAL_ANGLE)}
    alt = "The RMSE as a bowl over bias and weight, with the run's path on it"
    return _picture(given, plan, walked, alt, "bowl", shown)


def _picture(
    given: Given, plan: plans.Plan, walked: core.Run, alt: str, script: str, shown: dict[str, Any]
) -> Picture:
    data, is_over = given.pair, given[PLAYHEAD] >= len(walked.path) - 1
    level = "Every x is the same, so the bottom is a level valley: many lines tie for best."
    whole = f"A mini-batch would hold all {data.n} rows, so every step uses them all."
    return Picture(
        alt,
        [widget(f"lessons/descent/js/{script}.js", shown)],
        cautions=[level * (not data.fit.unique)],
        notes=[whole * (given[BATCH] != "full" and not plan.batch_size)],
        words=[verdicts.advice(data, plan, walked) if is_over else "", shown.get("note", "")],
        data=data,
    )


def _scene(given: Given, plan: plans.Plan, walked: core.Run, verdict: str) -> dict[str, Any]:
    seen = plans.terrain(given.pair, plan.standardise)
    name = astuple(plan), float(walked.rmse[0])
    return {
        "playback": playback.cue(given, name, len(walked.path) - 1, verdict),
        "run": _series(walked.path),
        "scores": ["rmse"],
        "equation": True,
        "rate": plan.rate,
        "rateText": short(plan.rate),
        "symbol": "z" if plan.standardise else "x",
        "best": scene.as_line((seen.theta[0], seen.theta[1])),
        "factor": scene.points(seen)["factor"],
        "decimals": scene.digits(*scene.ranges(seen)),
    }


def _series(path: Matrix) -> dict[str, str]:
    return {"bias": pack(path[:, 0]), "weight": pack(path[:, 1])}


def _start(walked: core.Run) -> Line:
    return float(walked.path[0, 0]), float(walked.path[0, 1])


@remembered
def _map_ranges(data: Dataset, start: Line) -> tuple[Range, Range]:
    """Room for the widest swing that any stable rate makes, so that no rate moves the axes."""
    widest = core.rate_limit(data.factor)
    swing = core.descend_factor(data.factor, rate=widest, steps=1, start=start).path
    biases, weights = (
        padded(
            swing[:, j], best + np.array([-1, 1]) * max(abs(start[j] - best) / 2, np.ptp(near) / 6)
        )
        for j, (best, near) in enumerate(zip(data.theta, scene.map_ranges(data), strict=True))
    )
    return biases, weights


@remembered
def _has_equal_units(data: Dataset) -> bool:
    """The loss keeps its true shape unless x is far larger or smaller than the column of ones."""
    return bool(0.25 < data.factor.curvature()[1, 1] < 4)


@remembered
def _bowl(data: Dataset, start: Line) -> dict[str, Any]:
    biases, weights = _map_ranges(data, start)
    if _has_equal_units(data):
        reach = max(np.ptp(biases), np.ptp(weights)) / 2
        biases, weights = ((sum(r) / 2 - reach, sum(r) / 2 + reach) for r in (biases, weights))
    floor = scene.loss_map(data, biases, weights)
    highest = float(data.factor.rmse_grid(biases, weights).max())
    return {"axes": [floor["bias"], floor["weight"], axis("RMSE", (0, HEADROOM * highest))]}


def _loss_axis(data: Dataset, first: float, log: bool) -> Axis:
    """The same for every rate, so it neither jumps nor tells what is to come."""
    top = max(1.3 * first, 2 * data.fit.rmse) or 1.0
    if not log:
        return axis("RMSE", (0, top))
    bottom = np.floor(np.log10(max(data.fit.rmse, 1e-16 * top)))
    return axis("RMSE", (bottom - 0.1, np.ceil(np.log10(top)) + 1.1), powers=True)
