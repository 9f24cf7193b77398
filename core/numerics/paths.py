"""The steps of gradient descent, taken quickly. A is X with its column of ones."""

from collections.abc import Iterator

import numpy as np

from ..shapes import Matrix, Vector


def full_batch_path(
    A: Matrix, target: Vector, theta: Vector, rate: float, momentum: float, steps: int
) -> Matrix:
    """θ after 0, 1, …, `steps` steps down the gradient Aᵀ(Aθ − target).

    A step is linear in the state (θ, ηv, 1), so it is a matrix. The square of that matrix takes
    two steps, the next square four, and so each pass of the loop doubles the path.
    """
    H, pull = A.T @ A, A.T @ target
    if not (H @ theta - pull).any():  # At the very bottom, no rate can move it.
        return np.tile(theta, (steps + 1, 1))
    p = len(theta)
    move = np.hstack([rate * H, momentum * np.eye(p), -rate * pull[:, None]])  # ηv ← βηv + ηg
    leap = np.eye(2 * p + 1)
    leap[:p] -= move
    leap[p:-1] = move
    states = np.concatenate([theta, np.zeros(p), [1.0]])[None, :]
    while len(states) <= steps:
        states = np.vstack([states, states[: steps + 1 - len(states)] @ leap.T])
        leap = leap @ leap
    return states[:, :p].copy()


def draw_batches(
    X: Matrix, y: Vector, size: int, seed: int, intercept: bool
) -> Iterator[tuple[Matrix, Vector]]:
    """Endless random batches (A, y), each of `size` rows drawn with replacement."""
    random = np.random.RandomState(seed)
    while True:
        rows = random.randint(len(y), size=(1 + 4096 // size, size))
        ones = np.full((*rows.shape, 1), float(intercept))
        yield from zip(np.concatenate([ones, X[rows]], axis=2), y[rows], strict=True)


def stochastic_path(
    batches: Iterator[tuple[Matrix, Vector]],
    theta: Vector,
    rate: float,
    momentum: float,
    steps: int,
) -> tuple[Matrix, Matrix]:
    """θ after 0, 1, …, `steps` steps, and the gradient of the batch that each step used."""
    path, gradients = np.empty((steps + 1, len(theta))), np.empty((steps, len(theta)))
    path[0], velocity = theta, np.zeros(len(theta))
    for step, (A, y) in zip(range(steps), batches, strict=False):
        gradients[step] = gradient = (A.dot(theta) - y).dot(A) / len(y)
        velocity = momentum * velocity + gradient
        path[step + 1] = theta = theta - rate * velocity
    return path, gradients
