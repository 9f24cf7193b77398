"""Dragging a line to within a little of the least RMSE."""

import numpy as np

import core
from data.dataset import from_points
from data.text import equation
from pages.pictures import settings
from pages.pictures.drag import drag_line
from pages.pictures.given import Given
from pages.pictures.picture import Picture

from .exercise import Exercise

WITHIN = 0.02


class CloseLine(Exercise):
    seed = 1

    def __init__(self, random: np.random.RandomState) -> None:
        while True:
            recipe = core.hidden_recipe(random.randint(2**31 - 1), 30)
            self.data = from_points(recipe, "Practice data", *core.simulate(recipe))
            if (self.data.fit.r_squared or 0) > 0.4:
                break
        mean_x, mean_y = self.data.factor.means
        self.start = (round(float(mean_y), 1), 0.0)
        self.facts = {
            "mean_x": mean_x,
            "mean_y": mean_y,
            "equation": equation(*self.data.theta),
            "least": self.data.fit.rmse,
            # Rounded down, so that every line that shows this RMSE counts.
            "enough": np.floor(1000 * self.data.fit.rmse * (1 + WITHIN) - 0.5) / 1000,
        }

    def draw(self, given: Given) -> Picture:
        line = drag_line(self.data, self.start, scores=("rmse",), show_best=given[settings.BEST])
        return Picture("30 points, and your line through them", [line], data=self.data)
