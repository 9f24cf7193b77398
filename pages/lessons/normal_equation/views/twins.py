"""A second feature that adds little or nothing, and so breaks the inverse."""

from dataclasses import replace

import numpy as np

import core
from core import Vector
from data.dataset import Dataset, Variable
from data.text import number
from pages.pictures import figures, marks
from pages.pictures.given import Given
from pages.pictures.picture import Part, Picture, Readout

from ..settings import DIGITS, LIKENESS, TILT, TWIN
from .stages import FEWEST_DIGITS, textbook

RINGS = (0.15, 0.35, 0.6, 0.9)  # How far each moves the predictions, in standard deviations of y.
ARC = np.cos(np.linspace(0, np.pi, 21))


def with_twin(given: Given) -> Dataset:
    data, share = given.pair, 10.0 ** -given[LIKENESS]
    wobble = share * data.factor.feature_sds[0] * np.random.RandomState(1).randn(data.n)
    twin = {"alike": data.x + wobble, "copy": data.x, "constant": np.ones(data.n)}[given[TWIN]]
    X = np.column_stack([data.x, twin])
    return replace(data, X=X, features=(*data.features, Variable("x₂")), recipe=None)


def ring(both: Dataset, mse: float, reach: float) -> tuple[Vector, Vector]:
    """The pairs of weights with this MSE, each at its best bias, for |w₂| up to `reach`.

    With the triangular factor, MSE = (a·w₁ + b·w₂ − c)² + (d·w₂ − e)² + f², to be solved for w₁.
    """
    (a, b, c), (_, d, e), (*_, f) = both.factor.loss_factor()[1:, 1:]
    room = max(mse - f**2, 0)
    ends = np.array([-reach, reach])
    if both.fit.unique:
        ends = np.clip((e + np.array([-1, 1]) * room**0.5) / d, -reach, reach)
    second = ends.mean() + ARC * np.ptp(ends) / 2
    gap = np.sqrt(np.maximum(room - (d * second - e) ** 2, 0))
    second, gap = np.append(second, second[::-1]), np.append(gap, -gap[::-1])
    return (c - b * second + gap) / a, second


def _valley(data: Dataset, both: Dataset) -> tuple[Part, bool]:
    """Rings of equal RMSE around the one-feature fit, and whether the best pair is in view."""
    weight, spread, size = data.theta[1], data.factor.feature_sds[0], float(data.y.std()) or 1.0
    reach = 1.5 * size / (spread or 1.0)
    rings = [
        marks.line(
            *ring(both, data.fit.rmse**2 + (share * size) ** 2, 1.2 * reach),
            "Rings of equal RMSE" * (share == RINGS[0]),
            "truth",
            width=1,
        )
        | {"kind": "area"}
        for share in (RINGS if spread else ())
    ]
    first, second = both.theta[1:]
    drawn = [*rings, marks.points([first], [second], "The SVD's weights", "best", size=14)]
    across = figures.axis(f"w₁, for {data.features[0].name}", (weight - reach, weight + reach))
    figure = figures.figure(drawn, across, figures.axis("w₂, for x₂", (-reach, reach)))
    return figure, max(abs(first - weight), abs(second)) <= reach


def twins(given: Given) -> Picture:
    data, both = given.pair, with_twin(given)
    fit, theta, (figure, in_view) = both.fit, textbook(both.X, both.y), _valley(data, both)
    w1, w2 = map(number, both.theta[1:])
    digits = 0 if theta is None else core.matching_digits(theta, both.theta, both.factor)
    if not fit.unique:
        verdict = (
            f"**No single best answer, so no inverse.** The SVD picks {w1} and {w2}, one of many "
            "pairs that predict equally well."
        )
    elif digits < FEWEST_DIGITS:
        verdict = "**Rounding defeats the inverse.** The SVD still finds the smallest RMSE."
    elif in_view:
        verdict = "**The inverse works**, and agrees with the SVD."
    else:
        verdict = "**The inverse works**, but the best weights have slid far along the valley."
    numbers = [Readout("w₁", w1), Readout("w₂", w2)]
    if given[DIGITS]:
        condition = both.factor.condition_number()
        numbers = [
            Readout("Condition number", "infinite" if condition is None else number(condition)),
            Readout("Inverse: digits right", "no inverse" if theta is None else str(digits)),
        ]
    return Picture(
        f"Rings of equal RMSE over two weights, lowest at {w1} and {w2}",
        [figure],
        numbers=[*numbers, Readout("SVD: RMSE", number(fit.rmse), "best")],
        verdict=verdict,
        notes=[
            "The SVD's weights are off the edge of the picture." * (not in_view),
            "x₁ never varies, so there are no rings." * (not data.factor.feature_sds[0]),
        ],
        words=[
            "A constant does the bias's job, so its weight can be anything."
            if given[TWIN] == "constant"
            else "The more alike two features are, the longer the valley in which one weight can "
            "be traded for the other.",
            "Each factor of 10 in the condition number can cost the inverse one of a computer's 16 "
            "digits." * given[DIGITS],
        ],
        data=data,
    )


def trade(given: Given) -> Picture:
    """Two copies of x share its weight, and the line does not care how."""
    data, second = given.pair, given[TILT]
    bias, first = data.theta[0], data.theta[1] - second
    rmse = core.rmse(data.y, bias + first * data.x + second * data.x)
    line = marks.straight(figures.padded(data.x), bias, first + second)
    return Picture(
        "The data, and the line that the two weights make",
        [figures.scatter(data, [line], height=0.7)],
        numbers=[
            Readout("w₁", number(first)),
            Readout("w₂", number(second)),
            Readout("RMSE", number(rmse), "best"),
        ],
        data=data,
    )
