"""The unseen widget that says which browser this is, and notices when its round moves on."""

import re
from typing import Any, NamedTuple

import streamlit as st

from data.dataset import Dataset
from data.rounds import Round

from .mount import mount


class Browser(NamedTuple):
    token: str  # Its secret: the proof that it hosts a round, or that a line is its own.
    remembers: bool  # False if its storage is switched off, so that a reload loses the token.


def browser() -> Browser | None:
    """None until the widget has answered, which takes one run."""
    known: Browser | None = st.session_state.get("round-browser")
    return known


def keep(watched: Round[Dataset] | None) -> None:
    """Ask who the browser is, and have it ask for a run when `watched` changes its version."""
    watch = watched and {"code": watched.code, "version": watched.version}
    data = {"known": browser() is not None, "watch": watch}
    mount("round-keeper", data, key="round-keeper", on_change=_receive)


def _receive(change: dict[str, Any]) -> None:
    token = change.get("token")
    if isinstance(token, str) and re.fullmatch(r"[0-9a-f]{32}", token):
        st.session_state["round-browser"] = Browser(token, change.get("remembers") is not False)
