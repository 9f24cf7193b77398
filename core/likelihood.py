"""Where the squared error comes from: y = ŷ + Gaussian noise of variance σ²."""

import math

import numpy as np
from numpy.typing import ArrayLike

from . import metrics
from .arrays import (
    ROUNDING,
    InputError,
    Vector,
    as_floats,
    as_vector,
    check_number,
    check_positive,
    check_whole,
)


def gaussian_density(residuals: ArrayLike, sigma: float) -> Vector:
    """The height of the bell at each residual e: exp(−e²/2σ²) / (σ√(2π)).

    >>> gaussian_density([0, 1], sigma=1).round(3).tolist()
    [0.399, 0.242]
    """
    check_number(sigma, "sigma", low=1e-150)
    with np.errstate(over="ignore"):
        z = as_floats(residuals, "residuals") / sigma
        return np.asarray(np.exp(-(z**2) / 2) / (sigma * math.sqrt(2 * math.pi)))


def log_likelihood(mse: float, n: int, variance: float) -> float:
    """The log of the product of n densities: −n/2·(log(2πσ²) + MSE/σ²).

    The line enters only through its MSE, so the likeliest line is the least-squares line.

    >>> round(log_likelihood(mse=1, n=2, variance=1), 3)
    -2.838
    """
    check_number(mse, "mse", 0, 1e308)
    check_whole(n, "n", low=1)
    check_positive(variance, "variance")
    value = -int(n) / 2 * (math.log(2 * math.pi * variance) + float(mse) / float(variance))
    if not math.isfinite(value):
        raise InputError("variance is so far from the MSE that the log-likelihood overflows.")
    return value


def best_variance(y: ArrayLike, predicted: ArrayLike) -> float | None:
    """The likeliest σ², which is the MSE.

    None if the residuals are zero: the likelihood then grows without end as σ shrinks.

    >>> best_variance([1, 5], [0, 2])
    5.0
    """
    variance = metrics.mse(y, predicted)
    return variance if variance**0.5 > ROUNDING * np.abs(as_vector(y, "y")).max() else None


def learn_variance(run_rmse: ArrayLike, start_variance: float, rate: float) -> Vector:
    """σ² at each point of a descent run, learned by σ² ← σ² − η(σ² − MSE).

    A rate above 1 is refused, because it could step to a negative variance.

    >>> learn_variance([3, 1, 1], start_variance=1, rate=0.5).tolist()
    [1.0, 5.0, 3.0]
    """
    check_positive(start_variance, "start_variance")
    check_number(rate, "rate", 0, 1)
    variances = [float(start_variance)]
    for mse in (as_vector(run_rmse, "run_rmse")[:-1] ** 2).tolist():
        variances.append((1 - rate) * variances[-1] + rate * mse)
    return np.array(variances)
