"""How the fitted line varies from one sample to the next."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..shapes import Matrix, Vector
from ..simulation import X_MAX, Recipe
from .inputs import check_whole

BLOCK_VALUES = 50_000  # Samples are drawn in blocks of about this many points, to bound memory.


@dataclass(frozen=True, eq=False)
class Samples:
    """One entry for each sample. Standard errors are the weight's, and None when n = 2."""

    biases: Vector
    weights: Vector
    standard_errors: Vector | None
    robust_standard_errors: Vector | None


def draw_samples(recipe: Recipe, count: int) -> tuple[Matrix, Matrix]:
    """The samples that `repeat_samples` fits: x and y of shape (count, n), a sample to a row."""
    check_whole(count, "count", low=1)
    return next(_blocks(recipe, count, each=count))


def _blocks(recipe: Recipe, count: int, each: int) -> Iterator[tuple[Matrix, Matrix]]:
    # With a stream for x and another for the noise, the size of a block changes no sample.
    for_x, for_noise = (np.random.RandomState([recipe.seed, stream]) for stream in (1, 3))
    for first in range(0, count, each):
        shape = min(each, count - first), recipe.n
        x = X_MAX * for_x.rand(*shape)
        yield x, recipe.truth(x) + recipe.scatter(x, for_noise.randn(*shape))


def repeat_samples(recipe: Recipe, count: int) -> Samples:
    """Fit a line to each of `count` fresh samples. A larger count keeps the earlier ones.

    >>> round(float(repeat_samples(Recipe(), 500).weights.mean()), 1)
    3.0
    """
    check_whole(count, "count", low=1)
    blocks = _blocks(recipe, count, each=max(1, BLOCK_VALUES // recipe.n))
    biases, weights, *errors = np.hstack([fit_each(x, y) for x, y in blocks])
    if not errors:
        return Samples(biases, weights, None, None)
    if recipe.noise == 0 and recipe.shape == "line":  # Any scatter is rounding.
        zeros = np.zeros(count)
        return Samples(zeros + recipe.bias, zeros + recipe.weight, zeros, zeros)
    return Samples(biases, weights, *errors)


def fit_each(x: Matrix, y: Matrix) -> Matrix:
    """The one-feature formulas, on every row of x and y at once.

    The result's rows are the bias, the weight and, if n > 2, its classical and HC3 errors.
    """
    n = x.shape[1]
    x_mean, y_mean = x.mean(axis=1), y.mean(axis=1)
    dx, dy = x - x_mean[:, None], y - y_mean[:, None]
    spread = (dx**2).sum(axis=1)
    weight = (dx * dy).sum(axis=1) / spread
    bias = y_mean - weight * x_mean
    if n == 2:
        return np.array([bias, weight])
    residuals = dy - weight[:, None] * dx
    leverage = 1 / n + dx**2 / spread[:, None]
    classical = np.sqrt((residuals**2).sum(axis=1) / (n - 2) / spread)
    left_out = residuals / np.maximum(1 - leverage, np.finfo(float).eps)
    robust = np.sqrt(((dx * left_out) ** 2).sum(axis=1)) / spread
    return np.array([bias, weight, classical, robust])
