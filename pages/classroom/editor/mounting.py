"""The editor's places in the app: a button in the sidebar, its dialog, and the list on /class."""

import secrets
from collections.abc import Sequence

import streamlit as st

from pages.learn import lectures, library
from pages.learn.reading import MOST_BYTES
from pages.lessons import LESSONS
from pages.pictures.lesson import Lesson
from pages.shell import controls, heavy, session
from pages.shell.mount import mount

from . import capture

PRESS = "add-to-lecture"
PLAYERS = ("learn", "practice")


def add_button(lesson: Lesson) -> None:
    if lesson in LESSONS or lesson.path in PLAYERS:
        st.button("Add to my lecture", key=PRESS, on_click=session.press, args=(PRESS,))


def add_dialog(lesson: Lesson, pressed: Sequence[str]) -> None:
    """Goes after the page's run. Only the browser knows which step a player shows."""
    if PRESS not in pressed:
        return
    given, view = session.given(), None
    if lesson in LESSONS and session.lacks_table():
        view = {"about": lesson.title, "refusal": "Your table is still loading. Try again."}
    elif lesson in LESSONS:
        with heavy.working(given.table):
            view = capture.offer(lesson, given, controls.sliders().values())
    mount("classroom/editor/js/add.js", {"view": view, "press": secrets.token_hex(4)}, key="adding")


def my_lecture() -> None:
    groups = {each.title: each.chapters for each in lectures.course()}
    groups["Practice"] = library.chapters_of("practice")
    data = {
        "lectures": [[id, each.title] for id, each in lectures.built_in().items()],
        "chapters": [
            [title, [[each.id, each.title] for each in chapters]]
            for title, chapters in groups.items()
        ],
        "mostBytes": MOST_BYTES,
    }
    mount("classroom/editor/js/editor.js", data, key="my-lecture")
