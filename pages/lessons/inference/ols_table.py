"""/inference: the OLS table with a sentence for each figure, and R² as a picture."""

import numpy as np

from data.dataset import Dataset
from data.text import number, p_value, percent
from pages.common import (
    controls,
    data_controls,
    explain,
    lesson,
    models,
    notebooks,
    ols,
    palette,
    pictures,
    settings,
    tails,
)
from pages.common.lesson import Stage
from pages.figures import base, lines, weights
from pages.pictures.markup import plain
from pages.pictures.notebook import Notebook

MOST_STROKES = 300


def choose() -> Dataset:
    data, _ = models.choose(("best", "housing"))
    if data.recipe and data_controls.is_adjustable():
        data_controls.noise()
        data_controls.size()
    return data


def table(stage: Stage) -> Notebook | None:
    with stage.panel:
        data = choose()
        robust = controls.toggle("Robust errors (HC3)", settings.ROBUST)
        data_controls.folded(data_controls.noise, data_controls.size)
    found = ols.estimates(data, robust)
    with stage.picture:
        if found and found.inference.f_value is not None:
            fit = found.inference
            lesson.numbers(
                {
                    "R²": number(data.fit.r_squared, 3),
                    "Adjusted R²": number(fit.adjusted_r_squared, 3),
                    f"F on {fit.df_model} and {fit.df_residual:,} df": number(fit.f_value),
                    "Residual SD": data.target.amount(fit.residual_sd),
                }
            )
        if found and len(data.features) == 1 and not robust:
            band_chart(data, found)
        elif found and 0 < len(data.features) <= (4 if settings.PRESENT.get() else 60):
            interval_chart(data, found)
        ols.table(data, robust)
        if found and data.features:
            lesson.say(doubt(data, robust))
            lesson.say(sentences(data, found, robust))
    return notebook(data, robust)


def notebook(data: Dataset, robust: bool) -> Notebook:
    if data.features and ols.estimates(data, robust):
        return notebooks.inference(data, robust)
    return notebooks.best_fit("inference", data)


def band_chart(data: Dataset, found: ols.Estimates) -> None:
    span = base.padded(data.x)
    x = np.linspace(*span, 40)
    centre = data.fit.predict(x)
    margin = tails.t_critical(data.fit.df_residual) * found.inference.mean_se(x)
    band = base.band(x, centre - margin, centre + margin, "95% confidence", palette.BEST, "solid")
    level = base.line(span, [data.y.mean()] * 2, "Weight 0", palette.OTHER, width=2, dash="dot")
    figure = pictures.scatter(data, [band, level, lines.straight(span, *data.theta)], span)
    lesson.chart(figure, "The fitted line and its confidence band, beside a level line", "tall")


def interval_chart(data: Dataset, found: ols.Estimates) -> None:
    several = len(data.features) > 1
    scale = data.factor.feature_sds if several else 1
    title = f"weight{' per SD' * several}, with its 95% interval"
    figure = weights.intervals(
        ols.terms(data)[1:], found.values[1:] * scale, found.margins[1:] * scale, title
    )
    size: lesson.Size = "low" if len(data.features) <= 4 else "full"
    lesson.chart(figure, "Each weight and its 95% interval, against a line at 0", size)


def doubt(data: Dataset, robust: bool) -> str:
    """A warning if the residuals contradict what the table assumes."""
    if settings.PRESENT.get() or data.n > explain.MOST_READ_AT_ONCE:
        return ""
    seen = explain.patterns(data)
    if seen.curved:
        return "**Take care:** the residuals curve, so the model's shape is off and p may mislead."
    if seen.fanning and not robust:
        return "**Take care:** the residuals fan out, so use robust errors instead of these."
    return ""


def sentences(data: Dataset, found: ols.Estimates, robust: bool) -> str:
    j = 1 + int(np.argmin(np.abs(found.t[1:])))
    fit, name = found.inference, plain(data.features[j - 1].name)
    value, margin, p = found.values[j], found.margins[j], found.p[j]
    often = "fewer than 1 sample in 1,000" if p < 0.001 else f"about {percent(p, 1)} of samples"
    assert fit.f_value is not None and data.fit.r_squared is not None
    f_p = p_value(tails.f_p_value(fit.f_value, fit.df_model, fit.df_residual))
    assumed = "allow the noise to vary in size" if robust else "also assume noise of one size"
    points = [
        f"**Estimate.** The fitted weight of {name} is {number(value)}.",
        f"**Standard error.** Over fresh samples like this one, that estimate would typically be "
        f"off by about {number(found.errors[j])}.",
        f"**t.** The estimate is {number(abs(found.t[j]), 2)} standard errors away from 0.",
        f"**p.** If the true weight were 0, a t at least this far from 0 would turn up in {often}. "
        "That is not the chance that the weight is 0, and it says nothing about size or cause.",
        f"**Interval.** True weights from {number(value - margin)} to {number(value + margin)} fit "
        "these data. If the assumptions below hold, such intervals catch the true weight in about "
        "95 of 100 samples.",
        f"**R².** The model accounts for {percent(data.fit.r_squared, 1)} of the variation in "
        f"{plain(data.target.name)}. **Adjusted R²** takes off what features gain by luck alone.",
        f"**F** tests whether all the true weights are 0 together, assuming noise of one size "
        f"(p {f_p if f_p.startswith('<') else f'= {f_p}'}). **Residual SD** estimates that size.",
    ]
    return "\n".join(f"- {each}" for each in points) + (
        "\n\nThese figures assume that the model has the right shape and that rows are "
        f"independent. The standard errors {assumed}, and with few rows p needs bell-shaped "
        "noise. Check the residuals first."
    )


def r_squared(stage: Stage) -> Notebook | None:
    with stage.panel:
        data = choose()
    with stage.picture:
        if data.fit.r_squared is None:
            lesson.flag(
                f"R² is undefined: {plain(data.target.name)} has no variation to account for."
            )
            return None
        total, left = data.n * float(data.y.var()), data.n * data.fit.mse
        lesson.numbers(
            {
                "Total: squares around the mean": number(total),
                "Left over: squares around the fit": number(left),
                "R² = 1 − left over / total": number(data.fit.r_squared, 3),
            },
            other="Total: squares around the mean",
            best="Left over: squares around the fit",
        )
        rows = data.sample(MOST_STROKES)
        single = len(data.features) == 1
        x, y = (data.x if single else data.predicted)[rows], data.y[rows]
        titles = data.features[0].label if single else "predicted", data.target.label
        ranges, order = (base.padded(x), base.padded(y, data.predicted[rows])), np.argsort(x)
        with lesson.side_by_side():
            for name, level, colour in (
                ("The mean", np.full(len(x), data.y.mean()), palette.OTHER),
                ("The fit", data.predicted[rows], palette.BEST),
            ):
                misses = base.segments((x, x), (y, level), "", palette.faded(colour, 0.7))
                guide = base.line(x[order], level[order], name, colour)
                figure = lines.with_points(x, y, titles, ranges, [guide], [misses])
                lesson.chart(figure, f"Each point's distance from {name.lower()}", name=name)
        lesson.say(
            f"The fit removes {percent(data.fit.r_squared, 1)} of the squared error of guessing "
            "the mean. A high R² does not show that the model has the right shape.",
            data.about_sample(MOST_STROKES),
        )
    return notebook(data, False)
