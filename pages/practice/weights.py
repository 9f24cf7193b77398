"""/practice: reading a model's weights."""

from typing import NamedTuple

import numpy as np

import core
from data.text import dollars, listing, number, short
from pages.common import tables
from pages.pictures.markup import plain

from .practice_marking import Attempt, Exercise, Part, Quantity, choice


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


def _money(value: float) -> str:
    return plain(dollars(value))


class Weights(Exercise):
    name = "Weights"
    question = "What does a weight say, in dollars?"

    def __init__(self, random: np.random.RandomState) -> None:
        self.bias = 1000.0 * random.randint(40, 90)
        self.asked = random.randint(2, 4)
        while True:
            self.weights = np.round([random.uniform(*each.weights) for each in FEATURES], -1)
            self.sds = np.round([random.uniform(*each.sds) for each in FEATURES], 1)
            self.units = float(random.choice([1.5, 2, 2.5, 3, 3.5, 4]))
            scaler = core.Scaler(np.zeros(len(FEATURES)), self.sds)
            self.per_sd = scaler.to_standard(np.append(self.bias, self.weights))[1:]
            second, first = np.sort(np.abs(self.per_sd))[-2:]
            self.top = int(np.abs(self.per_sd).argmax())
            change = self._change()
            if change.is_fair and first > 1.2 * second and self.top != 0:
                break
        feature, weight = FEATURES[self.asked], self.weights[self.asked]
        more = f"{short(self.units * feature.size)} {feature.measure}"
        differs = f"is **{more} older**" if feature.name == "Age" else f"has **{more} more garden**"
        self.task = (
            f"A made-up model predicts house prices, with a bias of {_money(self.bias)}. House B "
            f"{differs} than house A, and is otherwise the same. What is B's predicted price "
            "minus A's? And which feature sways the predictions most, as houses typically vary?"
        )
        reasons = {each.name: self._reason(j) for j, each in enumerate(FEATURES)}
        self.parts = (
            Part("B minus A, in dollars", change.mark),
            choice("Strongest feature", FEATURES[self.top].name, reasons),
        )
        swings = [
            f"{f.name.lower()} {_money(v)}" for f, v in zip(FEATURES, self.per_sd, strict=True)
        ]
        self.solution = (
            f"1. {more} is {short(self.units)} units of {feature.size} {feature.measure}.\n"
            "1. The bias and the other features cancel, which leaves "
            f"{short(self.units)} × {_money(weight)} = **{_money(change.value)}**.\n"
            f"1. To compare features, multiply each weight by its SD: {listing(swings)}.\n"
            f"1. **{FEATURES[self.top].name}** is the largest in size, whatever its sign."
        )

    def _change(self) -> Quantity:
        feature, weight = FEATURES[self.asked], self.weights[self.asked]
        unit, change = f"{feature.size} {feature.measure}", float(self.units * weight)
        lower = "lower" if weight < 0 else "higher"
        per_sd = self.per_sd[self.asked]
        slips = {
            f"The size is right, but not the sign: B's prediction is {lower} than A's.": -change,
            f"That is the weight itself: the change for {unit}. B differs by more.": weight,
            f"You may have missed the unit: the weight is per {unit}.": change * feature.size,
            "You may have added the bias. Both houses have it, so it cancels.": change + self.bias,
            "That is the change for one SD. Use the difference between the houses.": per_sd,
        }
        hint = f"Count the difference in units of {unit}, and multiply by the weight."
        return Quantity(change, slips, hint, money=True)

    def _reason(self, j: int) -> str:
        swing = f"One SD of it moves the prediction by {_money(abs(self.per_sd[j]))}"
        if j == self.top:
            return f"{swing}, the most of the four."
        if j == np.abs(self.weights).argmax():
            return (
                "You may have read the largest raw weight as importance. A weight depends on its "
                "unit, so compare weight × SD."
            )
        return f"{swing}. Another feature moves it further, up or down."

    def draw(self, attempt: Attempt) -> None:
        tables.table(
            "The model's weights",
            ["Feature", "One unit is", "Weight per unit", "Standard deviation (SD), in units"],
            (
                [each.name, f"{each.size} {each.measure}", dollars(weight), number(sd, 1)]
                for each, weight, sd in zip(FEATURES, self.weights, self.sds, strict=True)
            ),
        )
