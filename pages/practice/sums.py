"""/practice: the exercises on a few points, done with pencil and paper."""

from collections.abc import Mapping

import numpy as np

import core
from core import Vector
from data.text import bracketed, number, short
from pages.common import lesson, tables
from pages.figures import practice as figures

from .practice_marking import Attempt, Exercise, Part, Quantity, added


def _show(columns: Mapping[str, Vector], predicted: Vector) -> None:
    x, y = columns["x"], columns["y"]
    with lesson.side_by_side():
        rows = ([name, *map(short, values)] for name, values in columns.items())
        tables.table("The points", ["Point", *"ABCDE"[: len(x)]], rows)
        alt = f"The table's {len(x)} points, each joined to the line by its miss"
        lesson.chart(figures.misses(x, y, predicted), alt, "tall")


def _listed(values: Vector) -> str:
    return ", ".join(map(short, values))


class Errors(Exercise):
    name = "Errors"
    question = "How far off is this line?"
    task = "A line predicts ŷ at five points. Work out its **RMSE** and **MAE**, to two decimals."

    def __init__(self, random: np.random.RandomState) -> None:
        self.x = np.arange(1.0, 6.0)
        self.predicted = random.randint(7, 13) + random.randint(1, 5) * self.x
        while True:
            self.y = self.predicted + random.randint(-7, 8, size=5)
            rmse, mae = self._quantities()
            if rmse.is_fair and mae.is_fair:
                break
        self.parts = Part("RMSE", rmse.mark), Part("MAE", mae.mark)
        misses = core.residuals(self.y, self.predicted)
        self.solution = (
            f"1. The residuals y − ŷ are {_listed(misses)}.\n"
            f"1. The mean of their squares is ({added(misses**2)}) / 5 = {short(rmse.value**2)}.\n"
            f"1. RMSE = √{short(rmse.value**2)} = **{number(rmse.value, 2)}**.\n"
            f"1. MAE = ({added(np.abs(misses))}) / 5 = **{number(mae.value, 2)}**."
        )

    def _quantities(self) -> tuple[Quantity, Quantity]:
        pair, n = (self.y, self.predicted), len(self.y)
        mse, rmse, mae = core.mse(*pair), core.rmse(*pair), core.mae(*pair)
        signed_mean = float(core.residuals(*pair).mean())
        cancelled = "You may have averaged the signed errors, so misses above and below cancel."
        signs = {
            f"{cancelled} Each miss must count as positive.": signed_mean,
            f"{cancelled} Make each miss positive first.": -signed_mean,
        }
        rmse_slips = signs | {
            "That is the MSE: you may have forgotten the square root.": mse,
            "That is the sum of the squares. Divide by 5, then take the root.": n * mse,
            "You may have forgotten to divide by 5 before taking the root.": rmse * n**0.5,
            "You may have taken the root first. Divide by 5, then take the root.": rmse / n**0.5,
            "You may have divided by n − 1. RMSE divides by n = 5.": rmse * (n / (n - 1)) ** 0.5,
            "That is the MAE. RMSE squares each miss before averaging.": mae,
        }
        mae_slips = signs | {
            "That is the total of the misses: you may have forgotten to divide by 5.": n * mae,
            "That is the RMSE. MAE needs no squares and no root.": rmse,
            "That is the MSE. MAE needs no squares.": mse,
        }
        return (
            Quantity(rmse, rmse_slips, "Square each y − ŷ, average the squares, take the root."),
            Quantity(mae, mae_slips, "Find each y − ŷ, drop its sign, then average."),
        )

    def draw(self, attempt: Attempt) -> None:
        _show({"x": self.x, "y": self.y, "ŷ": self.predicted}, self.predicted)


class Step(Exercise):
    name = "One step"
    question = "Where does one step of descent lead?"

    def __init__(self, random: np.random.RandomState) -> None:
        self.rate = 0.2
        self.x = np.delete(np.arange(5.0), random.randint(5))
        self.theta = np.array([random.randint(3, 9), random.randint(2, 4)], dtype=np.float64)
        self.predicted = core.with_ones(self.x) @ self.theta
        lean = random.choice([-3, 3])
        while True:
            self.y = self.predicted + lean + random.randint(-3, 4, size=4)
            bias, weight = self._quantity(0), self._quantity(1)
            if bias.is_fair and weight.is_fair:
                break
        b, w = map(short, self.theta)
        self.task = (
            f"The line is ŷ = {b} + {w}x, so **b = {b}** and **w = {w}**. Take one step of "
            f"gradient descent on ½·MSE, over all four points, with the rate **η = {self.rate}**."
        )
        self.parts = Part("New bias b", bias.mark), Part("New weight w", weight.mark)
        errors = self.predicted - self.y
        for_b, for_w = core.gradient(self.x, self.y, self.theta)
        self.solution = (
            f"1. The predictions ŷ are {_listed(self.predicted)}, so ŷ − y is {_listed(errors)}.\n"
            f"1. The gradient for b is the mean of ŷ − y: ({added(errors)}) / 4 = {short(for_b)}.\n"
            "1. The gradient for w is the mean of (ŷ − y)·x: "
            f"({added(errors * self.x)}) / 4 = {short(for_w)}.\n"
            f"1. New b = {b} − {self.rate} × {bracketed(for_b)} = **{short(bias.value)}**.\n"
            f"1. New w = {w} − {self.rate} × {bracketed(for_w)} = **{short(weight.value)}**."
        )

    def _quantity(self, j: int) -> Quantity:
        moved = core.descent_step(self.x, self.y, self.theta, self.rate)
        gradient = core.gradient(self.x, self.y, self.theta)
        old, change = self.theta[j], moved[j] - self.theta[j]
        slips = {
            "That is uphill. Subtract η × gradient, and use ŷ − y in the gradient.": old - change,
            "You may have summed over the points and forgotten to divide by 4.": old + 4 * change,
            "That step is twice too long: it is for MSE. The ½ cancels the 2.": old + 2 * change,
            "You may have forgotten to multiply the gradient by the rate η.": old - gradient[j],
            "That is the gradient. Multiply it by η and subtract that.": gradient[j],
            "That is the change. Add it to the old value.": change,
        }
        if j == 1:
            in_turn = core.descent_step(self.x, self.y, [moved[0], old], self.rate)[1]
            slips |= {
                "You may have forgotten to multiply each ŷ − y by its x.": old
                - self.rate * gradient[0],
                "You may have used the new b. Both gradients come from the old line.": in_turn,
            }
        term = ("ŷ − y", "(ŷ − y)·x")[j]
        hint = f"The gradient is the mean of {term}. Subtract η times that from {short(old)}."
        return Quantity(float(moved[j]), slips, hint)

    def draw(self, attempt: Attempt) -> None:
        _show({"x": self.x, "y": self.y}, self.predicted)
