"""What a class's lines add up to, beside least squares and the principal axis."""

import numpy as np
import streamlit as st

import core
from core import Line
from data.dataset import Dataset, remembered
from data.rounds import Round
from data.text import equation, number, true_equation
from pages.common import lesson
from pages.widgets import scene
from pages.widgets.round_lines import class_lines

from .round_data import can_be_dragged_to

LABELS = {"average": "Class average", "best": "Least squares", "axis": "Principal axis"}
COLOURS = {"average": "ink", "best": "best", "axis": "other"}


@remembered
def principal_axis(data: Dataset) -> Line | None:
    if data.fit.exact:
        return data.theta[0], data.theta[1]
    (left, right), (bottom, top) = scene.ranges(data)
    return core.principal_axis(data.x, data.y, (right - left) / scene.BY_EYE_SHAPE, top - bottom)


def named_lines(played: Round[Dataset]) -> dict[str, Line]:
    lines = list(played.lines.values())
    named = {
        "average": np.mean(lines, axis=0) if lines else None,
        "best": played.data.theta,
        "axis": principal_axis(played.data),
    }
    return {name: (line[0], line[1]) for name, line in named.items() if line is not None}


def hidden_line(recipe: core.Recipe) -> str:
    return f"y = {true_equation(recipe.bias, recipe.weight)}"


def show(played: Round[Dataset]) -> None:
    data, named, sent = played.data, named_lines(played), len(played.lines)
    labels = {name: f"{LABELS[name]}, RMSE {number(data.rmse_of(named[name]))}" for name in named}
    values = {labels[name]: f"ŷ = {equation(*line)}" for name, line in named.items()}
    if data.recipe:
        values["The hidden line was"] = hidden_line(data.recipe)
    with st.container(key="round-summary", horizontal=True, vertical_alignment="bottom"):
        st.container(key="round-count", width="content").html(
            f'<p class="lab-yours"><b>{sent}</b> {"line" if sent == 1 else "lines"}</p>'
        )
        lesson.numbers(
            values,
            **{COLOURS[name]: label for name, label in labels.items()},
        )
    class_lines(data, list(played.lines.values()), named)


def comment(played: Round[Dataset]) -> None:
    lesson.say(
        "Least squares makes the **vertical** misses small. The eye tends to choose the "
        "**principal axis**, which makes the misses at right angles to the line small.",
        _against_the_axis(played),
    )


def _against_the_axis(played: Round[Dataset]) -> str:
    named = named_lines(played)
    if "axis" not in named:
        return "These points have no sloping long axis, though."
    if not can_be_dragged_to(played.data, named["axis"]):
        return "Here, though, that axis is too steep for anyone to have dragged their line to it."
    if "average" not in named or number(named["axis"][1]) == number(named["best"][1]):
        return ""
    weight = named["average"][1]
    nearer = min(["best", "axis"], key=lambda name: abs(named[name][1] - weight))
    whose = "the least-squares line" if nearer == "best" else "the principal axis"
    return f"The class's average weight, {number(weight)}, is nearer to that of {whose}."


def table(played: Round[Dataset]) -> dict[str, list[float]]:
    """The lines, best first."""
    ranked = sorted((played.scores or {}).items(), key=lambda entry: entry[1])
    return {
        "rank": [score.rank for _, score in ranked],
        "bias": [played.lines[token][0] for token, _ in ranked],
        "weight": [played.lines[token][1] for token, _ in ranked],
        "rmse": [score.error for _, score in ranked],
    }
