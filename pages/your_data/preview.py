"""/your-data: the first rows of a table, and the account of how it was read."""

from typing import TYPE_CHECKING

import streamlit as st

from data import bundled
from data.dataset import Dataset
from data.text import clipped
from pages.common import tables
from pages.pictures.markup import plain

from .table_choice import Choice

if TYPE_CHECKING:
    import pandas as pd

ROWS_SHOWN = 5
LONGEST_CELL = 40
KINDS = {"i": "numbers", "f": "numbers", "M": "dates"}


def _cells(column: "pd.Series") -> list[str]:
    kind = KINDS.get(column.dtype.kind, "text")
    cells = [kind]
    for value, missing in zip(column.tolist(), column.isna().tolist(), strict=True):
        if missing:
            cells.append("(missing)")
        elif kind == "numbers":
            cells.append(f"{value:.15g}".replace("-", "−"))
        elif kind == "dates":
            cells.append(str(value).removesuffix(" 00:00:00"))
        else:
            cells.append(clipped(value, LONGEST_CELL))
    return cells


def show(choice: Choice) -> None:
    table, data = choice.table, choice.outcome
    asked = {each.text for each in table.questions}
    notes = [note for note in table.notes if note not in asked]
    notes += data.notes if isinstance(data, Dataset) else ()
    # A doubt about a column that is not chosen is only noted. It is asked once that column is.
    notes += [each.text for each in table.questions if each not in choice.questions]
    if isinstance(choice.origin, str):
        notes.insert(1, f"Source: {bundled.SOURCES[choice.origin].credit}.")
    bullets = [f"- {plain(note)}" for note in notes]
    st.markdown("\n".join(["## What was read", *bullets]), anchors=False)

    first = table.frame.head(ROWS_SHOWN)
    labels = ["Kind", *(str(row + 1) for row in range(len(first)))]
    tables.table(
        f"The first {len(first)} rows",
        ["Row", *first.columns],
        zip(labels, *(_cells(column) for _, column in first.items()), strict=True),
    )
