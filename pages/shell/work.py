"""The student's work that no link carries. Every value must be one that JSON can hold.

Its home is the browser, and the session has a copy. `keeper.py` keeps the two the same.
"""

import secrets
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

import streamlit as st

from .sealing import Seal

Home = dict[str, Any]


@dataclass(eq=False)
class Work:
    tab: Home = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    # Known only to this session's page, which gives it with each request.
    ticket: str = field(default_factory=secrets.token_urlsafe)
    lock: Lock = field(default_factory=Lock)

    # From the browser: what it has posted, and the files that are still to come.
    arrived: bool = False
    wanted: bool = False
    erasing: bool = False
    posted: Home | None = None
    awaited: dict[str, Seal] = field(default_factory=dict)

    # To the browser: each file as it was sealed, and the last state that was sent.
    sealed: dict[str, tuple[Seal, bytes]] = field(default_factory=dict)
    sent: str | None = '{"tab": {}, "files": {}}'
    revision: int = 0


def current() -> Work:
    if "work" not in st.session_state:
        # A client that gives no address is no browser, and has nothing to hand back.
        st.session_state["work"] = Work(arrived=st.context.url is None)
    work: Work = st.session_state["work"]
    return work


def for_tab() -> Home:
    """Lasts as long as the browser tab: edited points, a pinned run, how a table is read."""
    return current().tab


def files() -> dict[str, bytes]:
    """Large bytes that last as long as the tab: the student's table."""
    return current().files


def arriving(files: bool = True) -> bool:
    """Whether the browser may still hand back work. If so, another run is sure to follow."""
    work = current()
    work.wanted = True
    return not work.arrived or (files and bool(work.awaited))


def erase() -> None:
    """Start afresh, and have the browser do so too."""
    st.session_state.pop("work", None)
    current().erasing = not current().arrived
