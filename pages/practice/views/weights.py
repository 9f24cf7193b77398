"""Reading a model's weights."""

from typing import NamedTuple

import numpy as np

from data.text import dollars, number, short
from pages.pictures import tables
from pages.pictures.given import Given
from pages.pictures.picture import Picture

from .exercise import Answers, Exercise, are_apart


class Feature(NamedTuple):
    """One unit of it is `size` of `measure`. Its weight and its SD are drawn from the ranges."""

    name: str
    size: int
    measure: str
    weights: tuple[int, int]
    sds: tuple[float, float]


FEATURES = (
    Feature("Bathrooms", 1, "bathroom", (19_000, 30_000), (0.5, 0.8)),
    Feature("Floor area", 1, "m²", (700, 1_800), (18, 36)),
    Feature("Age", 10, "years", (-16_000, -8_000), (1.6, 3.6)),
    Feature("Garden", 100, "m²", (8_000, 16_000), (1.6, 3.6)),
)


class Weights(Exercise):
    seed = 4

    def __init__(self, random: np.random.RandomState) -> None:
        self.bias = 1000.0 * random.randint(40, 90)
        self.asked = random.randint(2, 4)
        while True:
            self.weights = np.round([random.uniform(*each.weights) for each in FEATURES], -1)
            self.sds = np.round([random.uniform(*each.sds) for each in FEATURES], 1)
            self.units = float(random.choice([1.5, 2, 2.5, 3, 3.5, 4]))
            swings = np.abs(self.weights * self.sds)
            second, first = np.sort(swings)[-2:]
            top, change = int(swings.argmax()), self._answers()
            if are_apart(change, 500) and first > 1.2 * second and top != 0:
                break
        feature = FEATURES[self.asked]
        more = f"{short(self.units * feature.size)} {feature.measure}"
        self.facts = {
            "bias": self.bias,
            "change": change,
            "more": more,
            "differs": f"is {more} older" if feature.name == "Age" else f"has {more} more garden",
            "units": self.units,
            "unit": f"{feature.size} {feature.measure}",
            "way": "lower" if change["key"] < 0 else "higher",
            "swings": swings,
            "all_swings": [
                f"{each.name.lower()} {dollars(weight * sd)}"
                for each, weight, sd in zip(FEATURES, self.weights, self.sds, strict=True)
            ],
            "strongest": FEATURES[top].name,
            "is_strongest": np.arange(len(FEATURES)) == top,
        }

    def _answers(self) -> Answers:
        weight = self.weights[self.asked]
        change = self.units * weight
        return {
            "key": change,
            "negated": -change,
            "weight": weight,
            "no_unit": change * FEATURES[self.asked].size,
            "with_bias": change + self.bias,
            "one_sd": weight * self.sds[self.asked],
        }

    def draw(self, given: Given) -> Picture:
        header = ["Feature", "One unit is", "Weight per unit", "SD, in units"]
        rows = (
            [each.name, f"{each.size} {each.measure}", dollars(weight), number(sd, 1)]
            for each, weight, sd in zip(FEATURES, self.weights, self.sds, strict=True)
        )
        caption = "The model's weights, and each feature's standard deviation"
        return Picture(caption, [tables.table(caption, header, rows)])
