"""The course's views of descent, each with one idea, and the values that its steps quote."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

import core
from data.dataset import Dataset, remembered
from pages.pictures.figures import axis
from pages.pictures.given import Given
from pages.pictures.lesson import Facts, View
from pages.pictures.picture import Picture

from . import plan as plans
from . import program, valley, views
from .settings import PLAYHEAD, STEPS

GUESSES = np.arange(2, 25) / 20


def facts(given: Given) -> Facts:
    data, plan = given.pair, plans.chosen(given)
    seen, run = plans.terrain(data, plan.standardise), plans.run(data, plan)
    return {
        "limit": plans.limit(data, plan.standardise, plan.momentum),
        "climbs_gently": bool(2 < run.rmse[-1] / run.rmse[0] < 30 and min(np.diff(run.rmse)) > 0),
        "bias": float(run.path[-1, 0]),
        "slope": float(np.linalg.norm(core.gradient(seen.X, seen.y, run.path[-1]))),
        "best_bias": float(data.theta[0]),
    }


@remembered
def _good_rates(data: Dataset, plan: plans.Plan) -> Facts:
    """Which of the guesses arrive within the plan's steps, and how long the lowest takes."""
    good = [rate for rate in GUESSES if plans.run(data, replace(plan, rate=rate)).arrival]
    slow = plans.run(data, replace(plan, rate=GUESSES[0], steps=int(STEPS.high)))
    return {
        "lowest_good": min(good, default=0.0),
        "middle_good": good[len(good) // 2] if good else 0.0,
        "highest_good": max(good, default=0.0),
        "slow_arrival": slow.arrival,
        "is_fair": len(good) >= 5 and plans.limit(data, False) < GUESSES[-1],
    }


def guess_facts(given: Given) -> Facts:
    return {**facts(given), **_good_rates(given.pair, replace(plans.chosen(given), rate=1.0))}


def _stepped(given: Given) -> Picture:
    return valley.draw(given.but({PLAYHEAD: 1}), line=False, tangent=False)


def _climb(given: Given) -> Picture:
    """A loss curve, on an axis that holds all of it."""
    top = 1.1 * float(plans.run(given.pair, plans.chosen(given)).rmse.max())
    loss = axis("RMSE", (0, top))
    return views.run(given, False, panes=["loss"], loss=loss, equation=False, still=True)


def _played(*panes: str, **options: Any) -> View:
    draw = partial(views.run, panes=panes, toRaw=None, **options)
    return View("", draw, facts=facts, like="run")


def _valley(**options: Any) -> View:
    return View("", partial(valley.draw, **options), facts=valley.facts, like="run")


VIEWS = {
    "valley": _valley(tangent=False),
    "slope": _valley(line=False),
    "fog": _valley(line=False, fog=True),
    "hops": _valley(line=False, tangent=False),
    "stepped": View("", _stepped, facts=valley.facts, like="run"),
    "misses": _valley(valley=False, tangent=False),
    "map-and-line": _played("map", "line"),
    "map": _played("map", judged=False, still=True),
    "curve": _played("loss", judged=False, equation=False, still=True),
    "climb": View("", _climb, facts=facts, like="run"),
    "guess": replace(_played("map", equation=False, still=True), facts=guess_facts),
    "program": View("", program.draw, facts=program.facts, like="run"),
    "program-small": View("", partial(program.draw, small=True), facts=program.facts, like="run"),
}
