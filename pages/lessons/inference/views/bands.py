"""The doubt about the line's height at one x, and the wider doubt about one new y there."""

from typing import NamedTuple

import numpy as np

import core
from core import Matrix, Vector
from data.dataset import Dataset
from data.text import number, short
from pages.pictures import figures, link, marks, ols, settings, tails
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Picture, Readout

from .model import is_current

HANDOUT_X = 1.3


class Place(NamedTuple):
    """Where the bands are read off, along one column, and the ends and step of its slider."""

    data: Dataset
    column: int
    at: float
    low: float
    high: float
    step: float


def place(given: Given) -> Place | None:
    """None for a model without features. Of the current data, the bands use one feature."""
    data = given.pair if is_current(given) else given.model
    if not data.features:
        return None
    column = given[settings.FEATURE] - 1
    column *= column < len(data.features)
    x = data.X[:, column]
    span = figures.padded(x, *([0, core.X_MAX] if data.recipe else []), share=0.25)
    rough = (span[1] - span[0]) / 60
    power = 10.0 ** np.floor(np.log10(rough))
    step = float(power * max(digit for digit in (0.5, 1, 2, 5) if power * digit <= rough * 1.001))
    low, high, middle = (float(f"{round(each / step) * step:.15g}") for each in (*span, x.mean()))
    at = given[settings.AT]
    if at is None or not low <= at <= high:
        at = HANDOUT_X if data.recipe else middle
    return Place(data, column, at, low, high, step)


def margins(data: Dataset, found: ols.Estimates, X: Matrix) -> tuple[Vector, Vector]:
    """Half the width of the 95% confidence band, and of the prediction band, at each row."""
    reach = tails.t_critical(data.fit.df_residual)
    return reach * found.inference.mean_se(X), reach * found.inference.prediction_se(X)


def draw(given: Given) -> Picture:
    where = place(given)
    if where is None:
        note = "This model has no features. Choose some on the page “Reading weights”."
        return Picture("The fitted bias.", [ols.table(given.model)], notes=[note], data=given.model)
    data, column, at, low, high, step = where
    feature, rows, found = data.features[column], data.drawn, ols.estimates(data)
    span, means = (low - step, high + step), data.factor.means[:-1]

    # Other features are held at their means, for the line and for the points alike.
    x = np.append(np.linspace(*span, 50), at)
    X = np.tile(means, (len(x), 1))
    X[:, column] = x
    centre, seen = data.fit.predict(X), data.X[:, column]
    others = np.arange(len(means)) != column
    y = data.y[rows] - (data.X[rows] - means)[:, others] @ data.fit.weights[others]

    drawn: list[marks.Mark] = []
    numbers = [Readout(f"ŷ at {short(at)}", number(centre[-1]), "picked")]
    heights = [y, centre]
    if found:
        confidence, wider = margins(data, found, X)
        bands = [
            ("Confidence: average y", confidence, "best"),
            ("Prediction: one new y", wider, "other"),
        ]
        for name, margin, colour in bands:
            bottom, top = centre - margin, centre + margin
            drawn.insert(
                0, marks.band(x[:-1], bottom[:-1], top[:-1], "", colour, colour == "other")
            )
            numbers.append(Readout(name, f"{number(bottom[-1])} to {number(top[-1])}", colour))
            heights += [bottom, top]
    drawn += [marks.points(seen[rows], y), marks.line(span, centre[[0, -2]], width=2)]
    if data.recipe and given.is_adjustable and data.recipe.shape != "line":
        drawn.append(marks.true_line(x[:-1], data.recipe.truth(x[:-1]), "True average"))
    drawn += [marks.rule(x=at, colour="picked"), marks.marker([at], centre[-1:])]

    notes, asked = [], given[settings.AT]
    if asked is not None and asked != at:
        notes.append(link.unusable("at", short(asked), f"from {short(low)} to {short(high)}"))
    if others.any():
        notes.append(
            f"Line and points are shown with all features but {plain(feature.name)} at their means."
        )
    outside = (
        ""
        if seen.min() <= at <= seen.max()
        else ("**Outside the data.** The bands take on trust that the line goes on.")
    )
    up = figures.axis(data.target.label, figures.padded(*heights, share=0.02))
    return Picture(
        "The fitted line inside its confidence band and a wider prediction band.",
        [figures.figure(drawn, figures.axis(feature.label, span), up)],
        numbers=numbers,
        cautions=[*ols.cautions(data), outside],
        notes=notes,
        words=[
            "The 95% [confidence band](#best) is the doubt about the line, and shrinks away "
            "as n grows. One new point adds its own noise, so the [prediction band](#other) does "
            "not. Both assume a straight line with independent, bell-shaped noise of one size. "
            + data.sample_note
        ]
        * bool(found),
        data=data,
    )
