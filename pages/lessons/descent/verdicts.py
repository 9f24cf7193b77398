"""What became of a run, in words."""

from collections.abc import Callable

import core
from data.dataset import Dataset
from data.text import count, equation, listing, number, short

from . import plan as plans
from .plan import Plan

NARROW = 1000  # The condition number from which no rate arrives in the steps on offer.
ASPECTS: list[Callable[[Plan], str]] = [
    lambda plan: f"η = {short(plan.rate)}",
    lambda plan: count(plan.steps, "step"),
    lambda plan: f"β = {short(plan.momentum)}",
    lambda plan: f"{count(plan.batch_size, 'row')} a step" if plan.batch_size else "all rows",
    lambda plan: "standardised x" if plan.standardise else "raw x",
    lambda plan: f"a start at {equation(*plan.start)}",
]


def verdict(data: Dataset, plan: Plan, run: core.Run) -> str:
    taken, limit = len(run.path) - 1, plans.limit(data, plan.standardise, plan.momentum)
    late = f"its late RMSE averages {number(run.late_rmse)}; the best is {number(data.fit.rmse)}"
    match run.verdict:
        case "converged":
            return f"**Converged** at step {run.arrival:,}, to {_last_line(data, plan, run)}."
        case "hovering":
            return f"**Hovering** near the bottom, as each batch pulls its own way: {late}."
        case "unstable":
            return f"**Unstable.** The batches throw it about: {late}."
        case "bouncing":
            return (
                "**Bouncing** from side to side, at one size for ever: η is exactly on the limit."
            )
        case "diverged":
            why = f"Above η = {short(limit)} the steps overshoot by more and more"
            if plan.batch_size:
                why = "The batches throw it far up the sides of the bowl"
            stopped = f", so it was stopped after {count(taken, 'step')}" * (taken < plan.steps)
            return f"**Diverged.** {why}{stopped}."
    best = f"{'The' if data.fit.unique else 'One'} best line is {equation(*data.theta)}."
    return (
        f"**Still moving** after {count(taken, 'step')}, at {_last_line(data, plan, run)}. {best}"
    )


def _last_line(data: Dataset, plan: Plan, run: core.Run) -> str:
    last = plans.terrain(data, plan.standardise).factor.tidy(run.path[-1])
    if not plan.standardise:
        return f"ŷ = {equation(*last)}"
    raw = data.factor.tidy(data.scaler.to_raw(run.path[-1]))
    return f"ŷ = {equation(last[0], last[1], 'z')} (in raw units, {equation(*raw)})"


def differences(plan: Plan, other: Plan) -> str:
    """What `plan` has that the other has not."""
    return listing([words(plan) for words in ASPECTS if words(plan) != words(other)])


def about_pinned(pinned: Plan, run: core.Run, current: Plan) -> str:
    if pinned == current:
        return "This run is pinned. Change something to compare."
    outcome = {
        "converged": f"converged at step {run.arrival or 0:,}",
        "moving": "was still moving",
        "hovering": "hovered",
        "unstable": "was unstable",
        "bouncing": "bounced",
    }.get(run.verdict, run.verdict)
    theirs, ours = differences(pinned, current), differences(current, pinned)
    return (
        f"The [pinned run](#other){f', with {theirs} instead of {ours},' * bool(theirs)} {outcome}."
    )


def advice(data: Dataset, plan: Plan, run: core.Run) -> str:
    """What to know once the run has been seen."""
    if run.verdict == "moving" and _is_narrow(data, plan):
        return "This valley is very long and narrow. Standardise x to make it round."
    if run.verdict == "diverged" and not plan.batch_size:
        return ""
    limit = short(plans.limit(data, plan.standardise, plan.momentum))
    if plan.batch_size:
        return f"With all rows, rates above η = {limit} diverge. Small batches can fail well below."
    return f"Rates above η = {limit} diverge."


def _is_narrow(data: Dataset, plan: Plan) -> bool:
    return not plan.standardise and (data.factor.condition_number() or 0) > NARROW
