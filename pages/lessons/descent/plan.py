"""A descent run as the student sets it up: the inputs, from which the path is derived."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

import core
from core import Line, Matrix
from data.dataset import Dataset, Variable, remembered
from pages.pictures import link
from pages.pictures.given import Given
from pages.pictures.link import Query, Setting, Values

from .settings import BATCH, MOMENTUM, RATE, STANDARDISE, START, START_BIAS, START_WEIGHT, STEPS

HANDOUT_RATE = 0.01
BATCH_SIZES = {"full": None, "mini": 16, "single": 1}
# Each preset's rate as a share of the rate at which the run diverges, and its steps.
PRESETS = {
    "Too slow": (0.002, 500),
    "Good": (0.4, 200),
    "Zigzag": (0.96, 150),
    "Diverges": (1.03, 40),
}
PINNED: tuple[Setting[Any], ...] = (
    RATE,
    STEPS,
    MOMENTUM,
    BATCH,
    STANDARDISE,
    START,
    START_BIAS,
    START_WEIGHT,
)


@dataclass(frozen=True)
class Plan:
    """`start` is in raw units. `batch_size` is None if every step uses every row."""

    rate: float
    steps: int
    momentum: float
    batch_size: int | None
    standardise: bool
    start: Line


@remembered
def _standardised(data: Dataset) -> Dataset:
    feature = Variable(f"z: standardised {data.features[0].name}")
    return replace(data, X=data.scaler.transform(data.X), features=(feature,))


def terrain(data: Dataset, standardise: bool) -> Dataset:
    """The data that the run really sees."""
    return _standardised(data) if standardise else data


def converted(data: Dataset, path: Matrix, was_standardised: bool, standardise: bool) -> Matrix:
    """The same lines, for x raw or standardised."""
    if was_standardised == standardise:
        return path
    return data.scaler.to_standard(path) if standardise else data.scaler.to_raw(path)


def chosen(given: Given) -> Plan:
    data, standardise, size = given.pair, given[STANDARDISE], BATCH_SIZES[given[BATCH]]
    clicked = given[START_BIAS], given[START_WEIGHT]
    usual = HANDOUT_RATE if data.recipe else _share_of_limit(data, standardise, PRESETS["Good"][0])
    return Plan(
        given[RATE] or usual,
        given[STEPS],
        given[MOMENTUM],
        size if size and size < data.n else None,
        standardise,
        {"zero": (0.0, 0.0), "line": given.line, "map": clicked}[given[START]],
    )


def run(data: Dataset, plan: Plan) -> core.Run:
    seen = terrain(data, plan.standardise)
    rate, steps, momentum = plan.rate, plan.steps, plan.momentum
    start = converted(data, np.array(plan.start), False, plan.standardise)
    if plan.batch_size is None:
        return core.descend_factor(
            seen.factor, rate=rate, steps=steps, start=start, momentum=momentum
        )
    size = plan.batch_size
    return core.descend(
        seen.X, seen.y, rate=rate, steps=steps, start=start, momentum=momentum, batch_size=size
    )


@remembered
def limit(data: Dataset, standardise: bool, momentum: float = 0.0) -> float:
    """The rate above which a full-batch run diverges."""
    return core.rate_limit(terrain(data, standardise).factor, momentum)


def preset(given: Given, name: str) -> Values:
    (share, steps), data = PRESETS[name], given.pair
    # In a long narrow valley no rate is good, so these two first make the bowl round.
    narrow = name in ("Good", "Zigzag") and (data.factor.condition_number() or 1) > 18
    standardise = narrow or given[STANDARDISE]
    rate = RATE.nearest(_share_of_limit(data, standardise, share))
    return {STANDARDISE: standardise, RATE: rate, STEPS: steps, BATCH: "full", MOMENTUM: 0.0}


def to_pin(given: Given) -> Query:
    """The run as a link's settings, none of which depends on a default or on the student's line."""
    plan = chosen(given)
    fixed: Values = {
        RATE: plan.rate,
        START: "map",
        START_BIAS: plan.start[0],
        START_WEIGHT: plan.start[1],
    }
    return link.write({**{each: given[each] for each in PINNED}, **fixed})


def pinned(given: Given) -> Plan | None:
    if not given.kept.get("pinned"):
        return None
    values, _ = link.read(given.kept["pinned"], PINNED)
    return chosen(given.but({each: values.get(each, each.default) for each in PINNED}))


def _share_of_limit(data: Dataset, standardise: bool, share: float) -> float:
    return float(f"{share * limit(data, standardise):.{2 if share < 0.9 else 3}g}")
