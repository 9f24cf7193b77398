"""/your-data: the fit to the chosen columns, its table, its residuals and its downloads."""

from collections.abc import Collection
from functools import partial
from typing import Any

import streamlit as st

import core
from data.dataset import Dataset
from data.text import equation, number
from pages.common import explain, lesson, ols
from pages.figures import base, lines, residuals
from pages.pictures.markup import plain
from pages.shell.downloads import csv_button

from .table_choice import Choice

MOST_EXPLAINED = 4


def picture(data: Dataset) -> None:
    """The line itself for one feature; for more, the target against its predictions."""
    shown = {"RMSE": data.target.amount(data.fit.rmse), "R²": number(data.fit.r_squared, 3)}
    shown["Rows used"] = f"{data.n:,}"
    if len(data.features) == 1:
        lesson.numbers({"Fitted line": f"ŷ = {equation(*data.theta)}"} | shown, best="Fitted line")
        x, title = data.x[data.drawn], data.features[0].label
        line = lines.straight(base.padded(x), *data.theta)
    else:
        lesson.numbers(shown)
        x, title = data.predicted[data.drawn], f"predicted {data.target.label}"
        line = lines.straight(base.padded(x), 0, 1, "Perfect prediction")
    y = data.y[data.drawn]
    ranges = base.padded(x), base.padded(y)
    figure = lines.with_points(x, y, (title, data.target.label), ranges, [line])
    lesson.chart(figure, f"{data.target.name} against {title}, with the fit", "tall")
    if data.fit.r_squared is None:
        lesson.flag(f"{plain(data.target.name)} never varies, so R² is undefined.")
    left_out = [note for note in data.notes if note.startswith("Left out")]
    st.caption(plain(" ".join([f"Data: {data.title}.", *left_out, data.sample_note])))


def details(choice: Choice, data: Dataset) -> None:
    st.markdown("## The weights", anchors=False)
    ols.table(data)
    if data.fit.unique:
        explained = range(min(len(data.features), MOST_EXPLAINED))
        lesson.say("\n".join(f"- {explain.weight_sentence(data, j)}" for j in explained))

    st.markdown("## The residuals", anchors=False)
    predicted = data.predicted[data.drawn]
    misses = core.residuals(data.y[data.drawn], predicted)
    figure = residuals.against(
        predicted, misses, f"predicted {data.target.label}", "residual y − ŷ"
    )
    lesson.chart(figure, "Residuals against predictions. A reading follows.", "tall", "residuals")
    at_once = data.n <= explain.MOST_READ_AT_ONCE
    if place := st.container() if at_once else lesson.more("Test all the residuals for patterns"):
        with place, lesson.working(data):
            lesson.say(explain.reading(data))
    lesson.say(data.sample_note)
    with lesson.row():
        rows = partial(predictions, choice, data)
        csv_button("Download predictions and residuals", "predictions.csv", rows)
        csv_button("Download the coefficient table", "coefficients.csv", partial(ols.columns, data))


def _unlike(name: str, taken: Collection[str]) -> str:
    """A name of ours that none of the student's can be mistaken for."""
    lower = {each.lower() for each in taken}
    while name in lower:
        name = f"fit {name}"
    return name


def predictions(choice: Choice, data: Dataset) -> dict[str, Any]:
    """The rows that were used, with the chosen columns as they were read."""
    used = choice.table.frame.iloc[data.rows - 1]
    theirs = {name: used[name].array for name in (*choice.features, choice.target)}
    return {
        _unlike("row", theirs): data.rows,
        **theirs,
        _unlike("predicted", theirs): data.predicted,
        _unlike("residual", theirs): core.residuals(data.y, data.predicted),
    }
