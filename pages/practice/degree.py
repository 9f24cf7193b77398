"""/practice: choosing a polynomial's degree."""

import numpy as np
from numpy.polynomial import Chebyshev

import core
from data.text import number
from pages.common import lesson, palette, tables
from pages.figures import base, lines

from .practice_marking import Attempt, Exercise, choice

DEGREES = (1, 2, 3, 4, 6, 10)
TRAINING, TEST = 14, 200


class Degree(Exercise):
    name = "Degree"
    question = "Which degree will predict best?"
    task = (
        f"Polynomials were fitted to these {TRAINING} training points, then tried on {TEST} test "
        "points. Choose the one that you would trust with new data."
    )

    def __init__(self, random: np.random.RandomState) -> None:
        best = random.randint(1, 5)
        self.x = np.linspace(-1, 1, TRAINING)
        self.columns = core.powers(self.x, DEGREES[-1])
        self.test_x = np.linspace(-1, 1, TEST)
        leading = random.choice([-1, 1]) * random.uniform(3, 4)
        truth = 10 + Chebyshev([0, *random.uniform(-1, 1, best - 1), leading])
        self.test_y = truth(self.test_x) + random.randn(TEST)
        test = core.factorise(core.powers(self.test_x, DEGREES[-1]), self.test_y)
        while True:
            self.y = truth(self.x) + random.randn(TRAINING)
            train = core.factorise(self.columns, self.y)
            self.errors = core.errors_by_size(train, test, DEGREES).round(2)
            on_train, on_test = self.errors.T
            lowest = on_test[DEGREES.index(best)]
            if np.sum(on_test < 1.03 * lowest) == 1 and on_train[-1] < on_train[-2]:
                break
        self.best = best
        reasons = {str(degree): self._reason(degree) for degree in DEGREES}
        self.parts = (choice("Degree", str(best), reasons),)
        self.solution = (
            "1. The training RMSE never rises with the degree, so it cannot choose one.\n"
            "1. The test points took no part in the fits, so they stand for new data.\n"
            f"1. The test RMSE is lowest, {number(lowest, 2)}, at **degree {best}**."
        )

    def _reason(self, degree: int) -> str:
        test = f"its test RMSE is {number(self.errors[DEGREES.index(degree), 1], 2)}"
        if degree == self.best:
            return f"Degree {degree} follows the shape: {test}, the lowest."
        if degree < self.best:
            return f"Degree {degree} underfits: it is too stiff to follow the shape, and {test}."
        if degree == DEGREES[-1]:
            return f"You may have gone by the training RMSE. Degree {degree} overfits: {test}."
        return f"Degree {degree} overfits: its extra bends follow the noise, and {test}."

    def draw(self, attempt: Attempt) -> None:
        checked = attempt.answers[0] if attempt.answers else ""
        degree = self.best if attempt.revealed else int(checked or 0)
        curves, alt = [], f"{TRAINING} training points"
        if degree:
            fit = core.fit(self.columns[:, :degree], self.y)
            curve = fit.predict(core.powers(self.test_x, degree))
            colour = palette.BEST if degree == self.best else palette.YOURS
            curves = [base.line(self.test_x, curve, f"Degree {degree}", colour)]
            alt += f" and the curve of degree {degree}"
        ranges = base.padded(self.x), base.padded(self.y, share=0.25)
        figure = lines.with_points(self.x, self.y, ("x", "y"), ranges, curves, name="Training")
        with lesson.side_by_side():
            lesson.chart(figure, alt, "tall")
            tables.table(
                "RMSE by degree",
                ["Degree", "Training RMSE", "Test RMSE"],
                (
                    [str(each), number(train, 2), number(test, 2)]
                    for each, (train, test) in zip(DEGREES, self.errors, strict=True)
                ),
            )
