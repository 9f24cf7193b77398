"""Which learning rates work. λ is a curvature of the bowl: an eigenvalue of XᵀX/n."""

import numpy as np

from ..shapes import Vector
from .factor import QRFactor
from .fitting import solve
from .inputs import InputError, check_momentum


def curvatures(factor: QRFactor, intercept: bool) -> Vector:
    """Every λ, the steepest first."""
    F = factor.loss_factor()[:, (0 if intercept else 1) : -1]
    return np.asarray(np.linalg.svd(F, compute_uv=False) ** 2, dtype=np.float64)


def rate_limit(factor: QRFactor, momentum: float = 0.0, *, intercept: bool = True) -> float:
    """2(1 + β)/λmax: full-batch descent with momentum β diverges at any higher rate."""
    check_momentum(momentum)
    return 2 * (1 + momentum) / _steepest(curvatures(factor, intercept))


def fastest_rate(factor: QRFactor, *, intercept: bool = True) -> float:
    """2/(λmax + λmin): without momentum, no rate closes the last of the gap sooner.

    Level directions have no gap to close, so λmin is the gentlest curvature that is not 0.
    """
    curves = curvatures(factor, intercept)
    return 2 / (_steepest(curves) + float(curves[solve(factor, intercept=intercept).rank - 1]))


def _steepest(curves: Vector) -> float:
    if curves.max(initial=0.0) < 1e-300:
        raise InputError("X is all zeros and there is no bias, so there is nothing to learn.")
    return float(curves[0])
