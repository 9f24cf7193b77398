"""/your-data: choosing the columns, and correcting how a file was read."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from data import NO_HEADER, ReadOptions
from data.reading.model import DECIMALS, ENCODINGS, MAX_ROWS, SEPARATORS
from pages.common import controls, lesson
from pages.pictures.markup import plain

from .table_choice import Choice, File, targets
from .table_desk import Desk, opened, read_later

AUTOMATIC = "Automatic"


def _set_target(name: str) -> None:
    if (choice := opened().choice) and name in targets(choice.table):
        opened().choose(choice.with_target(name))


def _set_features(names: list[str]) -> None:
    if choice := opened().choice:
        known = set(choice.table.frame.columns) - {choice.target}
        opened().choose(choice.with_features([name for name in names if name in known]))


def _read_again(options: ReadOptions) -> None:
    """The loaded file, even if another has been refused since."""
    if (choice := opened().choice) and isinstance(choice.origin, File):
        read_later(replace(choice.origin, options=options))


def _override(option: str, value: Any) -> None:
    if file := opened().file:
        read_later(replace(file, options=replace(file.options, **{option: value})))


def _dismiss() -> None:
    opened().refusal = None


def columns(choice: Choice) -> None:
    if len(choice.table.sheets) > 1:
        arguments = controls.bound(
            "table-sheet", choice.table.used.sheet, lambda s: _read_again(ReadOptions(sheet=s))
        )
        st.selectbox("Sheet", choice.table.sheets, **arguments)
    if not choice.target:
        return
    st.selectbox(
        "Target: what to predict",
        targets(choice.table),
        **controls.bound("table-target", choice.target, _set_target),
    )
    st.multiselect(
        "Features: what to predict it from",
        [name for name in choice.table.frame.columns if name != choice.target],
        placeholder="Choose one or more",
        wrap=True,
        **controls.bound("table-features", list(choice.features), _set_features),
    )


def ask(choice: Choice, why: str) -> None:
    """One question at a time, since an answer can settle or raise another."""
    file, question = choice.origin, choice.questions[0]
    assert isinstance(file, File), "a bundled set leaves no doubts"
    st.warning(plain(f"{question.text.partition(' Until you say')[0]} {why}"))
    with lesson.row():
        for j, answer in enumerate(question.choices):
            options = question.answer(answer, file.options)
            st.button(plain(answer), f"answer-{j}", on_click=_read_again, args=(options,))


def refusal(desk: Desk) -> None:
    if not desk.refusal:
        return
    file, reason = desk.refusal
    kept = " The table that you had before stays." if desk.choice else ""
    st.error(f"**{plain(file.name)}** was not loaded. {plain(reason)}{kept}")
    st.button("Dismiss", on_click=_dismiss)


def overrides(desk: Desk) -> None:
    label = "Read the refused file differently" if desk.refusal else "Change how it is read"
    if not (file := desk.file) or not (section := lesson.more(label)):
        return

    def menu(label: str, option: str, labels: Mapping[str, str]) -> None:
        values = {AUTOMATIC: None} | {text[0].upper() + text[1:]: v for v, text in labels.items()}
        shown = next(text for text, v in values.items() if v == getattr(file.options, option))
        arguments = controls.bound(f"table-{option}", shown, lambda t: _override(option, values[t]))
        st.selectbox(label, list(values), filter_mode=None, **arguments)

    with section:
        if desk.refusal or not (desk.choice and desk.choice.table.sheets):
            menu("Separator", "separator", SEPARATORS)
            menu("Encoding", "encoding", ENCODINGS)
        menu("Decimal mark", "decimal", DECIMALS)
        st.number_input(
            f"Row with the column names ({NO_HEADER} for no names)",
            NO_HEADER,
            MAX_ROWS,
            value=None,
            placeholder=AUTOMATIC,
            **controls.bound(
                "table-header", file.options.header_row, partial(_override, "header_row")
            ),
        )
        if file.options.answers:
            st.button("Ask the questions again", on_click=_override, args=("answers", ()))
