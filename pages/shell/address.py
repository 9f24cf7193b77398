"""Keeps the address bar and the session's settings the same.

Streamlit's own binding drops a setting on a page without its widget, and cannot bind a dragged
line. Nor can the URL simply be read on every run: on a slow network a second gesture arrives with
the address from before the first. So a run believes an address only if it is new to the session.
"""

from collections.abc import Sequence

import streamlit as st

from data.text import listing
from pages.pictures import link, settings
from pages.pictures.lesson import Lesson
from pages.pictures.link import Query

from . import internals, session, work


def query() -> Query:
    """The address of the current view."""
    return link.write(session.values())


def read(lesson: Lesson, pages: Sequence[Lesson]) -> None:
    """Take the settings from a new address, and complain of each that cannot be used."""
    address = st.query_params.to_dict()
    known: list[Query] = st.session_state.setdefault("addresses", [])
    moved = st.session_state.get("lesson", lesson) is not lesson
    st.session_state["lesson"] = lesson
    if moved and not address and not internals.came_by_history():
        # Links within the app arrive with no settings at all.
        known.insert(0, address)
        session.clear(*(each for each in session.values() if each.page_only))
    elif moved or address not in known or internals.came_by_history():
        known[:] = [address]
        _adopt(address, lesson, pages)
    else:
        del known[: known.index(address)]


def write() -> None:
    address = query()
    is_first = not st.session_state.get("address-written")
    st.session_state["address-written"] = True
    # Tidying a link must wait for `js/history.js`, or Back would lead to the untidy one.
    if address != st.query_params.to_dict() and not (is_first and work.arriving(files=False)):
        # Recorded first: a run that is cut short between the two must not leave it unknown.
        st.session_state["addresses"] = [*st.session_state["addresses"][-50:], address]
        st.query_params.from_dict(address)


def _adopt(address: Query, lesson: Lesson, pages: Sequence[Lesson]) -> None:
    known = dict.fromkeys(each for page in pages for each in page.settings)
    st.session_state["settings"], problems = link.read(address, known)
    view = session.given()[settings.VIEW]
    if view and view not in lesson.listed:
        expected = f"one of {listing(list(lesson.listed))}" if lesson.listed else "left out"
        problems.append(link.unusable("view", view, expected))
        session.clear(settings.VIEW)
    session.complain(*problems)
