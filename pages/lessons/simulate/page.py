"""Hide a known line in noise, and see how well a fit finds it."""

from typing import Any

import numpy as np

import core
from data.text import count, equation, number, short, true_equation
from pages.common import (
    controls,
    current,
    data_controls,
    lesson,
    notebooks,
    palette,
    pictures,
    sampling,
    settings,
    shared_data,
)
from pages.figures import base, lines
from pages.shell.downloads import csv_button

recipe = current.recipe()
data = current.data() if data_controls.is_adjustable() else shared_data.simulated(recipe)
bias, weight = data.theta
asked = settings.AT.get()
at = 1.3 if asked is None else min(max(asked, -2.0), 4.0)

truth = (
    true_equation(recipe.bias, recipe.weight)
    + {
        "line": "",
        "curve": f" + {core.CURVE_BEND:g}(x − {core.CURVE_CENTRE:g})²",
        "wave": f" + {core.WAVE_HEIGHT:g} sin({2 / core.WAVE_PERIOD:g}πx)",
    }[recipe.shape]
)
true_name = "True line" if recipe.shape == "line" else "True curve"


def draw(span: base.Range, alt: str, *over: base.Spec, **options: Any) -> None:
    grid = np.linspace(*span, 200)
    # Multiples of 2, from 0 to at least 14, so that small changes move the data, not the axis.
    low, high = base.padded(
        [0.5, 13.5], data.y, recipe.truth(grid), bias + weight * grid, share=0.02
    )
    traces = [*over, base.true_line(grid, recipe.truth(grid), true_name)]
    heights = 2 * np.floor(low / 2), 2 * np.ceil(high / 2)
    lesson.chart(pictures.scatter(data, traces, span, heights, **options), alt)


def one_sample() -> None:
    relation = "With no noise the relation is **functional**: x fixes y exactly."
    if recipe.noise:
        relation = (
            "With noise the relation is **statistical**: x fixes only the average of y, so the "
            "fitted line is an estimate."
        )
    elif data.edited:
        relation += " The fitted line also follows the points that you have edited."
    lesson.numbers(
        {
            true_name: f"y = {truth}",
            "Fitted line": f"ŷ = {equation(bias, weight)}",
            "RMSE": number(data.fit.rmse),
        },
        truth=true_name,
        best="Fitted line",
    )
    span = (-0.05, core.X_MAX + 0.05)
    draw(
        span,
        f"{data.n} points with the true and the fitted line",
        lines.straight(span, bias, weight),
    )
    lesson.say(
        relation,
        "" if recipe.shape == "line" else "A straight line cannot follow this shape.",
        data.sample_note,
    )


def many_samples() -> None:
    samples = sampling.repeat(recipe)
    weights = samples.weights
    lesson.numbers(
        {
            "True weight": short(recipe.weight) if recipe.shape == "line" else "none: not a line",
            "Average fitted weight": number(weights.mean()),
            "Lowest to highest": f"{number(weights.min())} to {number(weights.max())}",
        },
        truth="True weight",
        best="Average fitted weight",
    )
    span, name = (-0.05, core.X_MAX + 0.05), f"Fits to {count(len(weights), 'other sample')}"
    draw(span, name, lines.sheaf(span, samples.biases, weights, name, palette.BEST))
    lesson.say(
        f"Each green line is fitted to a fresh sample of {recipe.n:,} points from the same truth. "
        "With real data you get to see just one of them."
    )


def prediction() -> None:
    predicted, low, high = bias + weight * at, data.x.min(), data.x.max()
    lesson.numbers(
        {
            f"Prediction at x = {short(at)}": number(predicted),
            "True average there": number(float(recipe.truth([at])[0])),
        },
        picked=f"Prediction at x = {short(at)}",
        truth="True average there",
    )
    span = (-2.1, 4.1)
    outside = [lines.shaded((span[0], low), "no data"), lines.shaded((high, span[1]), "no data")]
    fitted, point = (
        lines.straight(span, bias, weight),
        lines.marker([at], [predicted], "Prediction"),
    )
    draw(span, f"The fitted line predicts {number(predicted)}", fitted, point, shapes=outside)
    seen = f"The data run from x = {number(low)} to {number(high)}"
    if low <= at <= high:
        lesson.say(f"{seen}, so this prediction interpolates.")
    else:
        lesson.flag(f"This is **extrapolation**. {seen}, and cannot show that the line holds here.")


views = {"one": "One sample", "samples": "Many samples", "predict": "Predict"}
view = lesson.begin("Can a fit find the true line?", views)
picture, panel = lesson.stage()

with panel:
    if view == "predict":
        controls.position("Predict at x", at, -2.0, 4.0, 0.05)
    if view == "samples":
        sampling.count_control(recipe)
    controls.slider("True weight", settings.WEIGHT, 0.1, format="%.1f")
    if view == "one":
        controls.slider("True bias", settings.BIAS, 0.1, format="%.1f")
    data_controls.noise()
    data_controls.size()
    data_controls.new_sample()
    if section := lesson.more("Shape, seed and download"):
        with section:
            data_controls.shape()
            data_controls.noise_kind()
            controls.typed("Exact n", settings.N)
            controls.typed("Seed", settings.SEED)
            csv_button("Download CSV", "simulated.csv", lambda: {"x": data.x, "y": data.y})

with picture:
    {"one": one_sample, "samples": many_samples, "predict": prediction}[view]()
    data_controls.simulated_instead()

lesson.end(
    [
        "Guess first: will a new sample change the true line, the fitted line, or both?",
        "Under “Many samples”, go from 20 points to 2,000. How much closer do the lines get?",
        "Change the true shape to a curve, then predict at x = 4. How far off is the line?",
    ],
    r"""
    Each point is made as $y = b + wx + \varepsilon$. Here $x$ is drawn evenly between 0 and 2, and
    the noise $\varepsilon$ from a bell curve with mean 0 whose standard deviation is the "Noise"
    setting. A curve or a wave adds one more term. Fanning noise grows with $x$, and "Outliers"
    pushes one point in 20 far out.

    The fit sees only the points. It picks the line with the smallest mean squared error:

    $$\hat w = \frac{\sum (x_i - \bar x)(y_i - \bar y)}{\sum (x_i - \bar x)^2}$$

    $$\hat b = \bar y - \hat w \bar x$$
    """,
    [core.simulate, core.Recipe.truth, core.fit],
    notebooks.samples(recipe, sampling.count(recipe))
    if view == "samples"
    else notebooks.simulate(data, at),
)
