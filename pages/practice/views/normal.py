"""The normal equation: building it, solving it, and the column that breaks it."""

import numpy as np

import core
from core import Matrix, Vector
from data.text import short, true_equation
from pages.pictures import tables
from pages.pictures.given import Given
from pages.pictures.picture import Picture

from .exercise import Exercise, are_apart, multiplied, points_table

CANDIDATES = "uvz"


def _rising(random: np.random.RandomState, most: int) -> Vector:
    return np.sort(1 + random.choice(most, 4, replace=False)).astype(np.float64)


def _points(random: np.random.RandomState) -> tuple[Vector, Vector]:
    """Four points with whole coordinates, roughly on a rising line."""
    x = _rising(random, 6)
    return x, random.randint(2, 7) + random.randint(1, 3) * x + random.randint(-2, 3, 4)


def _matrix(name: str, values: Matrix) -> str:
    cells = [[*map(short, row)] for row in values.reshape(len(values), -1)]
    return tables.matrix(name, "", cells, colour="data")


class Sums(Exercise):
    seed = 10

    def __init__(self, random: np.random.RandomState) -> None:
        while True:
            self.x, self.y = x, y = _points(random)
            answers = {
                "key": x @ y,
                "first": y.sum(),
                "sums_first": x.sum() * y.sum(),
                "squares": x @ x,
                "mean": x @ y / len(x),
                "both": x @ y + y.sum(),
            }
            if are_apart(answers, 0.5):
                break
        self.facts = {"entry": answers, "pairs": multiplied(x, y)}

    def draw(self, given: Given) -> Picture:
        caption = "X, with its column of ones, and y"
        both = _matrix("X", core.with_ones(self.x)), tables.GAP, _matrix("y", self.y)
        return Picture(caption, [tables.formula(caption, *both, large=True)])


class Solving(Exercise):
    seed = 11

    def __init__(self, random: np.random.RandomState) -> None:
        while True:
            x, y = _points(random)
            self.gram = core.with_ones(x).T @ core.with_ones(x)
            self.right = core.with_ones(x).T @ y
            (n, sum_x), (_, sum_xx) = self.gram
            sum_y, sum_xy = self.right
            bias, weight = core.normal_equation(x, y)
            determinant = n * sum_xx - sum_x**2
            answers = {
                "key": weight,
                "bias": bias,
                "no_bias": sum_xy / sum_xx,
                "undivided": n * sum_xy - sum_x * sum_y,
                "no_minus": (n * sum_xy + sum_x * sum_y) / determinant,
                "no_swap": (sum_xx * sum_xy - sum_x * sum_y) / determinant,
                "multiplied": sum_x * sum_y + sum_xx * sum_xy,
            }
            if are_apart(answers):
                break
        sums = {"n": n, "x": sum_x, "xx": sum_xx, "y": sum_y, "xy": sum_xy}
        self.facts = {"w": answers, "sum": sums, "determinant": determinant}

    def draw(self, given: Given) -> Picture:
        caption = "The normal equation, with b and w unknown"
        theta = tables.matrix("w*", "", [["b"], ["w"]], colour="best")
        sides = _matrix("XᵀX", self.gram), theta, tables.sign("="), _matrix("Xᵀy", self.right)
        return Picture(caption, [tables.formula(caption, *sides, large=True)])


class Columns(Exercise):
    seed = 12

    def __init__(self, random: np.random.RandomState) -> None:
        x = _rising(random, 7)
        shift, scale = random.randint(1, 6), random.randint(2, 5)
        twin, near = shift + scale * x, random.randint(5, 8) * x
        near[random.randint(1, 3)] += 1
        why = (
            "",
            "It is x², which no sum of a constant and a multiple of x can make.",
            "It is nearly a multiple of x, but one point is off. So the inverse exists.",
        )
        order = random.permutation(3)
        self.rows = {"x": x} | {
            name: (twin, x**2, near)[k] for name, k in zip(CANDIDATES, order, strict=True)
        }
        self.facts = {
            "breaks": order == 0,
            "why": [why[k] for k in order],
            "twin": CANDIDATES[int(order.argmin())],
            "recipe": true_equation(shift, scale),
        }

    def draw(self, given: Given) -> Picture:
        return Picture("x, and three more features, at four points", [points_table(self.rows)])
