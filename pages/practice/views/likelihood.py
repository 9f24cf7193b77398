"""A likelihood from densities, a log-likelihood from residuals, and the best σ."""

import numpy as np

import core
from data.text import number
from pages.pictures import figures, marks
from pages.pictures.given import Given
from pages.pictures.picture import Picture

from .exercise import Exercise, added, are_apart, points_table


class Densities(Exercise):
    seed = 13
    sigma = 0.5

    def __init__(self, random: np.random.RandomState) -> None:
        while True:
            sizes = random.choice(np.arange(2, 10), 3, replace=False) / 10
            self.residuals = sizes * random.permutation([1, -1, random.choice([1, -1])])
            self.heights = heights = self._bell(self.residuals).round(2)
            answers = {
                "key": heights.prod(),
                "sum": heights.sum(),
                "mean": heights.mean(),
                "logarithm": np.log(heights.prod()),
                "residuals": sizes.prod(),
            }
            if are_apart(answers, 0.002):
                break
        factors = " × ".join(number(each, 2) for each in heights)
        self.facts = {"likelihood": answers, "heights": heights, "factors": factors}

    def _bell(self, residuals: core.Vector) -> core.Vector:
        return core.gaussian_density(residuals, self.sigma)

    def draw(self, given: Given) -> Picture:
        e, across = self.residuals, np.linspace(-1.6, 1.6, 65)
        texts = np.array([number(each, 2) for each in self.heights])
        plot = figures.figure(
            [
                marks.line(across, self._bell(across), "Density of the noise", "truth"),
                marks.segments((e, e), (0, self.heights)),
                marks.points(e, self.heights),
                marks.labels(e[e < 0], self.heights[e < 0], texts[e < 0].tolist(), "left"),
                marks.labels(e[e > 0], self.heights[e > 0], texts[e > 0].tolist(), "right"),
            ],
            figures.axis("residual y − ŷ", (-1.6, 1.6)),
            figures.axis("density", (0, 0.9)),
        )
        return Picture(
            f"A bell curve, whose heights at the residuals are {', '.join(texts)}", [plot]
        )


class Residuals(Exercise):
    seed = 14

    def __init__(self, random: np.random.RandomState) -> None:
        self.x, n = np.arange(1.0, 5.0), 4
        self.predicted = random.randint(6, 12) + random.randint(1, 4) * self.x
        sigma = float(random.randint(3, 6))
        constant = -np.log(2 * np.pi * sigma**2) / 2
        while True:
            self.y = self.predicted + (e := random.randint(-6, 7, n).astype(np.float64))
            total, mse = float(e @ e), core.mse(self.y, self.predicted)
            cost = total / (2 * sigma**2)
            key = core.log_likelihood(mse, n, sigma**2)
            score = {
                "key": key,
                "negated": -key,
                "no_constant": -cost,
                "constant_once": constant - cost,
                "no_half": n * constant - 2 * cost,
                "unsquared": n * constant - cost * sigma,
                "averaged": n * constant - cost / n,
                "base_ten": n * constant / np.log(10) - cost,
            }
            spread = {
                "key": mse**0.5,
                "variance": mse,
                "one_fewer": (total / (n - 1)) ** 0.5,
                "undivided": total**0.5,
                "mae": core.mae(self.y, self.predicted),
            }
            if are_apart(score) and are_apart(spread):
                break
        self.facts = {
            "sigma": sigma,
            "score": score,
            "spread": spread,
            "residuals": e,
            "squares": added(e**2),
            "total": total,
            "variance": sigma**2,
            "constant": n * constant,
            "cost": cost,
        }

    def draw(self, given: Given) -> Picture:
        rows = {"x": self.x, "y": self.y, "ŷ": self.predicted}
        return Picture("Four points, and a line's predictions for them", [points_table(rows)])
