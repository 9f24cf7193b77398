"""/inference: bands around a line, and what happens over many samples."""

import numpy as np

from data.dataset import Dataset
from data.text import number, percent, short
from pages.common import (
    controls,
    current,
    data_controls,
    lesson,
    notebooks,
    ols,
    palette,
    pictures,
    sampling,
    settings,
    tails,
)
from pages.common.lesson import Stage
from pages.figures import base, inference, lines
from pages.pictures.notebook import Notebook


def chosen_x(data: Dataset) -> tuple[float, float, float, float]:
    """Where the bands are read off, and the lowest, highest and step of its slider."""
    span = base.padded(data.x, share=0.25)
    step = float(10.0 ** np.floor(np.log10((span[1] - span[0]) / 30)))
    low, high, middle = (float(f"{round(x / step) * step:.15g}") for x in (*span, data.x.mean()))
    asked, usual = settings.AT.get(), 1.3 if data.recipe else middle
    return min(max(usual if asked is None else asked, low), high), low, high, step


def bands(stage: Stage) -> Notebook | None:
    data = current.pair()
    at, low, high, step = chosen_x(data)
    found, span = ols.estimates(data), (low - step, high + step)
    with stage.panel:
        data_controls.feature_menu()
        controls.position("At x", at, low, high, step)
        if data_controls.is_adjustable():
            data_controls.noise()
            data_controls.size()
            data_controls.new_sample()
    with stage.picture:
        if found is None:
            lesson.flag(ols.why_none(data))
            return None
        x = np.append(np.linspace(*span, 80), at)
        centre, reach = data.fit.predict(x), tails.t_critical(data.fit.df_residual)
        margins = {
            "Confidence": reach * found.inference.mean_se(x),
            "Prediction": reach * found.inference.prediction_se(x),
        }
        ends = {
            name: f"{number(centre[-1] - each[-1])} to {number(centre[-1] + each[-1])}"
            for name, each in margins.items()
        }
        labels = {
            "Confidence": "95% confidence: the average y",
            "Prediction": "95% prediction: one new y",
        }
        lesson.numbers(
            {f"ŷ at x = {short(at)}": number(centre[-1])} | {labels[k]: v for k, v in ends.items()},
            best=labels["Confidence"],
            other=labels["Prediction"],
        )
        looks = {"Prediction": (palette.OTHER, "dot"), "Confidence": (palette.BEST, "solid")}
        shaded = [
            base.band(x[:-1], (centre - margins[k])[:-1], (centre + margins[k])[:-1], k, *look)
            for k, look in looks.items()
        ]
        widest = margins["Prediction"]
        figure = pictures.scatter(
            data,
            [lines.straight(span, *data.theta), lines.marker([at], centre[-1:], "")],
            span,
            base.padded(data.y, centre - widest, centre + widest, share=0.02),
            under=shaded,
            shapes=[base.rule(x=at, colour=palette.PICKED)],
        )
        lesson.chart(figure, "The fitted line inside a confidence band and a wider prediction band")
        lesson.say(
            "The confidence band is the doubt about the line, and shrinks towards nothing as n "
            "grows. One new point adds its own noise, so the prediction band does not. Both assume "
            "a straight line with bell-shaped noise of one size.",
            "" if data.x.min() <= at <= data.x.max() else "This x is outside the data.",
            data.sample_note,
        )
    return notebooks.inference(data, at=at)


def samples(stage: Stage) -> Notebook:
    recipe = current.recipe()
    with stage.panel:
        sampling.count_control(recipe)
        data_controls.size()
        data_controls.noise_kind()
        robust = controls.toggle("Draw robust intervals", settings.ROBUST)
        data_controls.new_sample()
        if recipe.shape != "line":
            data_controls.shape()
        if recipe.noise == 0:
            data_controls.noise()
    drawn = sampling.repeat(recipe)
    with stage.picture:
        if recipe.shape != "line":
            lesson.flag("The true shape is not a line, so there is no true weight to catch.")
        elif drawn.standard_errors is None or drawn.robust_standard_errors is None:
            lesson.flag("A line passes through any 2 points, so an interval needs at least 3.")
        elif recipe.noise < 1e-9:
            lesson.flag("With no noise, every sample gives exactly the true weight.")
        else:
            reach, off = tails.t_critical(recipe.n - 2), np.abs(drawn.weights - recipe.weight)
            classical, sturdy = reach * drawn.standard_errors, reach * drawn.robust_standard_errors
            lesson.numbers(
                {
                    "True weight": short(recipe.weight),
                    "Classical intervals caught it": percent((off <= classical).mean(), 1),
                    "Robust intervals caught it": percent((off <= sturdy).mean(), 1),
                },
                truth="True weight",
            )
            margins = sturdy if robust else classical
            half = float(np.max(off) + np.median(margins))
            span = recipe.weight - half, recipe.weight + half
            with lesson.side_by_side():
                pile = inference.pile(drawn.weights, recipe.weight, span)
                lesson.chart(pile, "Histogram of the fitted weights", name="pile")
                rungs = inference.intervals(drawn.weights, margins, recipe.weight, span)
                lesson.chart(rungs, "Each sample's interval against the true weight", name="rungs")
            luck = percent(2 * (0.95 * 0.05 / len(off)) ** 0.5, 1).replace(
                "%", " percentage points"
            )
            lesson.say(
                "The pile is the weight's **sampling distribution**; a standard error estimates "
                f"its spread. Over {len(off):,} samples, luck can move a 95% catch rate by about "
                f"{luck}. Classical intervals assume noise of one size; robust ones do not."
            )
        data_controls.simulated_instead()
    return notebooks.samples(recipe, sampling.count(recipe))
