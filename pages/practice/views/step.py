"""One step of gradient descent on four points."""

import numpy as np

import core
from pages.pictures.given import Given
from pages.pictures.picture import Picture

from .exercise import Answers, Exercise, added, are_apart, misses

RATE = 0.2


class Step(Exercise):
    seed = 2

    def __init__(self, random: np.random.RandomState) -> None:
        self.x = np.delete(np.arange(5.0), random.randint(5))
        self.theta = np.array([random.randint(3, 9), random.randint(2, 4)], dtype=np.float64)
        self.predicted = core.with_ones(self.x) @ self.theta
        lean = random.choice([-3, 3])
        while True:
            self.y = self.predicted + lean + random.randint(-3, 4, size=4)
            bias, weight = self._answers(0), self._answers(1)
            if are_apart(bias) and are_apart(weight):
                break
        gaps = self.predicted - self.y
        self.facts = {
            "b": self.theta[0],
            "w": self.theta[1],
            "rate": RATE,
            "new_b": bias,
            "new_w": weight,
            "predicted": self.predicted,
            "gaps": gaps,
            "terms_b": added(gaps),
            "terms_w": added(gaps * self.x),
        }

    def _answers(self, j: int) -> Answers:
        moved = core.descent_step(self.x, self.y, self.theta, RATE)
        gradient = core.gradient(self.x, self.y, self.theta)
        old, change = self.theta[j], moved[j] - self.theta[j]
        answers = {
            "key": moved[j],
            "uphill": old - change,
            "summed": old + 4 * change,
            "doubled": old + 2 * change,
            "no_rate": old - gradient[j],
            "gradient": gradient[j],
            "change": change,
        }
        if j == 1:
            answers["no_x"] = old - RATE * gradient[0]
            answers["in_turn"] = core.descent_step(self.x, self.y, [moved[0], old], RATE)[1]
        return answers

    def draw(self, given: Given) -> Picture:
        return misses({"x": self.x, "y": self.y}, self.predicted)
