"""A small table to type into. Its cells are text, so 0,9 and $5 are read as in a file."""

import csv
import io
from dataclasses import replace
from typing import Any

import streamlit as st

from data import ReadOptions
from data.text import listing
from pages.shell import work
from pages.shell.mount import mount

from .choice import TYPED, Choice, File
from .desk import Desk, opened, wish

KEY = "typed"
MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 500, 6, 60
MOST_QUOTED = 3
OPTIONS = ReadOptions(separator="\t", header_row=1)
Cells = list[list[str]]  # The first row has the names.


def type_in(desk: Desk) -> None:
    cells = _checked(work.for_tab().get(KEY)) or [["x", "y"]]
    limits = {"mostRows": MOST_ROWS, "mostColumns": MOST_COLUMNS, "longest": LONGEST_CELL}
    unread = _unread(cells, desk.choice)
    scene = {"cells": cells, "unread": unread, "remark": _remark(cells, unread), **limits}
    mount("your_data/js/typed.js", scene, key="typed", on_change=_take)
    if _points(cells) >= 2 and not (desk.file and desk.file.name == TYPED):
        st.button("Use this table again", on_click=_use, args=(cells,))


def _unread(cells: Cells, choice: Choice | None) -> list[tuple[int, int]]:
    """The row and column of each cell that holds something, and yet was read as a gap."""
    if not (choice and choice.file and choice.file.content == _content(cells)):
        return []
    table = choice.table
    if table.file_rows is None:
        return []
    return sorted(
        (row, column)
        for column, name in enumerate(table.names)
        if name in table.frame
        for row in (table.file_rows[table.frame[name].isna().to_numpy()] - 1).tolist()
        if row < len(cells) and column < len(cells[row]) and cells[row][column].strip()
    )


def _remark(cells: Cells, unread: list[tuple[int, int]]) -> str:
    texts = list(dict.fromkeys(f"“{cells[row][column].strip()}”" for row, column in unread))
    if len(texts) > MOST_QUOTED:
        return "The marked cells count as missing."
    return f"{listing(texts)} {'count' if texts[1:] else 'counts'} as missing." if texts else ""


def _content(cells: Cells) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows(cells)
    return text.getvalue().encode(errors="replace")


def _checked(cells: object) -> Cells | None:
    """What the browser sent, if it is a table within the limits."""
    if not (isinstance(cells, list) and 0 < len(cells) <= MOST_ROWS + 1):
        return None
    widths = {len(row) if isinstance(row, list) else 0 for row in cells}
    if len(widths) > 1 or not 2 <= widths.pop() <= MOST_COLUMNS:
        return None
    return [[str(cell)[:LONGEST_CELL] for cell in row] for row in cells]


def _points(cells: Cells) -> int:
    return sum(sum(bool(cell.strip()) for cell in row) > 1 for row in cells[1:])


def _take(sent: dict[str, Any]) -> None:
    if cells := _checked(sent.get("cells")):
        work.for_tab()[KEY] = cells
        _use(cells)


def _use(cells: Cells) -> None:
    before = opened().file
    before = before if before and before.name == TYPED else None
    if _points(cells) < 2:
        if before:
            opened().clear()
        return
    options = before.options if before else OPTIONS
    # Corrections last while their columns and rows do.
    options = replace(
        options,
        kinds={name: kind for name, kind in options.kinds.items() if name in cells[0]},
        keep_columns={n: keep for n, keep in options.keep_columns.items() if n in cells[0]},
        keep_rows={row: keep for row, keep in options.keep_rows.items() if row <= len(cells)},
    )
    wish(File(TYPED, _content(cells), options))
