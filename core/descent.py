"""Gradient descent on ½·MSE with momentum β: v ← βv + gradient, θ ← θ − ηv."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .arrays import (
    LARGEST,
    InputError,
    Matrix,
    Vector,
    as_data,
    as_vector,
    check_positive,
    check_whole,
    lengths,
)
from .fitting import solve
from .paths import draw_batches, full_batch_path, stochastic_path
from .stability import check_momentum, curvatures
from .summary import Summary, summarise
from .verdicts import Verdict, full_batch_verdict, gaps_to_best, stochastic_verdict

BLOW_UP = 1e20  # A run is cut short once its RMSE has grown this many times over.


@dataclass(frozen=True, eq=False)
class Run:
    """The k steps that a run took. Every number in it is finite."""

    path: Matrix  # (k + 1, d + 1): θ at the start and after each step, bias first.
    gradients: Matrix  # (k, d + 1): the gradient that each step used.
    rmse: Vector  # (k + 1,): on all rows, even in a stochastic run.
    distance: Vector  # (k + 1,): from θ to the nearest best answer.
    verdict: Verdict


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
    summary: Summary | None = None,
    intercept: bool = True,
) -> Run:
    """Walk downhill from `start` (bias first; zeros by default).

    Each step uses all rows, or `batch_size` rows drawn with replacement if that is below n.
    Given the `summary` of X and y, a full-batch run never looks at the rows.

    >>> run = descend([1, 2, 3], [3, 5, 7], rate=0.3, steps=500)
    >>> run.path[-1].round(3).tolist(), run.verdict
    ([1.0, 2.0], 'converged')
    """
    check_positive(rate, "rate")
    check_whole(steps, "steps")
    check_momentum(momentum)
    check_whole(seed, "seed")
    summary = summary or summarise(X, y)
    batch_size = summary.n if batch_size is None else batch_size
    check_whole(batch_size, "batch_size", low=1)
    learns = np.append(float(intercept), np.ones(summary.d))  # 0 holds the bias at 0.
    theta = learns * (0.0 if start is None else as_vector(start, "start", summary.d + 1))
    # These few rows have the same loss and the same gradient as all n rows of [1, X] and y.
    F = summary.loss_factor()
    A, target = F[:, :-1] * learns, F[:, -1]
    best = solve(summary, intercept=intercept)

    with np.errstate(over="ignore", invalid="ignore"):
        path = smooth = full_batch_path(A, target, theta, rate, momentum, steps)
        gradients = (path[:-1] @ A.T - target) @ A
        if batch_size < summary.n:
            X, y = as_data(X, y)
            if X.shape != (summary.n, summary.d):
                raise InputError("summary must be the summary of this X and y.")
            batches = draw_batches(X, y, batch_size, seed, intercept)
            path, gradients = stochastic_path(batches, theta, rate, momentum, steps)
        rmse = lengths(path @ A.T - target, axis=1)
        distance = lengths(gaps_to_best(path, best), axis=1)

        ceiling = min(BLOW_UP * max(rmse[0], lengths(target)), LARGEST)
        sound = (rmse <= ceiling) & np.isfinite(distance)
        if not sound[0]:
            raise InputError("start is so far from the data that its error overflows.")
        kept = len(path) if sound.all() else int(sound.argmin())
        unstable = rate * curvatures(summary, intercept).max(initial=0.0) > 2 * (1 + momentum)
        verdict: Verdict
        if kept < len(path):
            verdict = "diverged"
        elif batch_size < summary.n:
            verdict = stochastic_verdict(path, smooth, rmse, best, unstable)
        else:
            verdict = full_batch_verdict(path, best, momentum, unstable)
    return Run(path[:kept], gradients[: kept - 1], rmse[:kept], distance[:kept], verdict)
