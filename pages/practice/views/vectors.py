"""A prediction as a dot product, and the shapes of products."""

import numpy as np

import core
from data.text import short
from pages.pictures import tables
from pages.pictures.given import Given
from pages.pictures.picture import Picture

from .exercise import Exercise, added, are_apart, multiplied


class Prediction(Exercise):
    seed = 8

    def __init__(self, random: np.random.RandomState) -> None:
        while True:
            self.x = 1 + random.choice(8, 3, replace=False).astype(np.float64)
            self.w = (2.0 + random.choice(5, 3, replace=False)) * random.permutation([1, 1, -1])
            self.b = float(random.randint(2, 13))
            x, w, b = self.x, self.w, self.b
            answers = {
                "key": float(core.predict([x], w, b)[0]),
                "no_bias": x @ w,
                "bias_thrice": x @ w + 3 * b,
                "no_sign": x @ np.abs(w) + b,
                "sums_first": x.sum() * w.sum() + b,
                "all_added": x.sum() + w.sum() + b,
            }
            if are_apart(answers):
                break
        self.facts = {"y": answers, "b": b, "pairs": multiplied(x, w), "products": added(x * w)}

    def draw(self, given: Given) -> Picture:
        caption = "The row of features times the column of weights, plus the bias"
        sum_ = tables.formula(
            caption,
            tables.matrix("xᵀ", "features", [[*map(short, self.x)]], colour="data"),
            tables.matrix("w", "weights", tables.column(self.w, short, 3), colour="yours"),
            tables.sign("+"),
            tables.scalar("b", short(self.b)),
            large=True,
        )
        return Picture(caption, [sum_])


class Shapes(Exercise):
    seed = 9

    def __init__(self, random: np.random.RandomState) -> None:
        n, d = 10 * random.randint(3, 60), random.randint(4, 10)
        self.corner = random.randint(1, 10, (4, 4)).astype(np.float64)
        self.facts = {"n": n, "d": d, "wider": d + 1, "longer": n + 1}

    def draw(self, given: Given) -> Picture:
        shape = f"{self.facts['n']} houses, {self.facts['d']} features"
        X = tables.matrix("X", shape, tables.abridged(self.corner, short, 3, 3), colour="data")
        caption = "The table X, with a row for each house"
        return Picture(caption, [tables.formula(caption, X, large=True)])
