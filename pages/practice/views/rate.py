"""Choosing a learning rate from the curvature of the loss."""

import numpy as np

import core
from data.text import number, short
from pages.pictures import figures, marks, settings
from pages.pictures.given import Given
from pages.pictures.picture import Picture

from ..settings import RATE
from .exercise import Exercise

DRAWN_STEPS = 50


class Rate(Exercise):
    seed = 3

    def __init__(self, random: np.random.RandomState) -> None:
        reach = 3 * 5 ** random.rand()
        self.x = reach * np.linspace(-1, 1, 30) + random.uniform(-0.5, 0.5, 30)
        rise = random.choice([-1, 1]) * random.uniform(3, 6)
        self.y = random.uniform(4, 9) + rise * self.x / reach + random.randn(30)
        self.fit = core.fit(self.x, self.y)
        limit = core.rate_limit(self.fit.factor)
        # Enough steps for every rate from a quarter of the limit to nearly all of it.
        self.steps = 50 * int(np.ceil(0.7 / limit))
        rates = [digit / scale for scale in (1000, 100, 10) for digit in range(1, 10)]
        good = [each for each in rates if self._run(each).verdict == "converged"]
        self.facts = {
            "steps": self.steps,
            "curvature": 2 / limit,
            "limit": limit,
            "safe": float(f"{limit / 2:.1g}"),
            "lowest": good[0],
            "highest": good[-1],
        }

    def _run(self, rate: float) -> core.Run:
        return core.descend_factor(self.fit.factor, rate=rate, steps=self.steps)

    def draw(self, given: Given) -> Picture:
        rate = given[RATE]
        return self._outcome(rate) if rate and given[settings.PLAY] else self._goal()

    def _goal(self) -> Picture:
        span = figures.padded(self.x)
        best = marks.straight(span, self.fit.bias, self.fit.weights[0], "The line to reach")
        axes = figures.axis("x", span), figures.axis("y", figures.padded(self.y))
        plot = figures.figure([best, marks.points(self.x, self.y)], *axes)
        return Picture("30 points and the best line, which descent must reach", [plot])

    def _outcome(self, rate: float) -> Picture:
        run = self._run(rate)
        top = 2 * run.rmse[0]
        # A diverging run is drawn up to the step that takes it out of the picture.
        last = max(min(int(np.sum(run.rmse <= top)), len(run.rmse) - 1), 1)
        at = np.append(0, np.unique(np.geomspace(1, last, DRAWN_STEPS).round())).astype(int)
        plot = figures.figure(
            [
                marks.rule(y=self.fit.rmse, name="Least RMSE", colour="best"),
                marks.line(at, run.rmse[at], f"η = {short(rate)}", "yours"),
            ],
            figures.axis("step", (0, last), whole=True, follows=True),
            figures.axis("RMSE", (0, top)),
        )
        verdict = f"At η = {short(rate)} the run {self._fate(rate, run)}."
        return Picture(f"RMSE at each step, for η = {short(rate)}", [plot], verdict=verdict)

    def _fate(self, rate: float, run: core.Run) -> str:
        if run.verdict == "converged":
            return f"**converges**, at step {number(run.arrival, 0)}"
        if run.verdict == "diverged":
            return "**diverges**: each step overshoots further"
        if rate > core.fastest_rate(self.fit.factor):
            return "still **zigzags**: it is too near the limit"
        return "is **too slow**: it has not arrived, even if the loss looks flat"
