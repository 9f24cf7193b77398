"""Present mode: a small toolbar in place of the sidebar, and the clicker's steps."""

import streamlit as st

from pages.pictures import settings
from pages.pictures.lesson import Lesson

from . import navigation, session, sharing
from .mount import mount


def toolbar(lesson: Lesson) -> None:
    with st.container(key="toolbar", horizontal=True, gap="xsmall", vertical_alignment="center"):
        back = st.button("Back", key="clicker-back", type="tertiary")
        forward = st.button("Next", key="clicker-next", type="tertiary")
        if back or forward:
            step(lesson, 1 if forward else -1)
        sharing.share_button(lesson, type="tertiary")
        st.button("Exit", on_click=session.clear, args=(settings.PRESENT,), type="tertiary")
        mount("shell/js/clicker.js", {}, key="clicker")


def position(lesson: Lesson) -> int:
    """How many reveals have been made. A link or a click may have gone straight to a view."""
    shown = [""]
    for reveal in lesson.reveals:
        shown.append(str(reveal.get(settings.VIEW, shown[-1])))
    made, view = (
        min(session.given()[settings.REVEAL], len(lesson.reveals)),
        session.given()[settings.VIEW],
    )
    return made if shown[made] == view or view not in shown else shown.index(view)


def step(lesson: Lesson, way: int) -> None:
    """Make the next reveal or take back the last. Past either end, change lesson."""
    made = position(lesson)
    if not 0 <= made + way <= len(lesson.reveals):
        if other := navigation.neighbour(lesson, way):
            st.switch_page(navigation.scripts()[other])
        return
    session.put(settings.REVEAL, made + way)
    wanted = {key: value for each in lesson.reveals[: made + way] for key, value in each.items()}
    for setting in lesson.reveals[made if way > 0 else made - 1]:
        session.put(setting, wanted.get(setting, setting.default))
