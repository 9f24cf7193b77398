"""A whole descent run, quickly, with its verdict. It takes the steps of `core.descent`'s loops."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from ..shapes import Matrix, Vector
from . import verdicts
from .factor import QRFactor, factorise
from .fitting import solve
from .inputs import (
    LARGEST,
    InputError,
    as_data,
    as_vector,
    check_momentum,
    check_positive,
    check_whole,
)
from .paths import draw_batches, full_batch_path, stochastic_path
from .rounding import lengths
from .stability import curvatures
from .verdicts import Pace, Verdict

BLOW_UP = 1e20  # A run is cut short once its RMSE has grown this many times over.
ON_LIMIT = 1e-7  # This near the limit, a swing keeps its size to 0.1% over 5,000 steps.


@dataclass(frozen=True, eq=False)
class Run:
    """The k steps that a run took. Every number in it is finite."""

    path: Matrix = field(repr=False)  # (k + 1, d + 1): θ at the start and after each step.
    gradients: Matrix = field(repr=False)  # (k, d + 1): the gradient that each step used.
    rmse: Vector = field(repr=False)  # (k + 1,): on all rows, even in a stochastic run.
    distance: Vector = field(repr=False)  # (k + 1,): from θ to the nearest best answer.
    verdict: Verdict
    arrival: int | None  # If it converged, the step from which it stayed at the answer.

    @property
    def late_rmse(self) -> float:
        """The mean RMSE over the last fifth of the run."""
        return float(self.rmse[verdicts.late(len(self.rmse))].mean())


def descend(
    X: ArrayLike,
    y: ArrayLike,
    *,
    rate: float,
    steps: int,
    start: ArrayLike | None = None,
    momentum: float = 0.0,
    batch_size: int | None = None,
    seed: int = 0,
    intercept: bool = True,
) -> Run:
    """Walk downhill from `start` (bias first; zeros by default).

    Each step uses all rows, or `batch_size` rows drawn with replacement if that is below n.

    >>> run = descend([1, 2, 3], [3, 5, 7], rate=0.3, steps=500)
    >>> run.path[-1].round(3).tolist(), run.verdict
    ([1.0, 2.0], 'converged')
    """
    X, y = as_data(X, y)
    size = len(y) if batch_size is None else batch_size
    check_whole(size, "batch_size", low=1)
    check_whole(seed, "seed")
    batches = draw_batches(X, y, size, seed, intercept) if size < len(y) else None
    return _run(factorise(X, y), rate, steps, start, momentum, intercept, batches)


def descend_factor(
    factor: QRFactor,
    *,
    rate: float,
    steps: int,
    start: ArrayLike | None = None,
    momentum: float = 0.0,
    intercept: bool = True,
) -> Run:
    """A full-batch `descend` from a factor, at a cost that does not depend on n."""
    return _run(factor, rate, steps, start, momentum, intercept, None)


def _run(
    factor: QRFactor,
    rate: float,
    steps: int,
    start: ArrayLike | None,
    momentum: float,
    intercept: bool,
    batches: Iterator[tuple[Matrix, Vector]] | None,
) -> Run:
    check_positive(rate, "rate")
    check_whole(steps, "steps")
    check_momentum(momentum)
    learns = np.append(float(intercept), np.ones(factor.d))  # 0 holds the bias at 0.
    theta = learns * (0.0 if start is None else as_vector(start, "start", factor.d + 1))
    # These few rows have the same loss and the same gradient as all n rows of [1, X] and y.
    F = factor.loss_factor()
    A, target = F[:, :-1] * learns, F[:, -1]
    best = solve(factor, intercept=intercept)

    with np.errstate(over="ignore", invalid="ignore"):
        path = mean_path = full_batch_path(A, target, theta, rate, momentum, steps)
        gradients = (path[:-1] @ A.T - target) @ A
        if batches is not None:
            path, gradients = stochastic_path(batches, theta, rate, momentum, steps)
        rmse = lengths(path @ A.T - target, axis=1)
        gaps = verdicts.gaps_to_best(path, best)
        distance = lengths(gaps, axis=1)

        ceiling = min(BLOW_UP * max(rmse[0], lengths(target)), LARGEST)
        sound = (rmse <= ceiling) & np.isfinite(distance)
        if not sound[0]:
            raise InputError("start is so far from the data that its error overflows.")
        kept = len(path) if sound.all() else int(sound.argmin())
        pace, allowed = _pace(factor, rate, momentum, intercept), verdicts.tolerances(theta, best)
        verdict: Verdict
        if kept < len(path):
            verdict = "diverged"
        elif batches is not None:
            verdict = verdicts.stochastic_verdict(gaps, mean_path, rmse, allowed, best, pace)
        else:
            verdict = verdicts.full_batch_verdict(path, gaps, allowed, momentum, pace)
    arrival = verdicts.arrival(gaps, allowed) if verdict == "converged" else None
    return Run(path[:kept], gradients[: kept - 1], rmse[:kept], distance[:kept], verdict, arrival)


def _pace(factor: QRFactor, rate: float, momentum: float, intercept: bool) -> Pace:
    excess = rate * curvatures(factor, intercept).max(initial=0.0) / (2 * (1 + momentum)) - 1
    return "on" if abs(excess) < ON_LIMIT else "above" if excess > 0 else "below"
