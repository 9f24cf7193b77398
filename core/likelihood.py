"""Where the squared error comes from: y = ŷ + Gaussian noise of variance σ²."""

import numpy as np

from .shapes import Vector


def gaussian_density(residuals: Vector, sigma: float) -> Vector:
    """The height of the bell at each residual e: exp(−e²/2σ²) / (σ√(2π)).

    >>> gaussian_density(np.array([0, 1]), sigma=1).round(3).tolist()
    [0.399, 0.242]
    """
    bell: Vector = np.exp(-((residuals / sigma) ** 2) / 2)
    return bell / float(sigma * np.sqrt(2 * np.pi))


def log_likelihood(mse: float, n: int, variance: float) -> float:
    """The log of the product of n densities. The line enters only through its MSE.

    >>> round(log_likelihood(mse=1, n=2, variance=1), 3)
    -2.838
    """
    return float(-n / 2 * (np.log(2 * np.pi * variance) + mse / variance))


def best_variance(y: Vector, predicted: Vector) -> float:
    """The likeliest σ² is the mean squared residual.

    >>> best_variance(np.array([1, 5]), np.array([0, 2]))
    5.0
    """
    return float(np.mean((y - predicted) ** 2))


def learn_variance(run_rmse: Vector, start_variance: float, rate: float) -> Vector:
    """σ² at each point of a descent run: every step moves it towards the MSE.

    >>> learn_variance(np.array([3, 1, 1]), start_variance=1, rate=0.5).tolist()
    [1.0, 5.0, 3.0]
    """
    variances = [start_variance]
    for rmse in run_rmse[:-1]:
        variances.append((1 - rate) * variances[-1] + rate * rmse**2)
    return np.array(variances)
