"""Many samples from one truth: their weights pile up, and about 95% of their intervals catch it."""

import numpy as np
from numpy.typing import NDArray

import core
from core import Vector
from data import samples
from data.text import number, percent, short
from pages.pictures import figures, marks, repeats, sampling, tails
from pages.pictures.figures import Axis
from pages.pictures.given import Given
from pages.pictures.marks import Mark
from pages.pictures.picture import Part, Picture
from pages.pictures.repeats import Tally, counted

from ..settings import ROBUST

MOST_INTERVALS = 50
BINS = 41
HEIGHT = 0.88  # Leaves room for the Play button.


def draw(given: Given, intervals: bool = True, pile: bool = True) -> Picture:
    """The intervals beside the pile of weights; a step shows one or the other."""
    recipe, robust, count = given.recipe, given[ROBUST], sampling.count(given)
    data, fits = samples.simulated(recipe), sampling.repeat(given)
    if why := _why_none(recipe, fits):
        notes = [why, sampling.instead(given)]
        return Picture("One sample.", [figures.scatter(data)], notes=notes, data=data)
    assert fits.standard_errors is not None and fits.robust_standard_errors is not None
    reach, off = tails.t_critical(recipe.n - 2), np.abs(fits.weights - recipe.weight)
    margins = {"Intervals": reach * fits.standard_errors}
    if robust:
        margins = {
            "Classical intervals": margins["Intervals"],
            "Robust ones": reach * fits.robust_standard_errors,
        }
    *_, drawn = margins.values()
    # A few wild samples, as tiny ones can be, must not squeeze all the others into one bar.
    half = float(min(off.max(), 4 * np.quantile(off, 0.9)) + intervals * np.median(drawn))
    across = figures.axis(
        "fitted weight", (recipe.weight - 1.05 * half, recipe.weight + 1.05 * half)
    )
    truth = marks.rule(x=recipe.weight, name=f"True weight {short(recipe.weight)}", dashed=True)

    panes, tallies = [_pile(fits.weights, truth, across)] * pile, []
    if intervals:
        panes.insert(0, _ladder(fits.weights, drawn, off > drawn, truth, across))
        tallies = [
            Tally(f"{name} that caught it", 100 * repeats.running_mean(off <= each), 1, "%")
            for name, each in margins.items()
        ]
    luck = number(200 * (0.95 * 0.05 / count) ** 0.5, 1)
    fanning = (
        "**Fanning.** These intervals assume noise of one size, so in the long run they catch the "
        "truth less often than they promise. Robust ones do not assume it."
    )
    return Picture(
        f"The weights of {count:,} samples pile up around the true {short(recipe.weight)}. "
        f"{percent(float(np.mean(off <= drawn)), 1)} of their 95% intervals catch it.",
        [repeats.one_at_a_time(given, count, panes, tallies)],
        cautions=[fanning] * (recipe.noise_kind == "fanning" and not robust),
        notes=[sampling.instead(given)],
        words=[
            "The 95% is a promise about the method, not about any one interval. Over "
            f"{count:,} samples, luck can move the catch rate by about {luck} percentage points. "
            "The pile is the weight's **sampling distribution**, and a standard error estimates "
            "its spread."
        ],
        data=data,
    )


def _why_none(recipe: core.Recipe, fits: core.Samples) -> str:
    if recipe.shape != "line":
        return "The true shape is not a line, so there is no true weight to catch."
    if fits.standard_errors is None:
        return "A line passes through any 2 points, so an interval needs at least 3."
    if samples.simulated(recipe).fit.exact:
        return "With no noise, every sample gives exactly the true weight."
    return ""


def _pile(weights: Vector, truth: Mark, across: Axis) -> Part:
    """A histogram built of one brick for each sample."""
    low, high = across["range"]
    width = (high - low) / BINS
    bins = np.floor((weights - low) / width)
    order = np.argsort(bins, kind="stable")
    under = np.empty(len(bins))
    under[order] = np.arange(len(bins)) - np.searchsorted(bins[order], bins[order])
    left = low + bins * width
    bricks = marks.boxes((left + 0.05 * width, left + 0.95 * width), (under, under + 1))
    up = figures.axis("samples", (0, 1.08 * max(under.max() + 1, 5)), whole=True, follows=True)
    return figures.figure([counted(bricks), truth], across, up, height=HEIGHT)


def _ladder(
    weights: Vector, margins: Vector, missed: NDArray[np.bool_], truth: Mark, across: Axis
) -> Part:
    """The first samples' intervals. Those that miss the truth are thicker, in another colour."""
    first = slice(MOST_INTERVALS)
    ends = (weights - margins)[first], (weights + margins)[first]
    order = np.arange(1.0, len(ends[0]) + 1)
    drawn = [
        counted(
            marks.segments(ends, [np.where(chosen, order, np.nan)] * 2, name, colour, width=width)
        )
        for chosen, name, colour, width in (
            (~missed[first], "Caught", "best", 1.5),
            (missed[first], "Missed", "other", 3.5),
        )
    ]
    title = "sample" if len(weights) <= MOST_INTERVALS else f"first {MOST_INTERVALS} samples"
    up = figures.axis(title, (0, len(order) + 1), whole=True, follows=True)
    return figures.figure(
        [*drawn, truth | {"name": ""}],
        across | {"title": "95% interval of the weight"},
        up,
        height=HEIGHT,
    )
