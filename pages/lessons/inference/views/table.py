"""The table of estimates, under a picture of what it says: could a weight be 0?"""

import numpy as np

from data.dataset import Dataset
from data.text import clipped, number, p_value, percent
from pages.pictures import bars, figures, marks, ols, tails
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Part, Picture, Readout

from ..settings import ROBUST
from .model import examined

MOST_INTERVALS = 14


def draw(
    given: Given, shown: tuple[str, ...] = ("weight", "interval", "p"), table: bool = True
) -> Picture:
    """`shown` picks the readouts. They are of the weight that is least clearly apart from 0."""
    data, robust = examined(given), given[ROBUST]
    found, cautions = ols.estimates(data, robust), ols.cautions(data, robust)
    if found is None or not data.features:
        return Picture(
            "The table of estimates.", [ols.table(data, robust)], cautions=cautions, data=data
        )
    j = 1 + int(np.argmin(np.abs(found.t[1:])))
    value, margin = found.values[j], found.margins[j]
    readouts = {
        "weight": Readout(
            f"Weight of {clipped(data.features[j - 1].name, 24)}", number(value), "best"
        ),
        "error": Readout("Standard error", number(found.errors[j])),
        "interval": Readout(
            "95% interval", f"{number(value - margin)} to {number(value + margin)}"
        ),
        "t": Readout("t", number(found.t[j], 2)),
        "p": Readout("p", p_value(found.p[j])),
    }
    height = (0.62 if cautions else 0.72) if table else 1
    if len(data.features) == 1:
        parts = [_slopes(data, found, height, bool({"interval", "p"} & set(shown)))]
        alt = "The fitted line, the slopes that its interval allows, and a level line."
    else:
        parts = [_intervals(data, found)] if len(data.features) <= MOST_INTERVALS else []
        alt = "Each weight and its 95% interval, against a line at 0."
    return Picture(
        alt,
        parts + [ols.table(data, robust)] * table,
        numbers=[readouts[name] for name in shown],
        cautions=cautions,
        words=[*_sentences(data, found, j, robust), data.sample_note * (len(data.features) == 1)],
        data=data,
    )


def _slopes(data: Dataset, found: ols.Estimates, height: float, interval: bool) -> Part:
    """The lines through the means whose weights are in the interval, and the level line."""
    span, (x_mean, y_mean) = figures.padded(data.x[data.drawn]), data.factor.means
    x = np.array([span[0], x_mean, span[1]])
    flat, steep = (
        y_mean + (found.values[1] + side * found.margins[1]) * (x - x_mean) for side in (-1, 1)
    )
    over = [
        marks.straight(span, data.theta[0], data.theta[1]),
        marks.line(span, [y_mean] * 2, "Weight 0", "other", width=2, dashed=True),
    ]
    if not interval:
        return figures.scatter(data, over[:1], span, height=height)
    allowed = marks.band(x, flat, steep, "Weights in the interval", "best")
    return figures.scatter(data, over, span, under=[allowed], height=height)


def _intervals(data: Dataset, found: ols.Estimates) -> Part:
    values, margins = (each[1:] * data.factor.feature_sds for each in (found.values, found.margins))
    names = [each.name for each in data.features]
    texts = [data.target.amount(value) for value in values]
    figure = bars.intervals(names, values, margins, texts, "weight per SD, with its 95% interval")
    return figure | {"height": 0.14 + 0.12 * len(names)}


def _sentences(data: Dataset, found: ols.Estimates, j: int, robust: bool) -> list[str]:
    fit, name, p = found.inference, plain(data.features[j - 1].name), found.p[j]
    often = "fewer than 1 sample in 1,000" if p < 0.001 else f"about {percent(p, 1)} of samples"
    assert fit.f_value is not None
    f_p = p_value(tails.f_p_value(fit.f_value, fit.df_model, fit.df_residual))
    return [
        f"Another sample would give another weight for {name}. Its **standard error**, "
        f"{number(found.errors[j])}, estimates how far off such weights typically are. This one is "
        f"**t** = {number(abs(found.t[j]), 2)} standard errors from 0.",
        f"If the true weight were 0, a t at least that far out would turn up in {often}: that is "
        "**p**. It is not the chance that the weight is 0, and it says nothing of size or cause.",
        f"For the whole model, R² is {number(data.fit.r_squared, 3)} (adjusted, "
        f"{number(fit.adjusted_r_squared, 3)}) and the residual SD is "
        f"{plain(data.target.amount(fit.residual_sd))}. **F** = {number(fit.f_value)} on "
        f"{fit.df_model} and {fit.df_residual:,} df tests whether all true weights are 0 "
        f"(p {f_p if f_p.startswith('<') else f'= {f_p}'}).",
        "All this assumes the right shape, independent rows and, with few rows, bell-shaped noise. "
        + (
            "Robust errors let the noise vary in size; F does not. statsmodels gives the same p "
            'and intervals with `fit(cov_type="HC3", use_t=True)`.'
            if robust
            else "It also assumes noise of one size."
        ),
    ]
