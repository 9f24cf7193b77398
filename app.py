"""Regression Lab: the page list, and the frame that every page shares."""

from copy import copy

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

import serve
from pages.common import course, frame, presenting, round_api, settings, turns, url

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
        page = st.navigation(list(frame.pages().values()), expanded=True)
        lesson = course.BY_PATH[page.url_path]
        st.set_page_config(f"{lesson.title} · Regression Lab")
        frame.read_address(lesson)
        presenting_now = settings.PRESENT.get()
        st.html(frame.style_sheet(presenting_now))
        if presenting_now:
            presenting.toolbar(lesson)
        teach(page, None if presenting_now else frame.sidebar(lesson))
        if not presenting_now:
            frame.neighbours(lesson)


@st.fragment
def teach(page: st.Page, status: DeltaGenerator | None) -> None:
    """The lesson. A fragment, so that its controls do not rebuild the frame around it."""
    with turns.RUNS.turn():
        frame.read_address(course.BY_PATH[page.url_path])
        frame.problems()
        copy(page).run()  # Streamlit lets each page object run once.
        url.write()
        if status:
            frame.data_status(status)


def apologise(error: Exception) -> bool:
    """The details go to the server's log; a student gets a way out."""
    st.error(
        "This view could not be drawn. Press “Reset everything”, or change the last setting back."
    )
    return True


app = st.App(
    main,
    on_script_error=apologise,
    routes=round_api.ROUTES,
    middleware=serve.MIDDLEWARE,
    lifespan=serve.background_work,
)

if __name__ == "__main__":
    main()
