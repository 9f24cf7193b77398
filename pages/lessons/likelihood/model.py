"""The student's model of the data, a line with a bell of noise around it, and how it is learned."""

import math
from dataclasses import dataclass

import numpy as np

import core
from core import Line, Matrix, Vector
from data.dataset import Dataset, remembered
from pages.pictures import scene
from pages.pictures.given import Given
from pages.pictures.marks import Range

from .settings import ORIGIN, SIGMA

PACE = 0.05  # Each step closes this share of the gap, in the line and in σ².
LEFT_OVER = 1e-6  # Learning ends when the gaps are this share of the noise.


@dataclass(frozen=True)
class Model:
    """`best` has a bias if the line has. `usual` is the σ that the pictures are scaled for."""

    data: Dataset
    line: Line
    sigma: float
    best: core.Fit
    usual: float

    @property
    def rmse(self) -> float:
        return self.data.rmse_of(self.line)

    @property
    def sigmas(self) -> Range:
        """From well below the best σ to above that of this line."""
        lowest = min(self.usual, self.best.rmse or self.usual) / 2.5
        return lowest, max(3 * self.usual, 1.3 * self.rmse)


@remembered
def _best(data: Dataset, origin: bool) -> tuple[core.Fit, float]:
    """The best line, and its σ unless that is too thin to see."""
    best, (bottom, top) = core.solve(data.factor, intercept=not origin), scene.ranges(data)[1]
    return best, (top - bottom) / 15 if best.exact else max(best.rmse, (top - bottom) / 100)


def chosen(given: Given) -> Model:
    data, (bias, weight) = given.pair, given.line
    origin = given[ORIGIN] and bool(data.x.any())
    best, usual = _best(data, origin)
    sigma = given[SIGMA] or float(f"{1.5 * usual:.2g}")
    return Model(data, (0.0 if origin else bias, weight), sigma, best, usual)


def learn(model: Model) -> tuple[Matrix, Vector, Vector]:
    """The line, its RMSE and σ² at each step, for as many steps as it takes them to arrive.

    With a bias, x is standardised: the bowl is then round, and one pace suits every direction.
    """
    data, has_bias, start = model.data, model.best.intercept, np.array(model.line)
    factor = data.factor.standardised() if has_bias else data.factor
    noise = model.best.rmse or model.usual
    gap = 2 * math.log(max(model.rmse, model.sigma, noise) / noise)
    run = core.descend_factor(
        factor,
        rate=PACE * core.rate_limit(factor, intercept=has_bias) / 2,
        steps=math.ceil((math.log(LEFT_OVER) - gap) / math.log(1 - PACE)),
        start=data.scaler.to_standard(start) if has_bias else start,
        intercept=has_bias,
    )
    path = data.scaler.to_raw(run.path) if has_bias else run.path
    return path, run.rmse, core.learn_variance(run.rmse, model.sigma**2, PACE)
