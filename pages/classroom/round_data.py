"""The data that a class round is played on, and the host's choice of it."""

import secrets
from dataclasses import replace

import streamlit as st

import core
from core import Line
from data.dataset import Dataset, from_points
from data.rounds import RoundError
from pages.common import controls, current, data_controls, settings
from pages.pictures.markup import plain
from pages.widgets import scene

FRESH_POINTS = 50
SOURCES = {"fresh": "Fresh data", "current": "Current data"}


def _source() -> str:
    return str(st.session_state.get("round-source", "fresh"))


def choice(label: str, *, show_label: bool = True) -> None:
    def store(source: str) -> None:
        st.session_state["round-source"] = source

    st.segmented_control(
        label,
        list(SOURCES),
        format_func=SOURCES.__getitem__,
        required=True,
        label_visibility="visible" if show_label else "collapsed",
        **controls.bound("round-choice", _source(), store),
    )


def details() -> None:
    if _source() == "fresh":
        st.markdown(f"{FRESH_POINTS} new points, from a line that stays hidden until the reveal.")
    else:
        data_controls.feature_menu()
        notice()


def notice() -> None:
    """Say what the class is about to see, if it is not fresh data."""
    if _source() == "fresh":
        return
    data = current.pair()
    columns = f"**{plain(data.features[0].name)}** and **{plain(data.target.name)}**"
    rows = f"{data.n:,} rows"
    if data.n > scene.SAMPLE:
        rows = f"a random {scene.SAMPLE:,} of {data.n:,} rows"
    if settings.DATA.get() == "upload":
        st.warning(f"Two columns of your table will be shown to the class: {columns}, in {rows}.")
    else:
        st.info(f"The next round shows {columns} ({plain(data.title)}), in {rows}.")


def chosen() -> Dataset:
    if _source() == "fresh":
        # The seed is a secret of its own: neither the code nor the link says anything about it.
        recipe = core.hidden_recipe(secrets.randbelow(settings.LARGEST_SEED), FRESH_POINTS)
        return from_points(recipe, "Class round", *core.simulate(recipe), recipe)
    whole = current.pair()
    # A copy of the drawn rows alone, so that a round does not keep a whole upload in memory.
    rows = whole.sample(scene.SAMPLE)
    x, y = whole.x[rows], whole.y[rows]
    data = from_points((whole.identity, "round"), "Class round", x, y)
    data = replace(data, target=whole.target, features=whole.features)
    if not data.fit.unique:
        raise RoundError("Every point of this data has the same x, so no line is best.")
    return data


def can_be_dragged_to(data: Dataset, line: Line) -> bool:
    """Whether both of a line's handles would be on the plot."""
    x_range, (bottom, top) = scene.ranges(data)
    return all(bottom <= line[0] + line[1] * x <= top for x in scene.grips(x_range))
