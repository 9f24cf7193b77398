"""/practice: the exercises on seeing a pattern in residuals."""

from typing import NamedTuple

import numpy as np

import core
from core import Vector
from pages.common import lesson
from pages.figures import practice as figures
from pages.figures import residuals

from .practice_marking import Attempt, Exercise, choice

POINTS = 80
PLOTS = 6


class Pattern(NamedTuple):
    shape: core.Shape
    noise_kind: core.NoiseKind
    looks: str
    advice: str


PLAIN = "Nothing evident"
PATTERNS = {
    "A curve": Pattern(
        "curve",
        "constant",
        "the residuals lie on one side of 0 in the middle and on the other side at both ends",
        "The line misses a bend, so add a feature such as x².",
    ),
    "A fan": Pattern(
        "line",
        "fanning",
        "the band of residuals widens steadily from one end to the other",
        "The noise is not constant, so the usual standard errors cannot be trusted.",
    ),
    "Outliers": Pattern(
        "line",
        "outliers",
        "a few points lie far outside an otherwise even band",
        "Check those rows for errors before you trust the fit.",
    ),
    PLAIN: Pattern(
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


def _thirds(x: Vector, misses: Vector) -> list[Vector]:
    third = np.minimum(3 * x // core.X_MAX, 2)
    return [misses[third == k] for k in range(3)]


def _is_evident(name: str, x: Vector, misses: Vector) -> bool:
    """Whether the eye finds this pattern and no other. Chance alone can blur or fake one."""
    thirds = _thirds(x, misses)
    if min(map(len, thirds)) < POINTS / 4:
        return False
    bend = abs(thirds[1].mean() - (thirds[0].mean() + thirds[2].mean()) / 2)
    narrow, middle, wide = np.sort([each.std() for each in thirds])
    furthest = np.abs(misses).max()
    if name == "A curve":
        return bool(bend > 1.2 and furthest < 3)
    if name == "A fan":
        return bool(bend < 0.4 and wide > 4 * narrow and middle > 1.5 * narrow and furthest < 3.4)
    if name == "Outliers":
        return bool(bend < 0.4 and furthest > 3.8)
    return bool(bend < 0.3 and wide < 1.35 * narrow and furthest < 2.7)


def _with_pattern(name: str, random: np.random.RandomState) -> tuple[Vector, Vector]:
    """x and residuals that show the pattern both to the eye and to the tests of /residuals."""
    shape, noise_kind, *_ = PATTERNS[name]
    wanted = (shape == "curve", noise_kind == "fanning", noise_kind == "outliers")
    while True:
        seed = random.randint(2**31 - 1)
        x, y = core.simulate(
            core.Recipe(POINTS, noise=0.7, seed=seed, shape=shape, noise_kind=noise_kind)
        )
        x = x if random.rand() < 0.5 else core.X_MAX - x
        misses = random.choice([-1, 1]) * _residuals(x, y)
        if _is_evident(name, x, misses):
            seen = core.read_residuals(core.fit(x, misses), x, misses)
            if (seen.curved, seen.fanning, seen.outliers) == wanted:
                return x, misses


class Diagnosis(Exercise):
    name = "Diagnose"
    question = "What do these residuals show?"
    task = "A straight line was fitted to 80 points. This is what it missed."

    def __init__(self, random: np.random.RandomState) -> None:
        name = str(random.choice(list(PATTERNS)))
        self.x, self.misses = _with_pattern(name, random)
        found = f"Here {PATTERNS[name].looks}. {PATTERNS[name].advice}"
        chance = " Pure noise also makes small clumps and gaps." if name == PLAIN else ""
        reasons = {
            other: f"That would mean that {pattern.looks}. That is not so here.{chance}"
            for other, pattern in PATTERNS.items()
        }
        self.parts = (choice("The plot shows", name, reasons | {name: found}),)
        self.solution = (
            "1. Follow the middle of the band from left to right: does it leave 0?\n"
            "1. Follow its width: does it grow or shrink?\n"
            "1. Look for single points far from all the others.\n"
            f"1. **{name}.** {found}"
        )

    def draw(self, attempt: Attempt) -> None:
        figure = residuals.against(self.x, self.misses, "x", "residual y − ŷ")
        lesson.chart(figure, f"Residuals against x. {_described(self.x, self.misses)}")


class Lineup(Exercise):
    name = "Lineup"
    question = "Which residual plot is the real one?"
    task = "One plot shows the residuals of a model with a flaw. The other five are pure noise."

    def __init__(self, random: np.random.RandomState) -> None:
        name = str(random.choice([each for each in PATTERNS if each != PLAIN]))
        self.x, real = _with_pattern(name, random)
        self.plots: list[Vector] = []
        while len(self.plots) < PLOTS - 1:
            decoy = _residuals(self.x, random.randn(POINTS))
            if _is_evident(PLAIN, self.x, decoy):
                self.plots.append(decoy)
        place = random.randint(PLOTS)
        self.plots.insert(place, real)
        right = str(place + 1)
        found = f"In plot {right}, {PATTERNS[name].looks}."
        reasons = {
            str(k): f"Plot {k} is pure noise, so any pattern in it is chance. Look for a bend, a "
            "fan or far-out points."
            for k in range(1, PLOTS + 1)
        }
        self.parts = (choice("The real plot is", right, reasons | {right: found}),)
        self.solution = (
            "1. The decoys show how much pattern chance alone can make.\n"
            f"1. **Plot {right}** stands out: {PATTERNS[name].looks}.\n"
            f"1. A blind guess finds it only 1 time in {PLOTS}, so picking it out is evidence that "
            "the pattern is real."
        )

    def draw(self, attempt: Attempt) -> None:
        alt = " ".join(f"Plot {k}: {_described(self.x, e)}" for k, e in enumerate(self.plots, 1))
        lesson.chart(figures.lineup(self.x, self.plots), f"Six residual plots. {alt}")


def _described(x: Vector, misses: Vector) -> str:
    """Enough for someone who cannot see the plot to answer, without giving the answer."""
    thirds = [np.percentile(each, [25, 75]) for each in _thirds(x, misses)]
    halves = "; ".join(f"{low:.1f} to {high:.1f}" for low, high in thirds)
    furthest = np.abs(misses).max()
    return f"Middle half, at left, centre and right: {halves}. Furthest from 0: {furthest:.1f}."
