"""Bell curves along the student's line, with the charts that each view puts beside them."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import core
from data.dataset import Dataset
from data.text import count, equation, number, short
from pages.pictures import explain, link, playback, scene
from pages.pictures.drag import Inspect
from pages.pictures.figures import axis, padded
from pages.pictures.given import Given
from pages.pictures.picture import Picture, pack, widget
from pages.pictures.settings import BEST

from . import charts
from .charts import Chart
from .model import PACE, Model, chosen, learn
from .settings import ORIGIN, POINT

ROOMY = 0.1  # Points this share of the width apart can each have a bell.
LINE_PRAISE = (
    (1.0, "You have found the likeliest line."),
    (1.01, "As good as found: hardly any line is likelier."),
)
SIGMA_PRAISE = "About the likeliest σ for your line: it matches the RMSE."


def shown(
    given: Given,
    side: Sequence[Callable[[Model], list[Chart]]] = (),
    words: str = "",
    slim: bool = False,
    **options: Any,
) -> Picture:
    """`slim` bells leave room for a narrow σ. `options` replace parts of the usual scene."""
    model = chosen(given)
    data, best = model.data, model.best
    across, up = scene.ranges(data)
    if not best.intercept:
        across, up = padded(data.x, 0, share=0.04), padded(data.y, 0, share=0.16)
    width = across[1] - across[0]
    gap = float(np.diff(np.sort(data.x)).min(initial=width)) if data.n <= 1 / ROOMY else 0.0
    roomy = gap >= ROOMY * width
    bulge = min((0.5 if slim else 0.8) * gap, 0.18 * width) if roomy else 0.085 * width
    if roomy:  # The last bell stands right of its point, and a density is written over it.
        across, up = (across[0], across[1] + bulge), (up[0], up[1] + (up[1] - up[0]) / 7)
    base = scene.scene(data, model.line, (across, up))
    usual = {
        "origin": not best.intercept,
        "grips": base["grips"] if best.intercept else sorted(base["grips"], key=abs),
        "sigma": model.sigma,
        "bellScale": bulge / float(core.gaussian_density([0], model.usual)[0]),
        "peak": "σ = RMSE",
        "bells": "each" if roomy else "some",
        "best": scene.as_line((best.bias, best.weights[0])) if given[BEST] else None,
        "charts": [each for make in side for each in make(model)],
        "readouts": ["log", "sigma"],
        "scores": ["rmse"],
        "equation": True,
        "inspect": Inspect(given[POINT], "residual")._asdict(),
        "praise": {"lowest": best.rmse, "grades": LINE_PRAISE} if best.rmse else None,
    }
    return Picture(
        f"{count(data.n, data.row)} around a line, with bells of spread σ = {short(model.sigma)}",
        [widget("lessons/likelihood/js/likelihood.js", base | usual | options)],
        cautions=[_caution(best), _dependence(data)],
        notes=_unusable(given, model, scene.SAMPLE if base["sampled"] else data.n),
        words=[words, _answer(model) if given[BEST] else "", base["note"]],
        data=data,
    )


def _unusable(given: Given, model: Model, drawn: int) -> list[str]:
    too_high = link.unusable(POINT.name, str(given[POINT]), f"at most {drawn:,}")
    no_origin = "Every x is 0, so a line through the origin could learn nothing. It keeps its bias."
    return [
        too_high * (given[POINT] > drawn),
        no_origin * (given[ORIGIN] and model.best.intercept),
    ]


def _caution(best: core.Fit) -> str:
    if best.exact:
        return (
            "One line passes through every point. With zero residuals the likelihood has **no "
            "maximum**: it grows without end as σ shrinks."
        )
    tie = "Every x is the same, so all lines through the points' mean are equally likely."
    return "" if best.unique else tie


def _dependence(data: Dataset) -> str:
    why = explain.findings(data).get("Not independent") if data.time is not None else None
    assumed = "Multiplying densities assumes independent rows."
    return f"**Not independent.** {why} {assumed}" if why else ""


def _answer(model: Model) -> str:
    best = model.best
    if best.exact:
        return ""
    most = core.log_likelihood(best.mse, model.data.n, best.mse)
    return (
        f"The likeliest line{'' if best.intercept else ' through the origin'} is the least-squares "
        f"one, ŷ = {equation(*best.theta)}, whatever σ is. Its best σ² is its MSE, "
        f"{number(best.mse)} (σ = {number(best.rmse)}), where the log-likelihood reaches "
        f"**{number(most, 2)}**."
    )


def bells(given: Given) -> Picture:
    words = (
        "The bell shows which misses to expect. A point's stick is the bell's height at its miss, "
        "its **density**. The **likelihood** is the product of all the sticks."
    )
    return shown(given, [charts.bell], words, working="product")


def sigma(given: Given) -> Picture:
    rmse = chosen(given).rmse
    words = (
        "Narrow bells starve the far points, and wide ones flatten every density. For your line "
        f"the peak is at σ = {number(rmse)}, exactly its RMSE."
    )
    side = [charts.bell, charts.by_sigma]
    return shown(given, side, words * bool(rmse), slim=True, praise=None, sigmaPraise=SIGMA_PRAISE)


def loss(given: Given) -> Picture:
    words = (
        "Both curves are for lines with your bias. σ stretches and shifts the first, but its "
        "lowest point stays at the same weight as the MSE's."
    )
    return shown(given, [charts.by_weight], words)


def learning(given: Given, **options: Any) -> Picture:
    model = chosen(given)
    path, rmse, variances = learn(model)
    last, best = len(path) - 1, model.best
    line = equation(*model.data.factor.tidy(path[-1]))
    verdict = (
        f"**Arrived** at {'the' if best.unique else 'a'} least-squares line, ŷ = {line}, and at "
        f"σ² = {number(variances[-1])}, its MSE."
    )
    if best.exact:
        verdict = (
            f"**The line has arrived** at ŷ = {equation(*best.theta)}, but σ shrinks for ever."
        )
    top = 1.35 * max(variances.max() ** 0.5, rmse.max())
    chart = charts.chart(
        "learn", axis("step", (-last / 25, 1.04 * last), whole=True), axis("σ and RMSE", (0, top))
    )
    return shown(
        given,
        words=f"The line descends the MSE, while σ² ← σ² − {short(PACE)}(σ² − MSE) follows it.",
        run={"bias": pack(path[:, 0]), "weight": pack(path[:, 1]), "variance": pack(variances)},
        playback=playback.cue(given, (model.line, model.sigma, float(rmse[0])), last, verdict),
        charts=[chart],
        readouts=["step", "sigma"],
        inspect=None,
        praise=None,
        locked=True,
        **options,
    )
