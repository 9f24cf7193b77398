"""Hide a known line in noise, and see how well a fit finds it."""

from functools import lru_cache

import numpy as np

import core
from data import samples
from data.dataset import Dataset
from data.text import equation, number, short, true_equation
from pages.pictures import figures, link, marks, repeats, sampling, settings
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.marks import Mark, Range
from pages.pictures.picture import Picture, Readout

SPAN = (-0.05, core.X_MAX + 0.05)
AT_RANGE, USUAL_AT = (-2.0, 4.0), 1.3
# The first few samples are seen with their points, up to this many.
SAMPLES_SEEN, POINTS_SEEN = 4, 100


def shown_data(given: Given) -> Dataset:
    """The simulator's own sample: never a challenge's, whose line is to stay hidden."""
    return given.data if given.is_adjustable else samples.simulated(given.recipe)


def position(given: Given) -> float:
    at = given[settings.AT]
    return at if at is not None and AT_RANGE[0] <= at <= AT_RANGE[1] else USUAL_AT


def _truth(recipe: core.Recipe, span: Range) -> tuple[Mark, Range]:
    """The true line or curve, named with its equation, and its lowest and highest value."""
    extra = {
        "line": "",
        "curve": f" + {core.CURVE_BEND:g}(x − {core.CURVE_CENTRE:g})²",
        "wave": f" + {core.WAVE_HEIGHT:g} sin({2 / core.WAVE_PERIOD:g}πx)",
    }[recipe.shape]
    kind = "curve" if extra else "line"
    name = f"True {kind}: y = {true_equation(recipe.bias, recipe.weight)}{extra}"
    x = np.linspace(*span, round(35 * (span[1] - span[0])) if extra else 2)
    y = recipe.truth(x)
    return marks.true_line(x, y, name), (y.min(), y.max())


def _heights(*values: core.Vector | Range) -> Range:
    """Multiples of 2, from 0 to at least 14, so that small changes move the data, not the axis."""
    low, high = figures.padded((0.5, 13.5), *values, share=0.02)
    return 2 * np.floor(low / 2), 2 * np.ceil(high / 2)


def _fitted(
    given: Given,
    span: Range,
    numbers: list[Readout],
    words: list[str],
    *,
    under: tuple[Mark, ...] = (),
    over: tuple[Mark, ...] = (),
    cautions: tuple[str, ...] = (),
    note: str = "",
) -> Picture:
    data = shown_data(given)
    bias, weight = data.theta
    truth, reached = _truth(given.recipe, span)
    fitted = marks.straight(span, bias, weight, f"Fitted line: ŷ = {equation(bias, weight)}")
    heights = _heights(data.y, reached, bias + weight * np.array(span))
    tie = "" if data.fit.unique else "Every point has the same x, so no slope fits best."
    return Picture(
        f"{data.n:,} points. {truth['name']}. {fitted['name']}.",
        [figures.scatter(data, [fitted, truth, *over], span, heights, under=under)],
        numbers=numbers,
        cautions=cautions,
        notes=[note, tie, sampling.instead(given)],
        words=[*words, data.sample_note],
        data=data,
    )


def _true_weight(recipe: core.Recipe) -> list[Readout]:
    return [Readout("True weight", short(recipe.weight), "truth")] * (recipe.shape == "line")


def one_sample(given: Given) -> Picture:
    recipe, data = given.recipe, shown_data(given)
    relation = "With no noise the relation is **functional**: x fixes y exactly."
    if recipe.noise:
        relation = (
            "With noise the relation is **statistical**: x fixes only the average of y, so the "
            "fitted line is an estimate."
        )
    elif data.edited:
        relation = "There is no noise, but the fitted line follows the points that you have edited."
    if recipe.shape != "line":
        relation += " A straight line cannot follow this shape."
    numbers = [
        *_true_weight(recipe),
        Readout("Fitted weight", number(data.theta[1]), "best"),
        Readout("Typical miss (RMSE)", number(data.fit.rmse)),
    ]
    return _fitted(given, SPAN, numbers, [relation])


def prediction(given: Given) -> Picture:
    data, at, asked = shown_data(given), position(given), given[settings.AT]
    predicted, low, high = data.theta[0] + data.theta[1] * at, data.x.min(), data.x.max()
    numbers = [
        Readout(f"Prediction at x = {short(at)}", number(predicted), "picked"),
        Readout("True average there", number(float(given.recipe.truth([at])[0])), "truth"),
    ]
    span, note = (AT_RANGE[0] - 0.1, AT_RANGE[1] + 0.1), ""
    if asked is not None and asked != at:
        expected = f"a number from {short(AT_RANGE[0])} to {short(AT_RANGE[1])} in this view"
        note = link.unusable(settings.AT.name, settings.AT.write(asked), expected)
    seen, inside = f"The data run from x = {number(low)} to {number(high)}", low <= at <= high
    beyond = f"This is **extrapolation**. {seen}, and cannot show that the line holds here."
    return _fitted(
        given,
        span,
        numbers,
        [f"{seen}, so this prediction interpolates."] * bool(inside),
        under=(marks.shaded((span[0], low), "no data"), marks.shaded((high, span[1]), "no data")),
        over=(marks.marker([at], [predicted]),),
        cautions=() if inside else (beyond,),
        note=note,
    )


@lru_cache(maxsize=64)
def _first_samples(recipe: core.Recipe) -> tuple[core.Matrix, core.Matrix]:
    x, y = core.draw_samples(recipe, SAMPLES_SEEN)
    return x[:, :POINTS_SEEN].copy(), y[:, :POINTS_SEEN].copy()


def many_samples(given: Given) -> Picture:
    recipe, fits, count = given.recipe, sampling.repeat(given), sampling.count(given)
    x, y = _first_samples(recipe)
    truth, reached = _truth(recipe, SPAN)
    first = [fits.biases[:10] + fits.weights[:10] * end for end in SPAN]
    drawn = [
        repeats.counted(marks.sheaf(SPAN, fits.biases, fits.weights, "Fitted lines")),
        repeats.newest(marks.points(x, y, size=7), each=x.shape[1]),
        repeats.newest(marks.segments(SPAN, first, "", "best", width=3)),
        truth,
    ]
    across, up = figures.axis("x", SPAN), figures.axis("y", _heights(y.ravel(), reached))
    mean, so_far = repeats.running_mean(fits.weights), np.arange(1, count + 1)
    squares = repeats.running_mean((fits.weights - mean[-1]) ** 2) - (mean - mean[-1]) ** 2
    spread = np.sqrt(np.maximum(squares, 0) * so_far / np.append(np.nan, so_far[:-1]))
    tallies = [
        repeats.Tally("Average weight", mean, colour="best"),
        repeats.Tally("Weights' spread (SD)", spread),
    ]
    figure = figures.figure(drawn, across, up, height=0.88)
    thinned = f" Only {POINTS_SEEN} of its points are drawn." * (recipe.n > POINTS_SEEN)
    return Picture(
        f"{truth['name']}, among lines fitted to {count:,} samples. Their weights average "
        f"{number(mean[-1])}, from {number(fits.weights.min())} to {number(fits.weights.max())}.",
        [repeats.one_at_a_time(given, count, [figure], tallies)],
        notes=[sampling.instead(given)],
        words=[
            f"Each green line is fitted to a fresh sample of {recipe.n:,} points from the same "
            f"truth.{thinned} With real data you get to see just one sample."
        ],
        data=samples.simulated(recipe),
    )


def facts(given: Given) -> Facts:
    data = shown_data(given)
    return {"best_bias": data.theta[0], "best_weight": data.theta[1], "rmse": data.fit.rmse}
