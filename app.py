"""Regression Lab: the page list, and the frame that every page shares."""

import streamlit as st

import serve
from pages.common import course, current, frame, presenting, round_api, settings, turns, url
from pages.common.text import plain

SIDEBAR_WIDTH = 220
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><g fill="#0072B2">'
    '<circle cx="7" cy="17" r="4"/><circle cx="19" cy="24" r="4"/><circle cx="20" cy="6" r="4"/>'
    '</g><path d="M2 28 30 8" stroke="#D55E00" stroke-width="4" stroke-linecap="round"/></svg>'
)


def main() -> None:
    with turns.RUNS.turn():
        show(st.navigation(list(frame.pages().values()), expanded=True))


def show(page: st.Page) -> None:
    lesson = course.BY_PATH[page.url_path]
    st.set_page_config(f"{lesson.title} · Regression Lab", ICON, "wide", SIDEBAR_WIDTH)

    problems = url.read(lesson.path)
    if missing_data := current.check():
        problems.append(plain(missing_data))
    st.html(frame.style_sheet(settings.PRESENT.get()))
    # One container, however much is in it, so that the lesson keeps its place and its widgets.
    with st.container(key="top"):
        if settings.PRESENT.get():
            presenting.toolbar(lesson)
        else:
            frame.sidebar(lesson)
        if problems:
            st.warning("\n\n".join(problems))
    url.write()

    page.run()
    if not settings.PRESENT.get():
        frame.neighbours(lesson)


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
