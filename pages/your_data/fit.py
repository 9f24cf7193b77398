"""Pictures of the fit to the chosen columns, and its download."""

from collections.abc import Collection
from typing import Any

import core
from data.dataset import Dataset
from data.text import equation, number
from pages.pictures import explain, figures, marks, ols
from pages.pictures.markup import plain
from pages.pictures.picture import Picture, Readout

from .choice import Choice

MOST_EXPLAINED = 4


def picture(data: Dataset) -> Picture:
    """The line itself for one feature; for more, the target against its predictions."""
    numbers = [
        Readout("RMSE", data.target.amount(data.fit.rmse)),
        Readout("R²", number(data.fit.r_squared, 3)),
    ]
    if len(data.features) == 1:
        numbers.insert(0, Readout("Fitted line", f"ŷ = {equation(*data.theta)}", "best"))
        x, title = data.x[data.drawn], data.features[0].label
        line = marks.straight(figures.padded(x), *data.theta)
    else:
        x, title = data.predicted[data.drawn], f"predicted {data.target.label}"
        line = marks.straight(figures.padded(x), 0, 1, "Perfect prediction")
    y = data.y[data.drawn]
    axes = (
        figures.axis(title, figures.padded(x)),
        figures.axis(data.target.label, figures.padded(y)),
    )
    points = marks.points(x, y, ids=data.rows[data.drawn])
    left_out = [note for note in data.notes if note.startswith("Left out")]
    constant = f"{plain(data.target.name)} never varies, so R² is undefined."
    return Picture(
        f"{data.target.name} against {title}, with the fit",
        [figures.figure([points, line], *axes, height=0.7, hover=True)],
        numbers=numbers,
        cautions=[explain.not_unique(data)],
        notes=[
            plain(" ".join([f"Rows used: {data.n:,}.", *left_out, data.sample_note])),
            constant if data.fit.r_squared is None else "",
        ],
        data=data,
    )


def weights(data: Dataset) -> Picture:
    explained = range(min(len(data.features), MOST_EXPLAINED) if data.fit.unique else 0)
    sentences = [explain.weight_sentence(data, j) for j in explained]
    return Picture(
        "The fitted weights", [ols.table(data)], cautions=ols.cautions(data), words=sentences
    )


def residuals(data: Dataset) -> Picture:
    predicted = data.predicted[data.drawn]
    misses = core.residuals(data.y[data.drawn], predicted)
    across = figures.axis(f"predicted {data.target.label}", figures.padded(predicted))
    up = figures.axis("residual y − ŷ", figures.padded(misses, -misses))
    figure = figures.figure(
        [marks.rule(y=0), marks.points(predicted, misses)], across, up, height=0.6
    )
    return Picture(
        "Residuals against predictions",
        [figure],
        verdict=explain.reading(data),
        notes=[data.sample_note],
    )


def _unlike(name: str, taken: Collection[str]) -> str:
    """A name of ours that none of the student's can be mistaken for."""
    lower = {each.lower() for each in taken}
    while name in lower:
        name = f"fit {name}"
    return name


def predictions(choice: Choice, data: Dataset) -> dict[str, Any]:
    """The rows that were used, with the chosen columns as they were read."""
    used = choice.table.frame.iloc[choice.table.file_rows.searchsorted(data.rows)]
    theirs = {name: used[name].array for name in (*choice.features, choice.target)}
    return {
        _unlike("row", theirs): data.rows,
        **theirs,
        _unlike("predicted", theirs): data.predicted,
        _unlike("residual", theirs): core.residuals(data.y, data.predicted),
    }
