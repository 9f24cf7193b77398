"""/your-data: the four ways to bring a table."""

import csv
import io
from dataclasses import replace
from functools import partial
from operator import setitem

import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx

from data import ReadOptions, bundled
from pages.common import controls, lesson

from .table_choice import File, of_bundled
from .table_desk import Desk, opened, read_later

PASTED, TYPED = "Pasted cells", "Typed table"
LONGEST_KEPT_PASTE = 20_000
BLANK_ROWS = 5
TYPED_OPTIONS = ReadOptions(separator="\t", header_row=1)


def upload(desk: Desk) -> None:
    key = f"file-{desk.files_taken}"

    def take() -> None:
        if sent := st.session_state.get(key):
            read_later(File(sent.name, sent.getvalue(), ReadOptions()))
            # A new key empties the box, which would otherwise send its file again after a reset.
            opened().files_taken += 1
            _release(sent.file_id)

    st.file_uploader(
        "A CSV, TSV, TXT or XLSX file, or a zip that holds one", key=key, on_change=take
    )


def _release(file_id: str) -> None:
    """Streamlit would keep every file that a student has tried until their session ends."""
    context = get_script_run_ctx()
    if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        context.uploaded_file_mgr.remove_file(context.session_id, file_id)


def paste(desk: Desk) -> None:
    key = f"paste-{desk.files_taken}"

    def take() -> None:
        content = st.session_state[key].encode(errors="replace")
        read_later(File(PASTED, content, ReadOptions()))
        # A long text would travel with every later click, so its box is emptied.
        opened().files_taken += len(content) > LONGEST_KEPT_PASTE

    if key not in st.session_state:
        file = desk.unread or desk.file
        kept = file and file.name == PASTED and len(file.content) <= LONGEST_KEPT_PASTE
        st.session_state[key] = file.content.decode() if file and kept else ""
    with st.form("paste", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_area(
            "Cells copied from a spreadsheet, with the column names in the first row",
            key=key,
            height=118,
            placeholder="hours\tscore\n2\t51\n5\t68",
        )
        st.form_submit_button("Read the cells", key="read-cells", on_click=take, type="primary")


def type_in(desk: Desk) -> None:
    names: dict[str, str] = st.session_state.setdefault("typed-names", {"x": "x", "y": "y"})
    with lesson.side_by_side("typing"):
        beside = st.container(gap="xsmall")
        rows = _typed_rows()
    for axis in names:
        arguments = controls.bound(f"name-{axis}", names[axis], partial(setitem, names, axis))
        beside.text_input(f"What is {axis} called?", max_chars=40, **arguments)
    text = io.StringIO()
    header = [name.strip() or axis for axis, name in names.items()]
    csv.writer(text, delimiter="\t").writerows([header, *rows])
    file = File(TYPED, text.getvalue().encode(errors="replace"), TYPED_OPTIONS)
    changed = file.content != st.session_state.get("typed-content")
    st.session_state["typed-content"] = file.content
    if desk.file and desk.file.name == TYPED:
        if changed:
            read_later(replace(file, options=desk.file.options))
    elif sum(map(all, rows)) >= 2 and (changed or beside.button("Use this table again")):
        read_later(file)


def _typed_rows() -> list[list[str]]:
    """The cells are text, so that the reader can take 0,9 and $5 as it does from a file."""
    import pandas as pd

    state = st.session_state
    # The editor holds changes to the frame it began with, and forgets them once it is off screen.
    if "cells" not in state:
        blank = pd.DataFrame("", index=range(BLANK_ROWS), columns=["x", "y"])
        state["typed-start"] = state.get("typed-cells", blank)
    cells = state["typed-cells"] = st.data_editor(
        state["typed-start"],
        key="cells",
        num_rows="dynamic",
        hide_index=True,
        height=248,
        placeholder="",
        alt="Your table: one row for each point",
    ).reset_index(drop=True)
    return [row for row in cells.fillna("").to_numpy().tolist() if "".join(row).strip()]


def pick_bundled(desk: Desk) -> None:
    def take(name: str | None) -> None:
        if name:
            opened().choose(of_bundled(name))

    origin = desk.choice.origin if desk.choice else None
    name = origin if isinstance(origin, str) else None
    st.pills(
        "Data that comes with the app",
        list(bundled.SOURCES),
        format_func=lambda name: bundled.SOURCES[name].title,
        label_visibility="collapsed",
        wrap=True,
        **controls.bound("bundled", name, take),
    )
