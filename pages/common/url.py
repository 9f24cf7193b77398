"""Keeps the address bar and the session's settings the same.

Streamlit's own binding drops a setting on a page without its widget, and cannot bind a dragged
line. Nor can the URL simply be read on every run: on a slow network a second gesture arrives with
the address from before the first. So a run believes an address only if it is new to the session.
"""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from . import settings
from .state import chosen
from .text import plain

Query = dict[str, str]


def query() -> Query:
    """The address of the current view."""
    values = chosen()
    return {name: each.write(values[name]) for name, each in settings.ALL.items() if name in values}


def read(page: str) -> list[str]:
    """Take the settings from a new address. Returns a sentence for each unusable one."""
    address = st.query_params.to_dict()
    known: list[Query] = st.session_state.get("addresses", [])
    moved = st.session_state.get("page", page) != page
    st.session_state["page"] = page
    context = get_script_run_ctx()
    went_back = context is not None and context.is_history_navigation
    # Links within the app arrive with no settings at all.
    if address and (went_back or address not in known):
        st.session_state["addresses"] = [address]
        return _adopt(address)
    if address in known:
        del known[: known.index(address)]
    if moved:
        for name in filter(_page_only, list(chosen())):
            del chosen()[name]
    return []


def write() -> None:
    address = query()
    if address != st.query_params.to_dict():
        st.query_params.from_dict(address)
        st.session_state["addresses"] = [*st.session_state.get("addresses", [])[-50:], address]


def _page_only(name: str) -> bool:
    return name in settings.ALL and settings.ALL[name].page_only


def _adopt(address: Query) -> list[str]:
    chosen().clear()
    problems = []
    for name, setting in settings.ALL.items():
        if name in address:
            try:
                setting.set(setting.parse(address[name]))
            except ValueError as expected:
                problems.append(
                    f"In this link, **{plain(name)}** is “{plain(address[name][:30])}” but must be "
                    f"{plain(str(expected))}. Its usual value is used instead."
                )
    return problems
