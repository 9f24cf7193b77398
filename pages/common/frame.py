"""What surrounds every lesson: the style sheet, the sidebar and the links to its neighbours."""

import re
from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from . import controls, course, current, palette, settings, sharing, url
from .course import Lesson
from .text import count, plain


@cache
def style_sheet(presenting: bool) -> str:
    here = Path(__file__).parent
    files = [here / "page.css", here.parent / "widgets" / "widgets.css"]
    files += [here / "present.css"] if presenting else []
    colours = "".join(
        f":root{{--lab-{name}:{colour}}}.lab-{name}{{--key:{colour}}}"
        for name, colour in palette.BY_NAME.items()
    )
    rules = "".join(file.read_text(encoding="utf-8") for file in files)
    rules = re.sub(r"/\*.*?\*/", "", rules, flags=re.DOTALL)
    return f"<style>{colours}{' '.join(rules.split())}</style>"


def pages() -> dict[str, st.Page]:
    """Streamlit's page for each lesson, by path. Making one reads the disk, so they are kept."""
    if "pages" not in st.session_state:
        st.session_state["pages"] = {
            each.path: st.Page(
                each.script, title=each.title, url_path=each.path, default=not each.path
            )
            for each in course.LESSONS
        }
    kept: dict[str, st.Page] = st.session_state["pages"]
    return kept


def read_address(lesson: Lesson) -> None:
    """Take the link's settings, and keep a sentence on each thing in it that cannot be used."""
    found = url.read(lesson.path)
    if missing_data := current.check():
        found.append(plain(missing_data))
    if found:
        st.session_state["problems"] = found


def problems() -> None:
    # The place is always there, so that the lesson's widgets keep theirs.
    if found := st.session_state.pop("problems", None):
        st.warning("\n\n".join(found))
    else:
        st.empty()


def sidebar(lesson: Lesson) -> DeltaGenerator:
    """Returns the place for the data's status, which a lesson's controls can change."""
    with st.sidebar:
        status = st.container()
        controls.toggle("Present", settings.PRESENT)
        sharing.share_button(lesson)
        st.button("Reset everything", on_click=reset)
    return status


def data_status(place: DeltaGenerator) -> None:
    data = current.data()
    status = f"**Data:** {plain(data.title)}, {count(data.n, data.row)}."
    if current.pair().edited:
        status += " You have edited the points; edits do not travel with a link."
    elif settings.DATA.get() == "upload":
        status += " It does not travel with a link."
    place.markdown(status)
    if current.is_real() or settings.CHALLENGE.get() is not None:
        place.button("Back to simulated data", on_click=current.use_simulated)


def reset() -> None:
    # What stays is the record of addresses, without which the old one would be adopted again.
    for key in set(st.session_state) - {"addresses", "page"}:
        del st.session_state[key]


def link_to(lesson: Lesson, label: str) -> None:
    st.page_link(pages()[lesson.path], label=label)


def neighbours(lesson: Lesson) -> None:
    with st.container(key="neighbours", horizontal=True, horizontal_alignment="distribute"):
        if previous := course.neighbour(lesson, -1):
            link_to(previous, f"← Previous: {previous.title}")
        if following := course.neighbour(lesson, 1):
            link_to(following, f"Next: {following.title} →")
