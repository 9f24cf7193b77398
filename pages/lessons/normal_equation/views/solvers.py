"""Four algorithms for one model, on data that is easy for all and on data that is not."""

import math

import numpy as np

import core
from core import Matrix, Vector
from data.dataset import Dataset, remembered
from data.text import listing, number, short
from pages.pictures import explain, figures, marks, ols, tables
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Part, Picture
lazy from pages.pictures import sklearn_fit

from ..settings import DIGITS, SHIFT
from .stages import textbook

DESCENT_STEPS = 2000
TEXTBOOK, RELIABLE, DESCENT = "Textbook inverse", "QR and SVD", "Gradient descent"
TOLERANCE = 1e-3

Answers = dict[str, Vector | None]


def amount(data: Dataset, power: float) -> float:
    """What is added to the first feature: 10^power times a round number near its spread."""
    spread = float(data.factor.feature_sds[0]) or 1.0
    return float(f"{10 ** (power + round(math.log10(spread))):.1g}")


def _solve(X: Matrix, y: Vector) -> Answers:
    fit = core.fit(X, y)
    scaled = fit.factor.standardised()
    run = core.descend_factor(scaled, rate=0.9 * core.fastest_rate(scaled), steps=DESCENT_STEPS)
    return {
        TEXTBOOK: textbook(X, y),
        RELIABLE: fit.theta,
        "scikit-learn": np.append(*sklearn_fit.fit(X, y)),
        DESCENT: core.Scaler(fit.factor.means[:-1], fit.factor.feature_sds).to_raw(run.path[-1]),
    }


@remembered
def answers(data: Dataset, added: float) -> Answers:
    """Each solver's (b, w) with `added` on the first feature, restated for the data as it was."""
    X = data.X.copy()
    X[:, 0] += added
    return {
        name: None if theta is None else np.append(theta[0] + theta[1] * added, theta[1:])
        for name, theta in _solve(X, data.y).items()
    }


def _is_right(data: Dataset, theta: Vector | None) -> bool:
    """Whether it has the best weights or, where several are best, the best predictions."""
    if theta is None:
        return False
    F, gap = data.factor.loss_factor()[:, :-1], theta - data.theta
    size = float(data.y.std()) or abs(float(data.y[0])) or 1.0
    moves = np.abs(gap[1:]) * data.factor.feature_sds * data.fit.unique
    return bool(max(np.linalg.norm(F @ gap), moves.max()) <= TOLERANCE * size)


def _weights(data: Dataset, added: float) -> Part:
    def cell(theta: Vector | None) -> str:
        if theta is None:
            return "no inverse"
        value = number(data.factor.tidy(theta)[1])
        return f"{value} {'✓' if _is_right(data, theta) else '(wrong)'}"

    x, before, after = data.features[0].name, answers(data, 0.0), answers(data, added)
    return tables.table(
        f"The weight of {x} from four solvers",
        ["Solver", f"weight of {x}", f"weight of {x} + {short(added)}"],
        [(name, cell(before[name]), cell(after[name])) for name in before],
    )


def _all_digits(data: Dataset) -> Part:
    found, terms = answers(data, 0.0), [*ols.terms(data), "RMSE"]
    columns = [
        ["no inverse"] * len(terms)
        if theta is None
        else [
            number(each, 6 if 0.01 < abs(each) < 1000 else None)
            for each in (*data.factor.tidy(theta), data.rmse_of(theta))
        ]
        for theta in found.values()
    ]
    rows = zip(terms, *columns, strict=True)
    return tables.table("The same model from four solvers", ["Term", *found], rows)


def _lines(data: Dataset, theta: Vector | None) -> Part:
    span, rows = figures.padded(data.x), data.sample(200)
    drawn = [
        marks.points(data.x[rows], data.y[rows], opacity=0.6),
        marks.straight(span, data.theta[0], data.theta[1], RELIABLE),
    ]
    if theta is not None:
        ends = theta[0] + theta[1] * np.array(span)
        drawn.append(marks.line(span, ends, TEXTBOOK, "other", dashed=True))
    across = figures.axis(f"{data.features[0].label}, before the shift", span)
    up = figures.axis(data.target.label, figures.padded(data.y))
    return figures.figure(drawn, across, up, height=0.7)


def solvers(given: Given) -> Picture:
    data = given.data
    added = 0.0 if given[DIGITS] else amount(data, given[SHIFT])
    found, single = answers(data, added), len(data.features) == 1
    plots = [_lines(data, found[TEXTBOOK])] if single else []
    wrong = [name for name, theta in found.items() if not _is_right(data, theta)]
    verdict = "**All four find the best fit.**"
    if wrong:
        verdict = f"**{listing(wrong)} {'misses' if len(wrong) == 1 else 'miss'} the best fit.**"
    if TEXTBOOK in wrong and data.fit.unique:
        verdict += " **X**ᵀ**X** holds huge squares, and rounding loses their differences."
    if DESCENT in wrong:
        verdict += f" Descent has not arrived after {DESCENT_STEPS:,} steps."
    return Picture(
        "Four solvers' answers" + "; the data, with the best line and the textbook's" * single,
        [*plots, _all_digits(data) if given[DIGITS] else _weights(data, added)],
        verdict=verdict,
        cautions=explain.cautions(data),
        words=[
            f"Adding one number to every {plain(data.features[0].name)}, as a clock does to times, "
            "cannot change its best weight. **The model is not the algorithm**: these are four "
            "routes to one model, and a route can fail.",
            "Here scikit-learn and descent are given standardised features. "
            + data.about_sample(200) * single,
        ],
        data=data,
    )
