"""/practice: the exercises solved by trying something and looking at the result."""

import numpy as np

import core
from core import Line
from data.dataset import from_points
from data.text import equation, number, percent, short
from pages.common import lesson
from pages.figures import base, lines, loss
from pages.widgets.drag import drag_line

from .practice_marking import Attempt, Exercise, Mark, Part, not_a_number
from .practice_typing import read_number

WITHIN = 0.02


class CloseLine(Exercise):
    name = "Best line"
    question = "Can you get within 2% of the best RMSE?"

    def __init__(self, random: np.random.RandomState) -> None:
        while True:
            recipe = core.hidden_recipe(random.randint(2**31 - 1), 30)
            self.data = from_points(recipe, "Practice data", *core.simulate(recipe))
            if (self.data.fit.r_squared or 0) > 0.4:
                break
        mean_x, mean_y = self.data.factor.means
        self.start = (round(float(mean_y), 1), 0.0)
        best = self.data.fit.rmse
        self.solution = (
            f"1. The best line passes through the means, ({number(mean_x)}, {number(mean_y)}). "
            "Shift your line until it does too.\n"
            "1. Tilt it a little, shift it back through that point, and repeat while the RMSE "
            "falls.\n"
            f"1. The best line is **ŷ = {equation(*self.data.theta)}**, with RMSE {number(best)}. "
            f"Within 2% means an RMSE of up to about {number(best * (1 + WITHIN))}."
        )

    def mark(self, attempt: Attempt) -> list[Mark]:
        data, (bias, weight) = self.data, attempt.line or self.start
        predicted = bias + weight * data.x
        excess = round(core.rmse(data.y, predicted) / data.fit.rmse - 1, 4)
        gap = f"Your RMSE is {percent(excess, 2)} above the best."
        if excess <= WITHIN:
            return [Mark(True, gap)]
        # The extra squared error is the square of the offset plus the square of the tilt.
        offset = -core.residuals(data.y, predicted).mean()
        tilt = (weight - data.theta[1]) * data.x.std()
        if abs(offset) > abs(tilt):
            side, way = ("high", "down") if offset > 0 else ("low", "up")
            slip = f"The line is too {side}: drag its middle {way}."
        elif weight * data.theta[1] < 0:
            slip = "The line slopes the wrong way."
        elif tilt * data.theta[1] > 0:
            slip = "The line is too steep, as lines fitted by eye often are. Flatten it a little."
        else:
            slip = "The line is too flat: drag an end to tilt it."
        return [Mark(False, f"{gap} {slip}")]

    def draw(self, attempt: Attempt) -> None:
        def move(line: Line) -> None:
            attempt.line, attempt.marks = line, []

        line = attempt.line or self.start
        drag_line(self.data, line, move, key="practice-line", show_best=attempt.revealed)


class Rate(Exercise):
    name = "Rate"
    question = "Which learning rate gets there in time?"

    def __init__(self, random: np.random.RandomState) -> None:
        reach = 3 * 5 ** random.rand()
        self.x = reach * np.linspace(-1, 1, 30) + random.uniform(-0.5, 0.5, 30)
        rise = random.choice([-1, 1]) * random.uniform(3, 6)
        self.y = random.uniform(4, 9) + rise * self.x / reach + random.randn(30)
        self.fit = core.fit(self.x, self.y)
        self.limit = core.rate_limit(self.fit.factor)
        self.fastest = core.fastest_rate(self.fit.factor)
        # Enough steps for every rate from a quarter of the limit to nearly all of it.
        self.steps = 50 * int(np.ceil(0.7 / self.limit))
        steepest, safe = number(2 / self.limit), float(f"{self.limit / 2:.1g}")
        self.task = (
            "Gradient descent on ½·MSE starts at b = 0, w = 0. The steepest curvature of the loss "
            f"is **λ = {steepest}**. Find a rate η that converges within **{self.steps:,} steps**."
        )
        self.parts = (Part("Learning rate η", self._mark),)
        self.solution = (
            "1. Along the steepest direction, each step multiplies the gap to the answer by "
            "1 − ηλ.\n"
            f"1. The gap shrinks only if η is below 2/λ = 2/{steepest} = {number(self.limit)}.\n"
            "1. Far below that limit the steps are too short. Just below it they zigzag.\n"
            f"1. About half the limit is a good choice: **η = {short(safe)}** converges."
        )

    def _run(self, text: str) -> tuple[float, core.Run] | None:
        typed = read_number(text)
        if typed is None or typed.value <= 0:
            return None
        rate, summary = typed.value, self.fit.factor
        return rate, core.descend(self.x, self.y, rate=rate, steps=self.steps, summary=summary)

    def _mark(self, text: str) -> Mark:
        if read_number(text) is None:
            return not_a_number(text, "0.5 or 1e-3")
        if not (tried := self._run(text)):
            return Mark(False, "A rate must be above 0, or the steps do not go downhill.")
        rate, run = tried
        at = f"At η = {short(rate)} the run"
        if run.verdict == "converged":
            return Mark(True, f"{at} converges.")
        if run.verdict == "diverged":
            return Mark(False, f"{at} diverges: each step overshoots further. Go lower.")
        if rate > self.fastest:
            return Mark(False, f"{at} still zigzags: it is too near the limit. Go a little lower.")
        return Mark(
            False, f"{at} is too slow: b and w are still moving, even if the loss looks flat."
        )

    def draw(self, attempt: Attempt) -> None:
        if attempt.answers and (tried := self._run(attempt.answers[0])):
            rate, run = tried
            name = f"η = {short(rate)}"
            # A diverging run is drawn up to the step that takes it past ten times its start.
            rmse = run.rmse[: np.sum(run.rmse <= 10 * run.rmse[0]) + 1]
            figure = loss.curve(rmse, self.fit.rmse, 1.1 * rmse.max(), name, "RMSE")
            lesson.chart(figure, f"RMSE at each step for {name}. Verdict: {run.verdict}.")
            return
        span = base.padded(self.x)
        best = lines.straight(span, self.fit.bias, self.fit.weights[0], "The line to reach")
        figure = lines.with_points(self.x, self.y, ("x", "y"), (span, base.padded(self.y)), [best])
        lesson.chart(figure, "30 points and the best line, which descent must reach")
