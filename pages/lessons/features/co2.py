"""Mauna Loa's CO₂, modelled one feature at a time. Each model's residuals suggest the next."""

from dataclasses import replace
from functools import cache

import numpy as np

import core
from data import samples
from data.dataset import Dataset, Variable
from data.text import number
from pages.pictures import explain, figures, marks
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Picture, Readout

from . import curves, model
from .settings import BEYOND, CO2_MODEL

WHAT_IS_NEW = {
    "line": "The rise has been speeding up, which a line cannot follow.",
    "quadratic": "A square takes up most of the bend, though not all. Most of what is left swings "
    "once a year.",
    "seasons": "A sine and a cosine with a period of one year take up most of the seasons.",
}
GUTTER = 4


@cache
def featured(name: str) -> tuple[core.Basis, Dataset]:
    """A model's feature maps, and the series with those as its columns."""
    series = samples.bundled_set("co2")
    period = 1.0 if name == "seasons" else None
    basis = core.Basis(1 if name == "line" else 2, *model.scaled(series), period)
    columns = tuple(map(Variable, model.names(basis)))
    return basis, replace(
        series, identity=("co2", name), features=columns, X=basis.columns(series.x)
    )


def series(given: Given) -> Picture:
    name, beyond, rows = given[CO2_MODEL], given[BEYOND], samples.bundled_set("co2")
    basis, data = featured(name)
    along, misses = curves.grid(rows.x, basis, beyond), data.y - data.predicted
    across, up = (along[0], along[-1]), figures.padded(rows.y, share=0.5 if beyond else 0.1)
    drawn = [
        *(curves.no_data(rows.x, along) if beyond else []),
        marks.line(rows.x, rows.y, "Weekly readings", "data", width=1.5),
        curves.curve(along, data.fit.predict(basis.columns(along)), up, "Fitted curve", width=2),
    ]
    widest = 1.05 * float(np.abs(rows.y - rows.predicted).max())
    left = [marks.rule(y=0, colour="best"), marks.line(rows.x, misses, colour="data", width=1)]
    return Picture(
        f"CO₂ from {int(rows.x.min())} to {int(rows.x.max())}, the fitted curve and its residuals",
        [
            figures.figure(
                drawn,
                figures.named_axis("", across, [], []),
                figures.axis(rows.target.label, up),
                height=0.52,
                gutter=GUTTER,
            ),
            figures.figure(
                left,
                figures.axis("year", across),
                figures.axis("residual", (-widest, widest)),
                height=0.36,
                gutter=GUTTER,
            ),
        ],
        numbers=[
            Readout("RMSE", f"{number(data.fit.rmse)} ppm", "best"),
            Readout("Parameters", str(1 + len(data.features))),
        ],
        verdict=WHAT_IS_NEW[name],
        cautions=explain.cautions(data),
        words=[
            " ".join(["Weekly, in Hawaii (Keeling and Whorf, 2004).", *map(plain, rows.notes)]),
        ],
        data=rows,
    )
