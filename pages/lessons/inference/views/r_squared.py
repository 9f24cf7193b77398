"""R² as two pictures: the misses of guessing the mean, and the misses that the fit leaves."""

import numpy as np

from data.text import number, percent
from pages.pictures import explain, figures, marks
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Picture, Readout, beside

from .model import examined

MOST_STROKES = 300


def draw(given: Given, scored: bool = True) -> Picture:
    data = examined(given)
    r_squared, rows = data.fit.r_squared, data.sample(MOST_STROKES)
    single = len(data.features) == 1
    x, y = (data.x if single else data.predicted)[rows], data.y[rows]
    across = figures.axis(data.features[0].label if single else "predicted ŷ", figures.padded(x))
    up = figures.axis(data.target.label, figures.padded(y, data.predicted[rows]))
    ends, mean = [x.argmin(), x.argmax()], data.factor.means[-1]
    panels = [
        figures.figure(
            [
                marks.segments((x, x), (y, level), "", colour, width=1, opacity=0.6),
                marks.points(x, y),
                marks.line(x[ends], level[ends], "", colour),
            ],
            across,
            up,
        )
        for level, colour in (
            (np.full(len(x), mean), "other"),
            (data.predicted[rows], "best"),
        )
    ]
    alt = "Each point's distance from the mean of y, beside its distance from the fit."
    if r_squared is None:
        note = f"R² is undefined: {plain(data.target.name)} has no variation to account for."
        return Picture(alt, [beside(*panels)], notes=[note], data=data)
    numbers = [
        Readout("Mean's MSE", number(data.y.var()), "other"),
        Readout("Fit's MSE", number(data.fit.mse), "best"),
        Readout("R²", number(r_squared, 3)),
    ]
    words = (
        f"[The fit](#best) saves {percent(r_squared, 1)} of the squared error of guessing "
        "[the mean](#other): that share is R². A high "
        f"R² does not show that the model has the right shape. {data.about_sample(MOST_STROKES)}"
    )
    return Picture(
        alt,
        [beside(*panels)],
        numbers=numbers if scored else numbers[:2],
        cautions=explain.cautions(data),
        words=[words],
        data=data,
    )
