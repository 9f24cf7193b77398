"""The student's work that no link carries. Every value must be one that JSON can hold."""

from typing import Any

import streamlit as st


def _home(name: str) -> dict[str, Any]:
    home: dict[str, Any] = st.session_state.setdefault(f"work-{name}", {})
    return home


def for_tab() -> dict[str, Any]:
    """Lasts as long as the browser tab: edited points, a pinned run, how a table is read."""
    return _home("tab")


def for_good() -> dict[str, Any]:
    """Lasts in this browser: answers and progress."""
    return _home("good")


def files() -> dict[str, bytes]:
    """Large bytes that last as long as the tab: the student's table."""
    return _home("files")
