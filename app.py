"""Regression Lab: the page list, and the frame that every page shares."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.classroom.editor import mounting as editor
from pages.classroom.rooms import ROOMS
from pages.classroom.routes import ROUTES as CLASS_ROUTES
from pages.learn.routes import ROUTES as STEP_ROUTES
from pages.lessons import LESSONS
from pages.pictures import settings
from pages.pictures.lesson import Lesson
from pages.shell import (
    address,
    controls,
    downloads,
    heavy,
    hosting,
    internals,
    keeper,
    navigation,
    page,
    presenting,
    session,
    sharing,
    turns,
    work,
)
from pages.shell.frames import Frames
from pages.site import PAGES

SIDEBAR_WIDTH = 220
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><g fill="#0072B2">'
    '<circle cx="7" cy="17" r="4"/><circle cx="19" cy="24" r="4"/><circle cx="20" cy="6" r="4"/>'
    '</g><path d="M2 28 30 8" stroke="#D55E00" stroke-width="4" stroke-linecap="round"/></svg>'
)


def main() -> None:
    with turns.RUNS.turn():
        # Before the navigation, since a sidebar keeps the width with which it first appears.
        st.set_page_config(page_icon=ICON, layout="wide", initial_sidebar_state=SIDEBAR_WIDTH)
        lesson, script = navigation.choose(PAGES)
        st.set_page_config(f"{lesson.title} · Regression Lab")
        address.read(lesson, PAGES)
        pressed = session.presses().copy()
        session.presses().clear()
        if "reset" in pressed:
            navigation.reset()
        presenting_now = page.presenting()
        st.html(navigation.style_sheet(lesson, presenting_now))
        navigation.watch(PAGES)
        if presenting_now:
            presenting.toolbar(lesson, pressed)
        controls.sliders().clear()
        status = None if presenting_now else navigation.sidebar(lambda: editor.add_button(lesson))
        teach(lesson, script, status)
        if not presenting_now:
            navigation.neighbours(lesson)
        if "share" in pressed:
            sharing.share()
        editor.add_dialog(lesson, pressed)


@st.fragment
def teach(lesson: Lesson, script: st.Page, status: DeltaGenerator | None) -> None:
    """The lesson. A fragment, so that its controls do not rebuild the frame around it."""
    # A tap that ends some typing and hits one of the frame's controls arrives as one run of this.
    if session.presses() or page.presenting() != (status is None):
        st.rerun()
    with turns.RUNS.turn(), keeper.keeping():
        address.read(lesson, PAGES)
        with st.container(key="notices"):
            ready = is_ready()
            navigation.problems()
        if ready:
            # Only lessons work through the table. "Your data" queues its own jobs.
            given = session.given()
            uses_table = given[settings.DATA] == "upload" and lesson in LESSONS
            with heavy.working(given.table if uses_table else None):
                internals.run_again(script)
        address.write()
        if status:
            navigation.data_status(status)


def is_ready() -> bool:
    """Whether the page's data is at hand. If not, the student has been told why."""
    if work.current().erasing:
        # A run without the page makes the browser forget what its controls held.
        return False
    if session.lacks_table() and work.arriving():
        st.info("Bringing back your table from this browser…")
        return False
    if "table" in work.for_tab():
        from pages.your_data import desk

        if not desk.restore():
            return False
    session.check_data()
    return True


def apologise(error: Exception) -> bool:
    """The details go to the server's log; a student gets a way out."""
    st.error(
        "This view could not be drawn. Press “Reset everything”, or change the last setting back."
    )
    return True


@asynccontextmanager
async def background_work(app: object) -> AsyncIterator[None]:
    async with hosting.background_work(app), ROOMS.running():
        yield


app = st.App(
    main,
    on_script_error=apologise,
    routes=[Frames(LESSONS).route, keeper.ROUTE, downloads.ROUTE, *STEP_ROUTES, *CLASS_ROUTES],
    middleware=hosting.MIDDLEWARE,
    lifespan=background_work,
)

if __name__ == "__main__":
    main()
