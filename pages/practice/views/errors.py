"""RMSE and MAE of five points, with pencil and paper."""

import numpy as np

import core
from pages.pictures.given import Given
from pages.pictures.picture import Picture

from .exercise import Answers, Exercise, added, are_apart, misses


class Errors(Exercise):
    seed = 0

    def __init__(self, random: np.random.RandomState) -> None:
        self.x = np.arange(1.0, 6.0)
        self.predicted = random.randint(7, 13) + random.randint(1, 5) * self.x
        while True:
            self.y = self.predicted + random.randint(-7, 8, size=5)
            rmse, mae = self._answers()
            if are_apart(rmse) and are_apart(mae):
                break
        residuals = core.residuals(self.y, self.predicted)
        self.facts = {
            "rmse": rmse,
            "mae": mae,
            "residuals": residuals,
            "squares": added(residuals**2),
            "sizes": added(np.abs(residuals)),
        }

    def _answers(self) -> tuple[Answers, Answers]:
        pair, n = (self.y, self.predicted), len(self.y)
        mse, rmse, mae = core.mse(*pair), core.rmse(*pair), core.mae(*pair)
        signed = float(core.residuals(*pair).mean())
        both = {"signed": signed, "negated": -signed, "mse": mse}
        for_rmse = {
            "key": rmse,
            "sum": n * mse,
            "undivided": rmse * n**0.5,
            "root_first": rmse / n**0.5,
            "one_fewer": rmse * (n / (n - 1)) ** 0.5,
            "mae": mae,
        }
        return both | for_rmse, both | {"key": mae, "sum": n * mae, "rmse": rmse}

    def draw(self, given: Given) -> Picture:
        return misses({"x": self.x, "y": self.y, "ŷ": self.predicted}, self.predicted)
