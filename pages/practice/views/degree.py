"""Choosing a polynomial's degree."""

import numpy as np
from numpy.polynomial import Chebyshev

import core
from data.text import number
from pages.pictures import figures, marks, settings, tables
from pages.pictures.given import Given
from pages.pictures.picture import Picture

from ..settings import DEGREE
from .exercise import Exercise

DEGREES = (1, 2, 3, 4, 6, 10)
TRAINING, TEST = 14, 200


class Degree(Exercise):
    seed = 7

    def __init__(self, random: np.random.RandomState) -> None:
        self.best = best = random.randint(1, 5)
        self.x = np.linspace(-1, 1, TRAINING)
        self.test_x = np.linspace(-1, 1, TEST)
        leading = random.choice([-1, 1]) * random.uniform(3, 4)
        truth = 10 + Chebyshev([0, *random.uniform(-1, 1, best - 1), leading])
        self.test_y = truth(self.test_x) + random.randn(TEST)
        test = core.factorise(core.powers(self.test_x, DEGREES[-1]), self.test_y)
        while True:
            self.y = truth(self.x) + random.randn(TRAINING)
            train = core.factorise(core.powers(self.x, DEGREES[-1]), self.y)
            self.errors = core.errors_by_size(train, test, DEGREES).round(2)
            on_train, on_test = self.errors.T
            lowest = on_test[DEGREES.index(best)]
            if np.sum(on_test < 1.03 * lowest) == 1 and on_train[-1] < on_train[-2]:
                break
        self.facts = {"best_degree": best, "lowest": lowest, "training": TRAINING, "test": TEST}

    def draw(self, given: Given) -> Picture:
        degree, across = given[DEGREE], np.linspace(-1, 1, 80)
        curve = core.fit(core.powers(self.x, degree), self.y).predict(core.powers(across, degree))
        colour = "best" if given[settings.BEST] and degree == self.best else "yours"
        plot = figures.figure(
            [
                marks.line(across, curve, f"Degree {degree}", colour),
                marks.points(self.x, self.y, "Training points"),
            ],
            figures.axis("x", figures.padded(self.x)),
            figures.axis("y", figures.padded(self.y, share=0.25)),
            height=0.75,
        )
        rows = (
            [name, *(number(each, 2) for each in errors)]
            for name, errors in zip(("Training RMSE", "Test RMSE"), self.errors.T, strict=True)
        )
        table = tables.table("RMSE by degree", ["Degree", *map(str, DEGREES)], rows)
        alt = f"{TRAINING} training points and the curve of degree {degree}"
        return Picture(alt, [plot, table])
