"""Seeing a pattern in residuals: in one plot, and among decoys."""

from typing import NamedTuple

import numpy as np

import core
from core import Vector
from pages.pictures import figures, marks
from pages.pictures.given import Given
from pages.pictures.picture import Picture, beside

from .evidence import is_evident, tested, thirds
from .exercise import Exercise

POINTS = 80
PLOTS = 6


class Pattern(NamedTuple):
    name: str
    shape: core.Shape
    noise_kind: core.NoiseKind
    looks: str
    advice: str


PATTERNS = {
    "curve": Pattern(
        "A curve",
        "curve",
        "constant",
        "the residuals lie on one side of 0 in the middle and on the other side at both ends",
        "The line misses a bend, so add a feature such as x².",
    ),
    "fan": Pattern(
        "A fan",
        "line",
        "fanning",
        "the band of residuals widens steadily from one end to the other",
        "The noise is not constant, so the usual standard errors cannot be trusted.",
    ),
    "outliers": Pattern(
        "Outliers",
        "line",
        "outliers",
        "a few points lie far outside an otherwise even band",
        "Check those rows for errors before you trust the fit.",
    ),
    "plain": Pattern(
        "Nothing evident",
        "line",
        "constant",
        "the residuals form a level band of about even width, with no point far outside it",
        "That does not prove the model right, but this plot gives no reason to change it.",
    ),
}


def _residuals(x: Vector, y: Vector) -> Vector:
    """The best line's residuals, scaled to an RMSE of 1."""
    fit = core.fit(x, y)
    return core.residuals(y, fit.predict(x)) / fit.rmse


def _with_pattern(kind: str, random: np.random.RandomState) -> tuple[Vector, Vector]:
    """x and residuals that show the pattern, and no other, both to the eye and to tests."""
    _, shape, noise_kind, *_ = PATTERNS[kind]
    while True:
        seed = random.randint(2**31 - 1)
        x, y = core.simulate(
            core.Recipe(POINTS, noise=0.7, seed=seed, shape=shape, noise_kind=noise_kind)
        )
        x = x if random.rand() < 0.5 else core.X_MAX - x
        misses = random.choice([-1, 1]) * _residuals(x, y)
        if is_evident(kind, x, misses) and tested(x, misses) == {kind} - {"plain"}:
            return x, misses


def _described(x: Vector, misses: Vector) -> str:
    """Enough for someone who cannot see the plot to answer, without giving the answer."""
    quartiles = [np.percentile(each, [25, 75]) for each in thirds(x, misses)]
    halves = "; ".join(f"{low:.1f} to {high:.1f}" for low, high in quartiles)
    furthest = np.abs(misses).max()
    return f"Middle half, at left, centre and right: {halves}. Furthest from 0: {furthest:.1f}."


class Diagnosis(Exercise):
    seed = 5

    def __init__(self, random: np.random.RandomState) -> None:
        kind = str(random.choice(list(PATTERNS)))
        self.x, self.misses = _with_pattern(kind, random)
        self.facts = {
            **PATTERNS,
            "shows": {each: each == kind for each in PATTERNS},
            "found": PATTERNS[kind],
            "chance": "Pure noise also makes small clumps and gaps." * (kind == "plain"),
        }

    def draw(self, given: Given) -> Picture:
        reach = 1.12 * float(np.abs(self.misses).max())
        plot = figures.figure(
            [marks.rule(y=0, colour="best"), marks.points(self.x, self.misses)],
            figures.axis("x", figures.padded(self.x)),
            figures.axis("residual y − ŷ", (-reach, reach)),
        )
        return Picture(f"Residuals against x. {_described(self.x, self.misses)}", [plot])


class Lineup(Exercise):
    seed = 6

    def __init__(self, random: np.random.RandomState) -> None:
        kind = str(random.choice([each for each in PATTERNS if each != "plain"]))
        self.x, real = _with_pattern(kind, random)
        # No decoy is thrown away, however patterned: they are there to show what chance does.
        self.plots = [_residuals(self.x, random.randn(POINTS)) for _ in range(PLOTS - 1)]
        place = random.randint(PLOTS)
        self.plots.insert(place, real)
        self.facts = {
            "real": place + 1,
            "is_real": np.arange(PLOTS) == place,
            "found": PATTERNS[kind],
        }

    def draw(self, given: Given) -> Picture:
        """All on one scale. Ticks would only distract from their shapes."""
        reach = 1.12 * float(np.abs(self.plots).max())
        axes = [figures.named_axis("", span, (), ()) for span in ((-0.1, 2.1), (-reach, reach))]
        plots = [
            figures.figure(
                [marks.rule(y=0, colour="best"), marks.points(self.x, misses, size=4.5)],
                *axes,
                height=0.5,
                title=f"Plot {number}",
            )
            | {"alt": f"Residual plot {number}. {_described(self.x, misses)}"}
            for number, misses in enumerate(self.plots, 1)
        ]
        rows = [beside(*plots[first : first + 3], stack=False) for first in (0, 3)]
        return Picture("Six residual plots", rows)
