"""A descent run as the student sets it up: the inputs, from which the path is derived."""

from dataclasses import dataclass, replace

import numpy as np
import streamlit as st

import core
from core import Line, Matrix

from . import current, settings
from .dataset import Dataset, Variable, remembered

HANDOUT_RATE = 0.01
BATCH_SIZES = {"full": None, "mini": 16, "single": 1}
# Each preset's rate as a share of the rate at which the run diverges, and its steps.
PRESETS = {
    "Too slow": (0.002, 500),
    "Good": (0.4, 200),
    "Zigzag": (0.96, 150),
    "Diverges": (1.03, 40),
}


@dataclass(frozen=True)
class Plan:
    """`start` is in the units that the run itself uses, standardised or not."""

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


def chosen(data: Dataset) -> Plan:
    standardise = settings.STANDARDISE.get()
    clicked = settings.START_BIAS.get(), settings.START_WEIGHT.get()
    start = {"zero": (0.0, 0.0), "line": current.line(data), "map": clicked}[settings.START.get()]
    bias, weight = converted(data, np.array(start), False, standardise).tolist()
    usual = HANDOUT_RATE if data.recipe else _share_of_limit(data, standardise, PRESETS["Good"][0])
    return Plan(
        settings.RATE.get() or usual,
        settings.STEPS.get(),
        settings.MOMENTUM.get(),
        BATCH_SIZES[settings.BATCH.get()],
        standardise,
        (bias, weight),
    )


def run(data: Dataset, plan: Plan) -> core.Run:
    seen = terrain(data, plan.standardise)
    return core.descend(
        seen.X,
        seen.y,
        rate=plan.rate,
        steps=plan.steps,
        start=plan.start,
        momentum=plan.momentum,
        batch_size=plan.batch_size,
        summary=seen.factor,
    )


def apply_preset(data: Dataset, name: str) -> None:
    share, steps = PRESETS[name]
    # In a long narrow valley no rate is good, so these two first make the bowl round.
    if name in ("Good", "Zigzag") and (data.factor.condition_number() or 1) > 18:
        settings.STANDARDISE.set(True)
    settings.RATE.set_within(_share_of_limit(data, settings.STANDARDISE.get(), share))
    settings.STEPS.set(steps)
    settings.BATCH.clear()
    settings.MOMENTUM.clear()


def start_at(data: Dataset, line: Line) -> None:
    bias, weight = converted(data, np.array(line), settings.STANDARDISE.get(), False)
    settings.START.set("map")
    settings.START_BIAS.set_within(float(f"{bias:.9g}"))
    settings.START_WEIGHT.set_within(float(f"{weight:.9g}"))


def pinned() -> Plan | None:
    plan: Plan | None = st.session_state.get("pinned")
    return plan


def pin(plan: Plan | None) -> None:
    st.session_state["pinned"] = plan


def _share_of_limit(data: Dataset, standardise: bool, share: float) -> float:
    rate = share * core.rate_limit(terrain(data, standardise).factor)
    return float(f"{rate:.{2 if share < 0.9 else 3}g}")
