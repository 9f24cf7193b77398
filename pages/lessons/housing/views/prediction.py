"""One row's prediction, built up term by term."""

import numpy as np

from core import Vector
from data.dataset import Dataset
from data.text import short
from pages.pictures import bars
from pages.pictures.figures import axis, padded
from pages.pictures.given import Given
from pages.pictures.marks import Range
from pages.pictures.picture import Part, Picture, Readout

from ..settings import EDITED, EXAMPLE, FOCUS_VALUE
from . import reach
from .model import focus_note, focus_of, model_of, picture
from .weights import change


def example_of(given: Given) -> int:
    return min(given[EXAMPLE], model_of(given).test.n) - 1


def row_of(given: Given) -> Vector:
    """The example's features, with the student's changes."""
    test, value = model_of(given).test, given[FOCUS_VALUE]
    fits = len(given[EDITED]) == len(test.features)
    row = np.array(given[EDITED] if fits else test.X[example_of(given)], dtype=np.float64)
    if value is not None and test.features:
        feature = test.features[focus_of(given)]
        if feature.level is not None and value:  # A row has one level of a category.
            row[[each.column == feature.column for each in test.features]] = 0
        row[focus_of(given)] = bool(value) if feature.level is not None else value
    return row


def travel(train: Dataset, j: int) -> Range:
    """How far a slider takes feature j: a little past the training rows."""
    low, high, _ = reach.limits(train)
    return padded(low[j], high[j], share=0.1)


def waterfall(train: Dataset, row: Vector, focus: int | None) -> tuple[str, Part]:
    """The bias and each weight times its feature, in words and drawn, with room for one to move."""
    terms, target = train.theta * np.append(1, row), train.target
    total = target.amount(train.fit.predict(row[None])[0])
    names = ["bias", *(each.name for each in train.features), "prediction"]
    texts = [
        change(target, float(terms[0])),
        *(f"{short(x)} → {change(target, float(t))}" for x, t in zip(row, terms[1:], strict=True)),
        total,
    ]
    listed = "; ".join(f"{name} {text}" for name, text in zip(names, texts, strict=True))
    ends = [np.cumsum(terms)]
    for value in travel(train, focus) if train.features and focus is not None else ():
        moved = np.where(np.arange(len(row)) == focus, value, row)
        ends.append(np.cumsum(train.theta * np.append(1, moved)))
    across = axis(target.label, padded(0, *ends, share=0.02))
    drawn = bars.waterfall(names, terms, texts, target.label) | {"x": across}
    return f"Bars that add up: {listed}", drawn


def prediction(given: Given) -> Picture:
    model, row, example = model_of(given), row_of(given), example_of(given)
    train, test, amount = model.train, model.test, model.train.target.amount
    predicted = float(train.fit.predict(row[None])[0])
    alt, drawn = waterfall(train, row, focus_of(given))
    is_edited = (row != test.X[example]).any()
    notes = [
        focus_note(given),
        f"There are only {test.n:,} test rows, so this is the last." * (given[EXAMPLE] > test.n),
        "The edited row in this link is for other features, so it is not used."
        * (len(given[EDITED]) not in (0, len(row))),
    ]
    return picture(
        model,
        alt,
        [drawn],
        numbers=[
            Readout("Predicted", amount(predicted), "picked"),
            Readout("Actual", "unknown: edited" if is_edited else amount(test.y[example]), "data"),
        ],
        caution=reach.warning(train, row, predicted),
        note=" ".join(notes),
        words=["Each bar is a weight times this row's value, and starts where the last one ended."],
    )
