"""/features: a model built from feature maps, its pieces, and its errors by degree."""

from dataclasses import replace
from itertools import cycle

import numpy as np

import core
from core import Matrix, Vector
from data.dataset import Dataset, Holdout, remembered
from data.text import number, superscript
from pages.common import lesson, palette, pictures, settings
from pages.figures import base, inference, lines, residuals

DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
HIGHEST_DEGREE = int(settings.DEGREE.high)


@remembered
def summary(rows: Dataset, basis: core.Basis) -> core.QRFactor:
    """Up to the highest degree, so that a change of degree needs no pass over the rows."""
    return core.factorise(replace(basis, degree=HIGHEST_DEGREE).columns(rows.x), rows.y)


def names(basis: core.Basis) -> list[str]:
    powers = [f"u{superscript(k)}" if k > 1 else "u" for k in range(1, basis.degree + 1)]
    return ["sine", "cosine"] * bool(basis.period) + ["log x"] * basis.log + powers


def fitted(rows: Dataset, basis: core.Basis, penalty: float) -> core.Model:
    whole = summary(rows, replace(basis, degree=0))
    return core.solve_ridge(whole.select(range(len(names(basis)))), penalty)


@remembered
def _errors(
    train: Dataset, test: Dataset, basis: core.Basis, penalty: float, degrees: tuple[int, ...]
) -> Matrix:
    sizes = [len(names(basis)) + degree for degree in degrees]
    found = core.errors_by_size(summary(train, basis), summary(test, basis), sizes, penalty)
    return np.asarray(train.cleaned(found))


def errors(data: Holdout, basis: core.Basis, penalty: float, degrees: tuple[int, ...]) -> Matrix:
    """(training RMSE, test RMSE) at each degree."""
    return _errors(data.train, data.test, replace(basis, degree=0), penalty, degrees)


def grid(rows: Dataset, basis: core.Basis, beyond: bool) -> Vector:
    x = np.linspace(
        *base.padded(rows.x, share=0.3 if beyond else 0.02), 1200 if basis.period else 300
    )
    return x[x > 0] if basis.log else x


def draw_fit(
    rows: Dataset, basis: core.Basis, model: core.Model, beyond: bool, series: bool = False
) -> None:
    """The curve through the points, over its residuals. A `series` is drawn whole, as a line."""
    shown = slice(None) if series else rows.drawn
    x, y, along = rows.x[shown], rows.y[shown], grid(rows, basis, beyond)
    span, heights = (along[0], along[-1]), base.padded(y, share=0.5 if beyond else 0.15)
    over = [
        base.line(
            along, _near(model.predict(basis.columns(along)), heights), "Fitted curve", palette.BEST
        )
    ]
    if rows.recipe:
        over.append(base.true_line(along, rows.recipe.truth(along), "Truth"))
    outside = [(span[0], rows.x.min()), (rows.x.max(), span[1])] if beyond else []
    shapes = [lines.shaded(each, "no data") for each in outside]
    figure = lines.with_points(x, y, ("", rows.target.label), (span, heights), over, shapes=shapes)
    misses = rows.cleaned(y - model.predict(basis.columns(x)))
    below = residuals.against(x, misses, rows.features[0].label, "residual")
    both = base.stacked(figure, below)
    lesson.chart(both.joined() if series else both, "The fitted curve, the data and the residuals")


def draw_pieces(rows: Dataset, basis: core.Basis, model: core.Model, beyond: bool) -> None:
    along = grid(rows, basis, beyond)
    pieces = basis.columns(along) * model.weights
    total, level = model.bias + pieces.sum(axis=1), np.full(len(along), model.bias)
    heights = base.padded(rows.y, 0, -0.5 * np.ptp(rows.y), share=0.12)
    labels = [f"bias {number(model.bias)}"]
    labels += [f"{number(w)} × {name}" for w, name in zip(model.weights, names(basis), strict=True)]
    if len(labels) > len(DASHES):
        labels = [f"{len(labels)} weighted pieces"] + [""] * len(model.weights)
    traces = [
        base.line(along, _near(piece, heights), label, palette.OTHER, width=2, dash=dash)
        for piece, label, dash in zip([level, *pieces.T], labels, cycle(DASHES), strict=False)
    ]
    traces.append(base.line(along, _near(total, heights), "Their sum", palette.BEST, width=4))
    figure = pictures.scatter(rows, traces, (along[0], along[-1]), heights, name="")
    lesson.chart(figure, "Each weighted feature as a curve, and their sum")


def draw_errors(data: Holdout, found: Matrix, degree: int) -> None:
    top = 1.3 * found[0].max() or 1.0
    marker = lines.marker([degree], np.minimum(found[degree, 1:], 0.97 * top), "Your degree")
    titles = "degree", f"RMSE ({data.train.target.unit})".removesuffix(" ()")
    figure = inference.train_and_test(
        np.arange(len(found), dtype=np.float64), found, titles, top, marker
    )
    lesson.chart(figure, "Training and test RMSE at each degree")


def _near(values: Vector, span: base.Range) -> Vector:
    """Far outside the picture is as good as anywhere outside it, and keeps the drawing sound."""
    room = 50 * (span[1] - span[0])
    return np.clip(values, span[0] - room, span[1] + room)
