"""Reading one row of regression output: t, the interval, p, and what more rows would do."""

import numpy as np

import core
from data.text import number
from pages.pictures import figures, marks, tables, tails
from pages.pictures.given import Given
from pages.pictures.picture import Picture

from .exercise import Exercise, are_apart


class Output(Exercise):
    """Every answer follows from the rounded numbers that the table shows."""

    seed = 15

    def __init__(self, random: np.random.RandomState) -> None:
        n, times = random.randint(12, 21), int(random.choice([4, 9, 16, 25]))
        is_clear = random.rand() < 0.5
        critical = round(tails.t_critical(n - 2), 2)
        while True:
            self.x = random.uniform(0, 4, n)
            self.y = 50 + random.uniform(-7, 7) * self.x + 9 * random.randn(n)
            self.fit = core.fit(self.x, self.y)
            weight = round(float(self.fit.weights[0]), 2)
            se = round(float(core.standard_errors(self.x, self.y)[1]), 2)
            p = float(tails.t_p_values(weight / se, n - 2))
            upper = {
                "key": weight + critical * se,
                "lower": weight - critical * se,
                "one_se": weight + se,
                "margin": critical * se,
                "normal": weight + 1.96 * se,
                "root_n": weight + critical * se / n**0.5,
            }
            shrunk = {
                "key": se / times**0.5,
                "same": se,
                "divided": se / times,
                "grown": se * times**0.5,
            }
            decisive = 0.002 < p < 0.03 if is_clear else 0.12 < p < 0.7
            if decisive and are_apart(upper) and are_apart(shrunk):
                break
        self.row = [number(weight, 2), number(se, 2), number(p, 3)]
        self.facts = {
            "n": n,
            "weight": weight,
            "se": se,
            "p": p,
            "critical": critical,
            "upper": upper,
            "is_clear": is_clear,
            "is_unclear": not is_clear,
            "side": "below" if is_clear else "above",
            "so": "finds evidence against a true weight of 0"
            if is_clear
            else "does not rule out a true weight of 0",
            "holds": "leaves out" if is_clear else "includes",
            "times": times,
            "root": times**0.5,
            "more_rows": n * times,
            "shrunk": shrunk,
        }

    def draw(self, given: Given) -> Picture:
        span = figures.padded(self.x)
        best = marks.straight(span, self.fit.bias, self.fit.weights[0])
        axes = figures.axis("x", span), figures.axis("y", figures.padded(self.y))
        plot = figures.figure([best, marks.points(self.x, self.y)], *axes, height=0.7)
        header = ["Feature", "Weight", "Standard error", "p"]
        table = tables.table("The regression output", header, [["x", *self.row]])
        return Picture(f"{len(self.x)} points and their best line", [table, plot])
