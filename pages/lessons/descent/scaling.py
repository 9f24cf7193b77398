"""The same housing model, learned from raw and from standardised features."""

from functools import cache

import numpy as np

import core
from core import Vector
from data import samples
from data.text import count, dollars, listing, number
from pages.pictures import figures, marks
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Picture, Readout

from .settings import STEPS

MOST_STEPS = int(STEPS.high)
RUNNERS = {False: ("Raw features", "other"), True: ("Standardised", "yours")}


@cache
def _race(standardise: bool) -> tuple[Vector, float, float | None]:
    """The RMSEs of a run from zero at half its rate limit; that limit; the condition number."""
    raw = samples.housing().train.factor
    factor = raw.standardised() if standardise else raw
    limit = core.rate_limit(factor)
    run = core.descend_factor(factor, rate=limit / 2, steps=MOST_STEPS)
    return run.rmse, limit, factor.condition_number()


def race(given: Given) -> Picture:
    train, last = samples.housing().train, given[STEPS]
    steps = np.unique(np.geomspace(1, last, 50).round().astype(int))
    drawn, numbers = [marks.rule(y=train.fit.rmse, colour="best")], []
    for standardise, (name, colour) in RUNNERS.items():
        rmse = _race(standardise)[0]
        drawn += [
            marks.line(np.log10(steps), rmse[steps], "", colour, dashed=not standardise),
            marks.points([np.log10(last)], [rmse[last]], colour=colour, size=13),
        ]
        numbers.append(Readout(name, dollars(rmse[last]), colour))
    (rmse, raw_limit, raw_shape), (_, limit, shape) = _race(False), _race(True)
    places = [1, 10, 100, 1000, MOST_STEPS]
    across = figures.named_axis(
        "step",
        (-0.1, np.log10(MOST_STEPS) + 0.1),
        np.log10(places).tolist(),
        [f"{at:,}" for at in places],
    )
    return Picture(
        f"RMSE after {count(last, 'step')}: {numbers[0].text} raw, {numbers[1].text} standardised",
        [figures.figure(drawn, across, figures.axis("RMSE ($)", (0, 1.15 * rmse[1])))],
        numbers=[*numbers, Readout("Best possible", dollars(train.fit.rmse), "best")],
        words=[
            f"Both runs fit house values to {plain(listing([x.name for x in train.features]))}, "
            "each at half its highest stable rate.",
            f"Raw, population is so large that η must stay below {number(raw_limit)}, and the "
            f"other weights hardly move. Standardised, the limit is {number(limit)}. The bowl's "
            "steepest curvature over its gentlest, its **condition number**, falls from "
            f"{number(raw_shape)} to {number(shape)}.",
        ],
        data=train,
    )
