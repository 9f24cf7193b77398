"""The parts of a lesson's page, from top to bottom: question, picture, controls, maths and code."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from typing import Any, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.pictures import settings
from pages.pictures.given import Given
from pages.pictures.lesson import Lesson
from pages.pictures.picture import Picture

from . import charts, controls, downloads, frames, session
from .mount import mount

Receiver = Callable[[dict[str, Any]], None]


class Stage(NamedTuple):
    """The picture's place, and the controls' place beside it (below it on a phone)."""

    picture: DeltaGenerator
    panel: DeltaGenerator


def presenting() -> bool:
    return session.given()[settings.PRESENT]


def begin() -> tuple[Given, str]:
    """Show the question, the selector of views and what to do. Returns the chosen view's name."""
    lesson, given = session.lesson(), session.given()
    name = lesson.view_name(given)
    view = lesson.views.get(name)
    st.title((view and view.question) or lesson.question, anchor=False)
    if len(lesson.listed) > 1:
        labels = {key: each.label for key, each in lesson.listed.items()}
        controls.buttons("View", settings.VIEW, labels, label_visibility="collapsed")
    if view and view.task:
        st.markdown(view.task)
    return given, name


def stage() -> Stage:
    both = st.container(key="stage", horizontal=True)
    return Stage(*(both.container(key=key, gap="xsmall") for key in Stage._fields))


def show(
    picture: Picture | None = None, on_change: Receiver = session.receive, key: str = "picture"
) -> Picture:
    """Show the chosen view, which then follows the page's sliders; or some other picture."""
    lesson, given = session.lesson(), session.given()
    live = None if picture else frames.request(lesson, given)
    picture = picture or lesson.draw(given)
    packed = picture.packed(words=not presenting())
    hovered = [part for part in picture.parts if part.get("hover")]
    packed["parts"] = [part for part in picture.parts if not part.get("hover")]
    name = f"{lesson.path or 'home'}-{lesson.view_name(given)}"
    data = {"picture": packed, "live": live, "name": name, "charts": len(hovered)}
    mount("shell/js/stage.js", data, key=f"shown-{key}", on_change=on_change)
    for place, figure in enumerate(hovered):
        charts.plotly(figure, picture.alt, f"{key}-{place}", large=presenting())
    if picture.data:
        st.session_state["shown"] = picture.data
    if picture.data and picture.data.edited:
        with st.container(key="edited", horizontal=True, vertical_alignment="center"):
            st.markdown("You have **edited these points**. A link does not carry the edits.")
            st.button("Restore the points", on_click=session.restore_points)
    return picture


def side_by_side(key: str = "pair") -> DeltaGenerator:
    """A place for controls of equal width."""
    return st.container(key=f"beside-{key}", horizontal=True)


def row() -> DeltaGenerator:
    """A place for small controls that share a line."""
    return st.container(horizontal=True, gap="xsmall")


def say(*sentences: str) -> None:
    """A paragraph of Markdown. Present mode leaves the talking to the lecturer."""
    if any(sentences) and not presenting():
        st.markdown(" ".join(filter(None, sentences)))


def more(label: str) -> DeltaGenerator | None:
    """A fold for rarer controls; None while closed, and in present mode."""
    return None if presenting() else controls.folded(label, label)


Code = Sequence[Callable[..., Any] | str]


@cache
def _source(piece: Callable[..., Any] | str) -> str:
    """A function is shown without the examples that end its docstring."""
    if isinstance(piece, str):
        return inspect.cleandoc(piece)
    return re.sub(r'(?s)\s+>>> .*?"""', '"""', inspect.getsource(piece)).strip()


def end(tries: Sequence[str], maths: str, code: Code | Mapping[str, Code]) -> None:
    """`code` lists core's plain functions, and lines of scikit-learn: for all views, or by view."""
    if presenting():
        return
    lesson, given = session.lesson(), session.given()
    st.markdown("\n".join(["## Try this", *(f"1. {each}" for each in tries)]), anchors=False)
    if section := controls.folded("The maths", "maths"):
        # A formula is set as a display only if its dollar signs have lines of their own.
        section.markdown(inspect.cleandoc(maths).replace("$$", "\n$$\n"))
    if section := controls.folded("The code", "code"):
        pieces = code[lesson.view_name(given)] if isinstance(code, Mapping) else code
        section.code("\n\n".join(map(_source, pieces)), language="python")
    take_home()


def take_home() -> None:
    """Offer the notebook of the page's `notebook.py`, if it has one."""
    lesson, given = session.lesson(), session.given()
    if _has_notebook(lesson):
        name = f"regression-lab-{lesson.path or 'home'}.ipynb"
        write = partial(_notebook, lesson, given)
        downloads.button("Download as a notebook", name, write)


@cache
def _has_notebook(lesson: Lesson) -> bool:
    return (lesson.folder / "notebook.py").exists()


def _notebook(lesson: Lesson, given: Given) -> str:
    return str(import_module(f"{lesson.package}.notebook").notebook(given).write())
