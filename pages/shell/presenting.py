"""Present mode: a small toolbar in place of the sidebar, and the clicker's steps."""

from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st

from pages.pictures import link, settings
from pages.pictures.lesson import Lesson
from pages.pictures.link import Values

from . import internals, navigation, reveals, session, sharing
from .mount import mount

WAYS = {"back": "Back", "next": "Next"}
MOST_UNDONE = 100


class Press(NamedTuple):
    """A press of Next: where it led, and what undoes it."""

    lesson: Lesson
    changes: Values
    lesson_before: Lesson
    values_before: Values


def toolbar(lesson: Lesson, pressed: Sequence[str]) -> None:
    moves = [go_back if each == "back" else go_forward for each in pressed if each in WAYS]
    presses = st.session_state["presses"] = st.session_state.get("presses", 0) + len(moves)
    for move in moves:
        move(lesson)
    with st.container(key="toolbar", horizontal=True, gap="xsmall", vertical_alignment="center"):
        for way, label in WAYS.items():
            st.button(
                label, key=f"clicker-{way}", type="tertiary", on_click=session.press, args=(way,)
            )
        sharing.share_button(type="tertiary")
        st.button("Exit", on_click=session.clear, args=(settings.PRESENT,), type="tertiary")
        data = {"presses": presses, "atRest": internals.SELECTORS["atRest"]}
        mount("shell/js/presenter.js", data, key="clicker")


def go_forward(lesson: Lesson) -> None:
    """Make the next reveal, or else open the next page at its start."""
    given, target = session.given(), lesson
    changes = reveals.forward(lesson, given)
    if changes is None:
        if not (following := navigation.neighbour(lesson, 1)):
            return
        target, changes = following, _entering(following, 0)
    before = {each: given[each] for each in changes}
    made = st.session_state.get("made-presses", [])[-MOST_UNDONE:]
    st.session_state["made-presses"] = [*made, Press(target, changes, lesson, before)]
    _show(target, changes)


def go_back(lesson: Lesson) -> None:
    """Undo the last press if its result is still on the screen, or else take back a reveal."""
    given = session.given()
    made: list[Press] = st.session_state.get("made-presses", [])
    if made and _still_shown(last := made.pop()):
        return _show(last.lesson_before, last.values_before)
    made.clear()
    if changes := reveals.backward(lesson, given):
        _show(lesson, changes)
    # Before the first lesson comes the course, which would keep the clicker for itself.
    elif lesson.path and (previous := navigation.neighbour(lesson, -1)):
        _show(previous, _entering(previous, len(previous.reveals)))


def _still_shown(press: Press) -> bool:
    lesson, given = session.lesson(), session.given()
    pressed = given.but(press.changes)
    return (
        press.lesson is lesson
        and lesson.view_name(given) == lesson.view_name(pressed)
        and reveals.backward(lesson, given) == reveals.backward(lesson, pressed)
    )


def _entering(lesson: Lesson, made: int) -> Values:
    left_behind = {each: each.default for each in session.values() if each.page_only}
    return {**left_behind, **reveals.after(lesson, made)}


def _show(lesson: Lesson, changes: Values) -> None:
    if lesson is session.lesson():
        return session.change(changes)
    query = link.write(link.changed(session.values(), changes))
    st.switch_page(navigation.scripts()[lesson], query_params=query)
