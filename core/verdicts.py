"""Has a descent run arrived? The parameters decide, because a flat loss can hide a long way."""

from typing import Literal, TypeAlias

import numpy as np

from .arrays import ROUNDING, Matrix, Vector, lengths
from .fitting import Fit

Verdict: TypeAlias = Literal["converged", "moving", "hovering", "diverged"]

CLOSE = 1e-3  # A parameter has arrived if its gap moves ŷ by less than this share of y's SD.


def gaps_to_best(path: Matrix, best: Fit) -> Matrix:
    """θ minus the best θ at each step; the nearest best θ if there are many."""
    gaps: Matrix = path - np.append(best.bias, best.weights)
    if best.unique:
        return gaps
    free = best.free_directions
    bias_changes = -best.summary.means[:-1] @ free * best.intercept
    valley = np.linalg.qr(np.vstack([bias_changes, free])).Q
    return np.asarray(gaps - gaps @ valley @ valley.T)


def full_batch_verdict(path: Matrix, best: Fit, momentum: float, unstable: bool) -> Verdict:
    """Above the rate limit a run diverges, however small its swings still are."""
    if unstable and (path != path[0]).any():
        return "diverged"
    # Momentum can carry a run through the answer and out the other side.
    coasting = np.ptp(path[-2:], axis=0) * momentum / (1 - momentum)
    left = np.abs(gaps_to_best(path[-1], best)) + coasting
    return "converged" if _arrived(left, path[0], best) else "moving"


def stochastic_verdict(
    path: Matrix, smooth: Matrix, rmse: Vector, best: Fit, unstable: bool
) -> Verdict:
    """Judge the last fifth of a run against `smooth`, the full-batch path, which is its mean.

    It hovers once what is left of the mean's journey is lost in the jitter around that mean.
    """
    tail = slice(len(path) * 4 // 5, None)
    poor = max(rmse[0], _spread_of_y(best))
    # Batches can wreck a run below the full-batch limit, and can spare one just above it.
    if np.median(rmse[tail]) > 10 * poor or (unstable and rmse[tail].max() > poor):
        return "diverged"
    if _arrived(np.abs(gaps_to_best(path[tail], best)).max(axis=0), path[0], best):
        return "converged"
    jitter = np.abs(path[tail] - smooth[tail]).mean(axis=0)
    journey = np.abs(gaps_to_best(smooth[tail], best)).mean(axis=0)
    settled = not unstable and not best.exact and _arrived(journey - jitter, path[0], best)
    return "hovering" if settled else "moving"


def _arrived(gaps: Vector, start: Vector, best: Fit) -> bool:
    """Compare in the units of y, so that the units of neither x nor y can sway the verdict."""
    sizes = lengths(best.summary.loss_factor())  # The typical size of 1, each feature, and y.
    scale = _spread_of_y(best)
    if scale <= ROUNDING * sizes[-1]:  # A constant y has no spread to measure by.
        scale = sizes[-1] or float(np.abs(start) @ sizes[:-1])
    return bool((gaps * sizes[:-1] <= CLOSE * scale).all())


def _spread_of_y(best: Fit) -> float:
    return float(lengths(best.summary.R[:, -1]) / best.summary.n**0.5)
