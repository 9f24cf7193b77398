"""The parts of a lesson, from top to bottom: question, picture, numbers, words, maths and code."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from html import escape
from typing import Any, Literal, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.figures.base import Figure

from . import controls, settings
from .dataset import Dataset
from .notebook import Notebook

Size = Literal["full", "map", "tall", "half", "low"]


def begin(question: str, views: Mapping[str, str] | None = None) -> str:
    """Show the title and the selector of views. Returns the chosen view."""
    st.title(question, anchor=False)
    if not views:
        return ""
    return controls.buttons("View", settings.VIEW, views, label_visibility="collapsed")


class Stage(NamedTuple):
    """The picture's place, and the controls' place beside it (below it on a phone)."""

    picture: DeltaGenerator
    panel: DeltaGenerator


def stage() -> Stage:
    both = st.container(key="stage", horizontal=True)
    return Stage(*(both.container(key=key, gap="xsmall") for key in Stage._fields))


def side_by_side(key: str = "pair") -> DeltaGenerator:
    """A place for pictures of equal width, which stack on a phone."""
    return st.container(key=f"beside-{key}", horizontal=True)


def row() -> DeltaGenerator:
    """A place for small controls that share a line."""
    return st.container(horizontal=True, gap="xsmall")


def numbers(values: Mapping[str, str], **keyed: str) -> None:
    """Numbers in large type. `best="Fitted line"` puts that colour's key before that label."""
    colours = {label: f" lab-key lab-{colour}" for colour, label in keyed.items()}
    boxes = (
        f'<div class="lab-number{colours.get(label, "")}">'
        f"<span>{escape(label)}</span><b>{escape(value)}</b></div>"
        for label, value in values.items()
    )
    st.html(f'<div class="lab-numbers">{"".join(boxes)}</div>')


def chart(figure: Figure, alt: str, size: Size = "full", name: str = "main", **options: Any) -> Any:
    """Draw a figure. `alt` says in words what it shows; the style sheet sets each size."""
    return st.plotly_chart(
        figure.enlarged() if settings.PRESENT.get() else figure,
        key=f"chart-{size}-{name}",
        height="stretch",
        alt=alt,
        config={"displayModeBar": False},
        **options,
    )


def say(*sentences: str) -> None:
    """A paragraph of Markdown. Present mode leaves the talking to the lecturer."""
    if any(sentences) and not settings.PRESENT.get():
        st.markdown(" ".join(filter(None, sentences)))


def flag(sentence: str) -> None:
    """What must be said even in present mode: why something is missing or not to be trusted."""
    st.info(sentence)


def working(data: Dataset) -> AbstractContextManager[Any]:
    """Shows a spinner during work on data large enough for it to take a while."""
    return st.spinner(f"Working through {data.n:,} rows…") if data.n > 10_000 else nullcontext()


def more(label: str) -> DeltaGenerator | None:
    """A fold for rarer controls; None while closed, and in present mode."""
    return None if settings.PRESENT.get() else controls.folded(label, label)


def end(
    tries: Sequence[str],
    maths: str,
    code: Sequence[Callable[..., Any]],
    notebook: Notebook | None = None,
) -> None:
    if settings.PRESENT.get():
        return
    st.markdown("\n".join(["## Try this", *(f"1. {each}" for each in tries)]), anchors=False)
    if section := controls.folded("The maths", "maths"):
        # A formula is set as a display only if its dollar signs have lines of their own.
        section.markdown(inspect.cleandoc(maths).replace("$$", "\n$$\n"))
    if section := controls.folded("The code", "code"):
        section.code("\n\n".join(map(inspect.getsource, code)), language="python")
    if notebook:
        st.download_button(
            "Download as a notebook",
            notebook.write,
            f"regression-lab-{notebook.name}.ipynb",
            "application/x-ipynb+json",
            on_click="ignore",
        )
