"""What became of a descent run. The parameters decide, because a flat loss can hide a long way."""

from typing import Literal

import numpy as np

from ..shapes import Matrix, Vector
from .fitting import Fit
from .rounding import lengths, only_rounding

type Verdict = Literal["converged", "moving", "hovering", "unstable", "bouncing", "diverged"]
type Pace = Literal["below", "on", "above"]  # The rate, against the full-batch limit.

CLOSE = 1e-3  # A parameter has arrived if its gap moves ŷ by less than this share of y's SD.
NEAR = 1.2  # Late RMSE is near a level if its mean is within this factor of it,
SPIKE = 2.0  # and it never passes this factor.
WRECKED = 10.0  # Batches have wrecked a run whose typical late RMSE is this many times a poor one.


def late(steps: int) -> slice:
    """The last fifth of a path with this many points."""
    return slice(steps * 4 // 5, None)


def gaps_to_best(path: Matrix, best: Fit) -> Matrix:
    """θ minus the best θ at each step; the nearest best θ if there are many."""
    gaps: Matrix = path - np.append(best.bias, best.weights)
    if best.unique:
        return gaps
    free = best.free_directions
    bias_changes = -best.factor.means[:-1] @ free * best.intercept
    valley = np.linalg.qr(np.vstack([bias_changes, free])).Q
    return np.asarray(gaps - gaps @ valley @ valley.T)


def tolerances(start: Vector, best: Fit) -> Vector:
    """How near each parameter must come. Set in the units of y, so that no units sway a verdict."""
    sizes = lengths(best.factor.loss_factor())  # The typical size of 1, each feature, and y.
    scale = _spread_of_y(best)
    if only_rounding(scale, sizes[-1]):  # A constant y has no spread to measure by.
        scale = sizes[-1] or float(np.abs(start) @ sizes[:-1])
    unbounded = np.full(len(start), np.inf)  # The weight of a column of zeros changes nothing.
    return np.asarray(np.divide(CLOSE * scale, sizes[:-1], unbounded, where=sizes[:-1] > 0))


def arrival(gaps: Matrix, allowed: Vector) -> int:
    """The first step from which every parameter stays close; len(gaps) if the last is not."""
    return int(np.flatnonzero((np.abs(gaps) > allowed).any(axis=1)).max(initial=-1)) + 1


def full_batch_verdict(
    path: Matrix, gaps: Matrix, allowed: Vector, momentum: float, pace: Pace
) -> Verdict:
    """Above the rate limit a run diverges, however small its swings still are."""
    if pace == "above" and (path != path[0]).any():
        return "diverged"
    # Momentum can carry a run through the answer and out the other side.
    coasting = np.ptp(path[-2:], axis=0) * momentum / (1 - momentum)
    if (np.abs(gaps[-1]) + coasting <= allowed).all():
        return "converged"
    return "bouncing" if pace == "on" else "moving"


def stochastic_verdict(
    gaps: Matrix, mean_path: Matrix, rmse: Vector, allowed: Vector, best: Fit, pace: Pace
) -> Verdict:
    """Judge the last fifth of a run against the full-batch path, which is its mean.

    Batches can wreck a run below the full-batch limit, and can spare one just above it.
    """
    tail = late(len(rmse))
    poor = max(rmse[0], _spread_of_y(best))
    if np.median(rmse[tail]) > WRECKED * poor or (pace == "above" and rmse[tail].max() > poor):
        return "diverged"
    if (np.abs(gaps[tail]) <= allowed).all():
        return "converged"
    if pace != "below":
        return "unstable"
    if _near(rmse[tail], best.rmse):
        # It hovers once what is left of the mean's journey is lost in the jitter around it.
        journey = gaps_to_best(mean_path[tail], best)
        left = np.abs(journey).mean(axis=0) - np.abs(gaps[tail] - journey).mean(axis=0)
        return "hovering" if (left <= allowed).all() else "moving"
    # A run that is only slow keeps the ground it has won, or swings no more than its mean does.
    level = np.maximum(
        np.minimum.accumulate(rmse)[tail], best.factor.rmse_at(mean_path[tail]).max()
    )
    # With no noise to hover in, even a jumpy run can be closing in on an error of 0.
    closing = best.exact and rmse[tail].max() < rmse[0] / WRECKED
    return "moving" if closing or _near(rmse[tail], level) else "unstable"


def _near(rmse: Vector, level: Vector | float) -> bool:
    return bool(rmse.mean() <= NEAR * np.mean(level) and (rmse <= SPIKE * level).all())


def _spread_of_y(best: Fit) -> float:
    return float(lengths(best.factor.R[:, -1]) / best.factor.n**0.5)
