"""Gradient descent on ½·MSE. Each loop returns its path: θ at the start and after every step."""

import numpy as np

from .model import with_ones
from .shapes import Matrix, Vector


def gradient(X: Matrix, y: Vector, theta: Vector) -> Vector:
    """The slope of ½·MSE along the bias and each weight: Xᵀ(ŷ − y)/n.

    >>> gradient(np.array([1, 3]), np.array([2, 4]), theta=np.zeros(2)).tolist()
    [-3.0, -7.0]
    """
    X = with_ones(X)
    return X.T @ (X @ theta - y) / len(y)


def descent_step(X: Matrix, y: Vector, theta: Vector, rate: float) -> Vector:
    """One step downhill. The learning rate η sets its length.

    >>> descent_step(np.array([1, 3]), np.array([2, 4]), np.zeros(2), rate=0.5).tolist()
    [1.5, 3.5]
    """
    return theta - rate * gradient(X, y, theta)


def gradient_descent(X: Matrix, y: Vector, theta: Vector, rate: float, steps: int) -> Matrix:
    """Step against the gradient, again and again.

    >>> path = gradient_descent(np.array([1, 3]), np.array([3, 7]), np.zeros(2), 0.3, 500)
    >>> path[-1].round(3).tolist()
    [1.0, 2.0]
    """
    path = [theta]
    for _ in range(steps):
        theta = theta - rate * gradient(X, y, theta)
        path.append(theta)
    return np.array(path)


def momentum_descent(
    X: Matrix, y: Vector, theta: Vector, rate: float, steps: int, momentum: float
) -> Matrix:
    """Each step keeps a share β of the one before."""
    path, velocity = [theta], np.zeros(len(theta))
    for _ in range(steps):
        velocity = momentum * velocity + gradient(X, y, theta)
        theta = theta - rate * velocity
        path.append(theta)
    return np.array(path)


def stochastic_descent(
    X: Matrix, y: Vector, theta: Vector, rate: float, steps: int,
    batch_size: int, momentum: float = 0.0, seed: int = 0,
) -> Matrix:  # fmt: skip
    """Each step sees only a few rows, drawn at random."""
    random = np.random.RandomState(seed)
    path, velocity = [theta], np.zeros(len(theta))
    for _ in range(steps):
        rows = random.randint(len(y), size=batch_size)
        velocity = momentum * velocity + gradient(X[rows], y[rows], theta)
        theta = theta - rate * velocity
        path.append(theta)
    return np.array(path)


def largest_stable_rate(X: Matrix) -> float:
    """2 over the bowl's steepest curvature. Above it, each step overshoots more than the last.

    >>> largest_stable_rate(np.array([-2, 2]))
    0.5
    """
    X = with_ones(X)
    return float(2 / np.linalg.eigvalsh(X.T @ X / len(X)).max())
