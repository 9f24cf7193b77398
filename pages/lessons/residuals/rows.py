"""/residuals: which rows to draw, and the fit without the rows that a student picks."""

import numpy as np
import streamlit as st

import core
from core import Indices, Vector
from data.dataset import MOST_DRAWN, Dataset, remembered
from data.text import count, number, short
from pages.common import explain, lesson, ols, settings, tables

EXTREMES = 10
MOST_LISTED = 12


@remembered
def leverage(data: Dataset) -> Vector:
    return core.leverage(data.fit, data.X)


@remembered
def cook(data: Dataset) -> Vector | None:
    return core.cooks_distance(data.fit, data.X, data.y)


@remembered
def most_influential(data: Dataset) -> Indices:
    distances = cook(data)
    return np.argsort(-(leverage(data) if distances is None else distances))[:EXTREMES]


@remembered
def drawn(data: Dataset) -> Indices:
    """The usual sample, plus the rows that a sample must not hide."""
    furthest = np.argsort(-np.abs(data.y - data.predicted))[:EXTREMES]
    return np.unique(np.concatenate([data.drawn, furthest, most_influential(data)]))


def sample_note(data: Dataset) -> str:
    if data.n <= MOST_DRAWN:
        return ""
    return (
        f"A sample of {MOST_DRAWN:,} and the most extreme rows are drawn; every number uses all "
        f"{data.n:,}."
    )


def pick_by_name(data: Dataset) -> Indices:
    """The keyboard's way to select points."""
    rows = {f"Row {data.rows[i]:,}": i for i in most_influential(data)}
    picked = st.multiselect(
        "Leave out rows",
        list(rows),
        key=f"leave-out-{hash(data.identity)}",
        placeholder="Most influential first",
        select_all=False,
    )
    return np.array([rows[name] for name in picked if name in rows], dtype=np.intp)


@remembered
def _without(data: Dataset, rows: tuple[int, ...]) -> tuple[Vector, float, str]:
    rest = data.take(np.delete(np.arange(data.n), rows), "rest")
    return rest.theta, rest.fit.rmse, explain.not_unique(rest)


def show_without(data: Dataset, rows: Indices, residuals: Vector) -> None:
    if len(rows) == data.n:
        lesson.flag("Every row is selected, so none is left to fit.")
        return
    theta, rmse, not_unique = _without(data, tuple(rows.tolist()))
    columns = [*ols.terms(data), "RMSE"], [*data.theta, data.fit.rmse], [*theta, rmse]
    tables.table(
        "The best fit with and without the selected rows",
        ["Best fit", "All rows", f"Without {count(len(rows), 'selected row')}"],
        ([term, number(a), number(b)] for term, a, b in zip(*columns, strict=True)),
    )
    lesson.say(
        not_unique,
        "Leave a row out of a real analysis only for a reason, such as a known recording error.",
        f"The first {MOST_LISTED} selected rows are listed." if len(rows) > MOST_LISTED else "",
    )
    if not settings.PRESENT.get():
        tables.table(
            "The selected rows",
            ["Row", *(each.name for each in data.features), data.target.name, "Residual"],
            (
                [f"{data.rows[i]:,}", *map(short, [*data.X[i], data.y[i]]), number(residuals[i])]
                for i in rows[:MOST_LISTED]
            ),
        )
