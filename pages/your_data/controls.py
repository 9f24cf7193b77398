"""Choosing the columns, answering the reader's questions, and changing how a file is read."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from data import NO_HEADER, ReadOptions
from data.reading.model import DECIMALS, ENCODINGS, MAX_ROWS, SEPARATORS
from pages.pictures.markup import plain
from pages.shell import controls, page

from .choice import Choice, File, targets
from .desk import Desk, opened, wish

AUTOMATIC = "Automatic"


def _set_target(name: str) -> None:
    if (choice := opened().choice) and name in targets(choice.table):
        wish(choice.with_target(name))


def _set_features(names: list[str]) -> None:
    if choice := opened().choice:
        known = set(choice.table.frame.columns) - {choice.target}
        wish(choice.with_features([name for name in names if name in known]))


def read_again(options: ReadOptions) -> None:
    """The loaded file, even if another has been refused since."""
    if file := opened().file:
        wish(replace(file, options=options))


def _last_tried(desk: Desk) -> File | None:
    return (desk.refusal.file if desk.refusal else None) or desk.file


def _override(option: str, value: Any) -> None:
    if file := _last_tried(opened()):
        options = replace(file.options, **{option: value})
        if option != "decimal":  # The columns may now have other names.
            options = replace(options, kinds={}, keep_columns={})
        wish(replace(file, options=options))


def _undo() -> None:
    if file := opened().file:
        read_again(replace(file.options, answers=(), kinds={}, keep_columns={}, keep_rows={}))


def _show_unfit() -> None:
    if refused := opened().refusal:
        wish(refused.unfit)


def _dismiss() -> None:
    opened().refusal = None


def columns(choice: Choice) -> None:
    if len(choice.table.sheets) > 1:
        arguments = controls.bound(
            "table-sheet", choice.table.used.sheet, lambda s: read_again(ReadOptions(sheet=s))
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
    with page.row():
        for j, answer in enumerate(question.choices):
            options = question.answer(answer, file.options)
            st.button(plain(answer), f"answer-{j}", on_click=read_again, args=(options,))


def hint(choice: Choice) -> None:
    """Offer to make a category of a chosen feature that looks like codes."""
    name = next((name for name in choice.features if name in choice.table.codes), None)
    if name and (file := choice.file):
        options = replace(file.options, kinds={**file.options.kinds, name: "category"})
        st.caption(
            f"**{plain(name)}** has only a few whole values. If they are codes and not amounts, "
            "it should be a category."
        )
        st.button("Make it a category", on_click=read_again, args=(options,))


def refusal(desk: Desk) -> None:
    if not (refused := desk.refusal):
        return
    same = desk.file and refused.file and desk.file.content == refused.file.content
    lead = "That change was not made." if same else f"**{plain(refused.name)}** was not loaded."
    stays = " The table that you had before stays." if desk.choice and not same else ""
    st.error(f"{lead} {plain(refused.reason)}{stays}")
    with page.row():
        st.button("Dismiss", on_click=_dismiss)
        if refused.unfit:
            st.button("Open it anyway, to correct it", on_click=_show_unfit)


def overrides(desk: Desk) -> None:
    refused = desk.refusal and desk.refusal.file
    label = "Read the refused file differently" if refused else "Change how it is read"
    if not (file := _last_tried(desk)) or not (section := page.more(label)):
        return

    def menu(label: str, option: str, labels: Mapping[str, str]) -> None:
        values = {AUTOMATIC: None} | {text[0].upper() + text[1:]: v for v, text in labels.items()}
        shown = next(text for text, v in values.items() if v == getattr(file.options, option))
        arguments = controls.bound(f"table-{option}", shown, lambda t: _override(option, values[t]))
        st.selectbox(label, list(values), filter_mode=None, **arguments)

    with section:
        if refused or (desk.choice and desk.choice.table.used.separator):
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
        options = file.options
        if options.answers or options.kinds or options.keep_columns or options.keep_rows:
            st.button("Undo my answers and corrections", on_click=_undo)
