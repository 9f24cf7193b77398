"""What surrounds every lesson: the style sheet, the sidebar and the links to its neighbours."""

import re
from collections.abc import Callable, Sequence
from functools import cache

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from data.text import count
from pages.pictures import assets, settings
from pages.pictures.lesson import Lesson
from pages.pictures.markup import plain

from . import controls, internals, session, sharing, work
from .mount import mount

STYLED = ("pictures", "lessons", "shell", "learn", "practice", "your_data", "classroom")


@cache
def style_sheet(lesson: Lesson, presenting: bool) -> str:
    """`.when-PAGE` and `.when-presenting` select the root on that page, and in present mode."""
    holding = [lesson.path or "home", *["presenting"] * presenting]
    sheet = re.sub(rf"\.when-({'|'.join(holding)})\b", ":root", assets.style_sheet(*STYLED))
    return f"<style>{sheet}</style>"


def scripts(pages: Sequence[Lesson] = ()) -> dict[Lesson, st.Page]:
    """Streamlit's page for each lesson. Making one reads the disk, so they are kept."""
    if "pages" not in st.session_state:
        st.session_state["pages"] = {
            each: st.Page(
                each.folder / "page.py", title=each.title, url_path=each.path, default=not each.path
            )
            for each in pages
        }
    kept: dict[Lesson, st.Page] = st.session_state["pages"]
    return kept


def choose(pages: Sequence[Lesson]) -> tuple[Lesson, st.Page]:
    """List the pages in the sidebar, and return the one that is asked for."""
    groups: dict[str, list[st.Page]] = {}
    for lesson, script in scripts(pages).items():
        groups.setdefault(lesson.group, []).append(script)
    chosen = st.navigation(groups, expanded=True)
    return by_path(chosen.url_path), chosen


def by_path(path: str) -> Lesson:
    return next(each for each in scripts() if each.path == path)


def neighbour(lesson: Lesson, way: int) -> Lesson | None:
    """The next page (way = 1) or the previous (−1), if there is one."""
    pages = list(scripts())
    place = pages.index(lesson) + way
    return pages[place] if 0 <= place < len(pages) else None


def watch(pages: Sequence[Lesson]) -> None:
    """Mount `js/frame.js`. Being outside the fragment, it can make the whole app run."""
    data = {"selectors": internals.SELECTORS, "pageOnly": _page_only(tuple(pages))}
    mount("shell/js/frame.js", data, key="frame", on_change=lambda _: None)


@cache
def _page_only(pages: tuple[Lesson, ...]) -> list[str]:
    return sorted({each.name for page in pages for each in page.settings if each.page_only})


def problems() -> None:
    found = st.session_state["problems-shown"] = st.session_state.pop("problems", {})
    if found:
        st.warning("\n\n".join(found))


def repeat_problems() -> None:
    """For a run that the student did not ask for, which must not wipe what they are reading."""
    session.complain(*st.session_state.get("problems-shown", ()))


def sidebar(after_share: Callable[[], None]) -> DeltaGenerator:
    """Returns the place for the data's status, which a lesson's controls can change."""
    with st.sidebar:
        status = st.container()
        controls.toggle("Present", settings.PRESENT)
        sharing.share_button()
        after_share()
        st.button("Reset everything", key="reset", on_click=session.press, args=("reset",))
    return status


def data_status(place: DeltaGenerator) -> None:
    """Names the data in the picture, which need not be the data that the student carries."""
    if data := st.session_state.pop("shown", None):
        place.markdown(f"**Data:** {plain(data.title)}, {count(data.n, data.row)}.")
    else:
        place.empty()
    if not session.given().is_adjustable:
        place.button("Back to simulated data", on_click=session.use_simulated)


def reset() -> None:
    # What stays is the record of addresses, without which the old one would be adopted again.
    for key in set(st.session_state) - {"addresses", "address-written", "lesson", "pages"}:
        del st.session_state[key]
    work.erase()


def link_to(path: str, label: str) -> None:
    st.page_link(scripts()[by_path(path)], label=label)


def neighbours(lesson: Lesson) -> None:
    with st.container(key="neighbours", horizontal=True, horizontal_alignment="distribute"):
        if previous := neighbour(lesson, -1):
            link_to(previous.path, f"← Previous: {previous.title}")
        if following := neighbour(lesson, 1):
            link_to(following.path, f"Next: {following.title} →")
