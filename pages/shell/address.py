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
from pages.pictures.markup import plain

from . import internals, session


def query() -> Query:
    """The address of the current view."""
    return link.write(session.values())


def read(lesson: Lesson, pages: Sequence[Lesson]) -> None:
    """Take the settings from a new address, and complain of each that cannot be used."""
    address = st.query_params.to_dict()
    known: list[Query] = st.session_state.get("addresses", [])
    moved = st.session_state.get("lesson", lesson) is not lesson
    st.session_state["lesson"] = lesson
    # Links within the app arrive with no settings at all.
    if address and (internals.came_by_history() or address not in known):
        st.session_state["addresses"] = [address]
        _adopt(address, lesson, pages)
    else:
        if address in known:
            del known[: known.index(address)]
        if moved:
            session.clear(*(each for each in session.values() if each.page_only))
    if missing_data := session.check_data():
        session.complain(plain(missing_data))


def write() -> None:
    address = query()
    if address != st.query_params.to_dict():
        st.query_params.from_dict(address)
        st.session_state["addresses"] = [*st.session_state.get("addresses", [])[-50:], address]


def _adopt(address: Query, lesson: Lesson, pages: Sequence[Lesson]) -> None:
    known = dict.fromkeys(each for page in pages for each in page.settings)
    st.session_state["settings"], problems = link.read(address, known)
    view = session.given()[settings.VIEW]
    if view and view not in lesson.listed:
        expected = f"one of {listing(list(lesson.listed))}" if lesson.listed else "left out"
        problems.append(link.unusable("view", view, expected))
        session.clear(settings.VIEW)
    session.complain(*problems)
