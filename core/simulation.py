"""Data with a known truth: y = bias + weight·x (+ a bend or a wave) + noise, for x in 0..2."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from .numerics.inputs import InputError, as_floats, check_number, check_whole
from .shapes import Vector

type Shape = Literal["line", "curve", "wave"]
type NoiseKind = Literal["constant", "fanning", "outliers"]
SHAPES: tuple[Shape, ...] = get_args(Shape.__value__)
NOISE_KINDS: tuple[NoiseKind, ...] = get_args(NoiseKind.__value__)

X_MAX = 2.0
# "curve" adds CURVE_BEND·(x − CURVE_CENTRE)².
CURVE_BEND = 4.0
CURVE_CENTRE = 1.0
# "wave" adds WAVE_HEIGHT·sin(2πx / WAVE_PERIOD).
WAVE_HEIGHT = 2.0
WAVE_PERIOD = 1.0
# "outliers" pushes one row in OUTLIER_EVERY a further OUTLIER_PUSH noise SDs from the truth.
OUTLIER_EVERY = 20
OUTLIER_PUSH = 7.0


@dataclass(frozen=True)
class Recipe:
    """How to make a sample. The defaults are the course handout's."""

    n: int = 100
    weight: float = 3.0
    bias: float = 5.0
    noise: float = 1.0
    seed: int = 42
    shape: Shape = "line"
    noise_kind: NoiseKind = "constant"

    def __post_init__(self) -> None:
        check_whole(self.n, "n", low=2)
        check_number(self.weight, "weight")
        check_number(self.bias, "bias")
        check_number(self.noise, "noise", low=0)
        check_whole(self.seed, "seed")
        if self.shape not in SHAPES:
            raise InputError(f"shape must be one of {', '.join(SHAPES)}.")
        if self.noise_kind not in NOISE_KINDS:
            raise InputError(f"noise_kind must be one of {', '.join(NOISE_KINDS)}.")

    def truth(self, x: ArrayLike) -> Vector:
        """The mean of y at x: what y would be without noise.

        >>> Recipe().truth([0, 2]).tolist()
        [5.0, 11.0]
        """
        x = as_floats(x, "x")
        line = self.bias + self.weight * x
        if self.shape == "curve":
            return line + CURVE_BEND * (x - CURVE_CENTRE) ** 2
        if self.shape == "wave":
            return line + WAVE_HEIGHT * np.sin(2 * np.pi * x / WAVE_PERIOD)
        return line

    def scatter(self, x: Vector, normal: Vector) -> Vector:
        """The noise at each x, made from standard normal draws."""
        if self.noise_kind == "fanning":
            normal = normal * (5**0.5 * (x / X_MAX) ** 2)  # √5 keeps the mean variance at 1.
        if self.noise_kind == "outliers":
            pushed = np.arange(self.n) % OUTLIER_EVERY == 0
            normal = normal + pushed * OUTLIER_PUSH * np.sign(normal)
        return self.noise * normal


def simulate(recipe: Recipe) -> tuple[Vector, Vector]:
    """One sample (x, y). The same recipe always gives the same sample.

    >>> x, y = simulate(Recipe())
    >>> x[:2].round(3).tolist()
    [0.749, 1.901]
    """
    random = np.random.RandomState(recipe.seed)
    x = X_MAX * random.rand(recipe.n)
    noise = recipe.scatter(x, random.randn(recipe.n))
    return x, recipe.truth(x) + noise


def hidden_recipe(seed: int, n: int) -> Recipe:
    """A line to guess: it rises or falls clearly, and the seed decides everything."""
    check_whole(seed, "seed")
    random = np.random.RandomState([seed, 2])  # A stream apart from the one that draws x.
    weight = float(random.choice([-1, 1]) * random.uniform(1, 4))
    middle = random.uniform(6, 10)
    return Recipe(
        n=n,
        weight=round(weight, 1),
        bias=round(middle - weight * X_MAX / 2, 1),
        noise=round(random.uniform(0.8, 1.6), 1),
        seed=seed,
    )
