"""The account of how a table was read, and the rows and columns that a student can overrule."""

from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import streamlit as st

from data import Table, bundled
from data.dataset import Dataset
from data.reading.model import FileRow
from data.text import clipped
from pages.pictures.markup import plain
from pages.shell.mount import mount

from .choice import TYPED, Choice, kind_of
from .controls import read_again
from .desk import opened

LONGEST_CELL = 40
BUNDLED_ROWS = 5
LEFT_OUT = "left out"
_scenes: WeakKeyDictionary[Table, dict[str, Any]] = WeakKeyDictionary()
ABOUT_THE_FILE = ("Read ", "The column names are")  # Encoding and layout, which nobody typed.


def show(choice: Choice, data: Dataset | None) -> None:
    table = choice.table
    st.markdown("## What was read", anchors=False)
    if choice.file:
        st.markdown(
            "Check the first and last rows. Untick a row to leave it out, or tick it to bring it "
            "back. Each column's menu says how it is read."
        )
    wanted = st.session_state.get("find-row")
    if table not in _scenes:
        _scenes[table] = scene(choice)
    shown = scene(choice, wanted) if wanted else _scenes[table]
    mount("your_data/js/preview.js", shown, key="preview", on_change=_correct)
    if choice.file and len(table.preview) < len(table.frame):
        st.number_input("Show another row, by its number", 1, value=None, key="find-row", width=260)
    asked = {each.text for each in table.questions}
    notes = [note for note in table.notes if note not in asked]
    if choice.file and choice.file.name == TYPED:
        notes = [note for note in notes if not note.startswith(ABOUT_THE_FILE)]
    notes += data.notes if data else ()
    # A doubt about a column that is not chosen is only noted. It is asked once that column is.
    notes += [each.text for each in table.questions if each not in choice.questions]
    if isinstance(choice.origin, str):
        notes.insert(1, f"Source: {bundled.SOURCES[choice.origin].credit}.")
    st.markdown("\n".join(f"- {plain(note)}" for note in notes))


def scene(choice: Choice, wanted: int | None = None) -> dict[str, Any]:
    """Rows of data show the values that were read, and all else what the file has."""
    table, frame, numbers = choice.table, choice.table.frame, choice.table.file_rows
    names = table.names or tuple(frame.columns)
    shown = {row.number: row for row in table.preview}
    extra = [] if choice.file else [*numbers[:BUNDLED_ROWS], *numbers[-BUNDLED_ROWS:]]
    for number in [*extra, *([wanted] if wanted and wanted <= numbers[-1] else [])]:
        reason = "" if number in numbers else "not a row of data"
        shown.setdefault(int(number), FileRow(int(number), ("",) * len(names), reason))
    rows = sorted(shown.values())
    places = np.searchsorted(numbers, [row.number for row in rows]).clip(max=len(frame) - 1)
    read = {name: column.tolist() for name, column in frame.iloc[places].items()}
    return {
        "columns": [_column(choice, name) for name in names],
        "rows": [
            {
                "number": row.number,
                "leftOut": row.left_out,
                "cells": [
                    clipped(
                        raw if row.left_out or name not in read else _text(read[name][i]),
                        LONGEST_CELL,
                    )
                    for name, raw in zip(names, row.cells, strict=True)
                ],
            }
            for i, row in enumerate(rows)
        ],
        "header": table.used.header_row or 0,
        "wanted": wanted,
        "editable": choice.file is not None,
    }


def _column(choice: Choice, name: str) -> dict[str, str]:
    table = choice.table
    options = choice.file.options if choice.file else table.used
    kind = LEFT_OUT if name in table.left_out else kind_of(table.frame[name].dtype)
    by_hand = name in options.kinds or name in options.keep_columns
    return {"name": name, "kind": kind, "chosen": kind if by_hand else ""}


def _text(value: object) -> str:
    if value != value:  # Only a missing value differs from itself.
        return "(missing)"
    if isinstance(value, int | float):
        return f"{value:.15g}".replace("-", "−")
    return value if isinstance(value, str) else str(value).removesuffix(" 00:00:00")


def _correct(sent: dict[str, Any]) -> None:
    """Takes "row 7": False, and "column 2": a kind, "left out", or "" for automatic."""
    choice, file = opened().choice, opened().file
    if not (choice and file):
        return
    options = file.options
    kinds, columns, rows = dict(options.kinds), dict(options.keep_columns), dict(options.keep_rows)
    for key, value in sent.items():
        what, _, place = key.partition(" ")
        if what == "row" and place.isdecimal():
            rows[int(place)] = bool(value)
        elif what == "column" and place.isdecimal() and int(place) < len(choice.table.names):
            name = choice.table.names[int(place)]
            kinds.pop(name, None)
            columns.pop(name, None)
            if value == LEFT_OUT:
                columns[name] = False
            elif value in ("number", "category", "date"):
                kinds[name] = value
    read_again(replace(options, kinds=kinds, keep_columns=columns, keep_rows=rows))
