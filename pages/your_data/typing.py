"""/your-data: a small table to type into."""

import csv
import io
from dataclasses import replace
from functools import partial
from operator import setitem

import streamlit as st

from data import ReadOptions
from pages.common import controls, lesson

from .table_choice import File
from .table_desk import Desk, read_later

TYPED = "Typed table"
BLANK_ROWS = 5
FEATURES = ("x", "x2", "x3")
OPTIONS = ReadOptions(separator="\t", header_row=1)


def type_in(desk: Desk) -> None:
    with lesson.side_by_side("typing"):
        beside = st.container(gap="xsmall")
        with beside:
            names = _names()
        rows = _rows(list(names))
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows([names.values(), *rows])
    file = File(TYPED, text.getvalue().encode(errors="replace"), OPTIONS)
    changed = file.content != st.session_state.get("typed-content")
    st.session_state["typed-content"] = file.content
    points = sum(bool(any(features) and target) for *features, target in rows)
    if desk.file and desk.file.name == TYPED:
        if changed:
            read_later(replace(file, options=desk.file.options))
    elif points >= 2 and (changed or beside.button("Use this table again")):
        read_later(file)


def _names() -> dict[str, str]:
    """The columns in use, and what the student calls each."""
    state = st.session_state
    width = st.segmented_control(
        "Columns",
        range(2, len(FEATURES) + 2),
        required=True,
        **controls.bound(
            "columns", state.get("typed-width", 2), partial(setitem, state, "typed-width")
        ),
    )
    names: dict[str, str] = state.setdefault("typed-names", {})
    columns = [*FEATURES[: width - 1], "y"]
    with lesson.side_by_side("names"):
        for column in columns:
            store = partial(setitem, names, column)
            arguments = controls.bound(f"name-{column}", names.setdefault(column, column), store)
            st.text_input(f"What is {column} called?", max_chars=40, **arguments)
    return {column: names[column].strip() or column for column in columns}


def _rows(columns: list[str]) -> list[list[str]]:
    """The cells are text, so that the reader can take 0,9 and $5 as it does from a file."""
    import pandas as pd

    state, key = st.session_state, f"cells-{len(columns)}"
    # The editor holds changes to the frame it began with, and forgets them once it is off screen.
    if key not in state:
        blank = pd.DataFrame("", index=range(BLANK_ROWS), columns=[*FEATURES, "y"])
        state["typed-start"] = state.get("typed-cells", blank)
    cells = state["typed-cells"] = st.data_editor(
        state["typed-start"],
        key=key,
        column_order=columns,
        num_rows="dynamic",
        hide_index=True,
        height=248,
        placeholder="",
        alt="Your table: one row for each point",
    ).reset_index(drop=True)
    return [row for row in cells[columns].fillna("").to_numpy().tolist() if "".join(row).strip()]
