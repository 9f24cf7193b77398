"""Bringing a table by upload, by pasting, or from the examples."""

import streamlit as st

from data import ReadOptions, bundled
from pages.shell import controls, internals

from .choice import PASTED, File, of_bundled
from .desk import Desk, opened, wish

LONGEST_KEPT_PASTE = 20_000


def upload(desk: Desk) -> None:
    key = f"file-{desk.files_taken}"

    def take() -> None:
        if sent := st.session_state.get(key):
            wish(File(sent.name, sent.getvalue(), ReadOptions()))
            # A new key empties the box, which would otherwise send its file again after a reset.
            opened().files_taken += 1
            internals.release_upload(sent.file_id)

    st.file_uploader(
        "A text table (CSV, TSV, TXT), a workbook (XLSX, XLS, ODS) or a Stata file, zipped or not",
        key=key,
        on_change=take,
    )


def paste(desk: Desk) -> None:
    key = f"paste-{desk.files_taken}"

    def take() -> None:
        content = st.session_state[key].encode(errors="replace")
        wish(File(PASTED, content, ReadOptions()))
        # A long text would travel with every later click, so its box is emptied.
        opened().files_taken += len(content) > LONGEST_KEPT_PASTE

    if key not in st.session_state:
        file = desk.file
        kept = file and file.name == PASTED and len(file.content) <= LONGEST_KEPT_PASTE
        st.session_state[key] = file.content.decode(errors="replace") if file and kept else ""
    with st.form("paste", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_area(
            "Cells copied from a spreadsheet, with the column names in the first row",
            key=key,
            height=118,
            placeholder="hours\tscore\n2\t51\n5\t68",
        )
        st.form_submit_button("Read the cells", key="read-cells", on_click=take, type="primary")


def pick_bundled(desk: Desk) -> None:
    def take(name: str | None) -> None:
        if name:
            wish(of_bundled(name))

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
