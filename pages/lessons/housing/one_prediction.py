"""/housing: one row's prediction, built up term by term."""

import numpy as np
import streamlit as st

from core import Vector
from data.dataset import Dataset, Holdout
from data.text import listing, short
from pages.common import controls, lesson, settings
from pages.figures import weights
from pages.pictures.markup import plain


def edited_row(test: Dataset, row: int) -> Vector:
    """The row's features, each in a box that the student can change."""
    values: Vector = test.X[row].copy()
    for column in dict.fromkeys(each.column for each in test.features):
        places = [j for j, each in enumerate(test.features) if each.column == column]
        first, key = test.features[places[0]], f"input-{hash(test.identity)}-{row}-{places[0]}"
        if first.level is None:
            label, value = plain(first.label), float(values[places[0]])
            values[places] = st.number_input(label, -1e25, 1e25, value, 1.0, "%.10g", key=key)
        else:
            levels = [first.baseline, *(test.features[j].level for j in places)]
            own = int(values[places] @ np.arange(1, len(levels)))
            level = st.selectbox(plain(column), levels, own, key=key)
            values[places] = [level == each for each in levels[1:]]
    return values


def show(model: Holdout, stage: lesson.Stage) -> None:
    train, test, target = model.train, model.test, model.train.target
    with stage.panel:
        row = min(settings.EXAMPLE.get(), test.n)
        controls.typed(f"Test {test.row} number", settings.EXAMPLE, row, max_value=test.n)
        values = edited_row(test, row - 1)
    terms = train.theta * np.append(1, values)
    changed = (values != test.X[row - 1]).any()
    prediction = target.amount(train.fit.predict(values[None])[0])
    actual = "unknown: edited" if changed else target.amount(test.y[row - 1])
    with stage.picture:
        lesson.numbers({"Predicted": prediction, "Actual": actual}, picked="Predicted")
        names = ["bias", *(each.name for each in train.features), "prediction"]
        labels = [*map(target.amount, terms), prediction]
        figure = weights.waterfall(names, terms, labels, target.label)
        lesson.chart(figure, f"The bias and each weight times its feature add up to {prediction}")
        lesson.say(
            "Each bar is a weight times this row's value, and starts where the last one ended."
        )
        low, high = train.X.min(axis=0), train.X.max(axis=0)
        outside = [
            f"{plain(each.name)} ({short(low[j])} to {short(high[j])})"
            for j, each in enumerate(train.features)
            if not low[j] <= values[j] <= high[j]
        ]
        if outside:
            lesson.flag(f"**Extrapolation**: outside the training range of {listing(outside)}.")
