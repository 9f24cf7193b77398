"""Which learning rates work. λ is a curvature of the bowl: an eigenvalue of XᵀX/n."""

import numpy as np

from .arrays import InputError, Vector, check_number
from .fitting import solve
from .summary import Summary


def curvatures(summary: Summary, intercept: bool) -> Vector:
    """Every λ, the steepest first."""
    F = summary.loss_factor()[:, (0 if intercept else 1) : -1]
    return np.asarray(np.linalg.svd(F, compute_uv=False) ** 2, dtype=np.float64)


def rate_limit(summary: Summary, momentum: float = 0.0, *, intercept: bool = True) -> float:
    """2(1 + β)/λmax: full-batch descent with momentum β diverges at any higher rate."""
    check_momentum(momentum)
    return 2 * (1 + momentum) / _steepest(curvatures(summary, intercept))


def fastest_rate(summary: Summary, *, intercept: bool = True) -> float:
    """2/(λmax + λmin): without momentum, no rate closes the last of the gap sooner.

    Level directions have no gap to close, so λmin is the gentlest curvature that is not 0.
    """
    curves = curvatures(summary, intercept)
    return 2 / (_steepest(curves) + float(curves[solve(summary, intercept=intercept).rank - 1]))


def check_momentum(momentum: float) -> None:
    """Refuse a momentum with which no run could ever settle."""
    check_number(momentum, "momentum", 0, 1)
    if momentum == 1:
        raise InputError("momentum must be below 1, or the run never slows down.")


def _steepest(curves: Vector) -> float:
    if curves.max(initial=0.0) < 1e-300:
        raise InputError("X is all zeros and there is no bias, so there is nothing to learn.")
    return float(curves[0])
