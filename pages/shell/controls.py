"""Streamlit controls that show a setting and change it."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from data.text import short
from pages.pictures.link import Choice, Flag, Names, Number, Setting, Values
from pages.pictures.markup import plain

from . import session
from .mount import mount


def bound[T](
    key: str, value: T, store: Callable[[T], None], typing: bool = False
) -> dict[str, Any]:
    """The arguments that make a Streamlit control show `value` and hand changes to `store`.

    The value is given on every run, since a control whose script is still loading misses one. A box
    for `typing` is given it only on a new page or when it differs, so that no keystroke is lost.
    """
    state = st.session_state
    page_of = state.setdefault("control-pages", {})
    if not typing or page_of.get(key) is not session.lesson() or state.get(key) != value:
        state[key] = value
    page_of[key] = session.lesson()
    return {"key": key, "on_change": lambda: store(st.session_state[key])}


def slider(
    label: str,
    setting: Number[Any],
    rungs: Sequence[float],
    value: float | None = None,
    write: Callable[[float], str] = short,
    also: Values | None = None,
) -> Any:
    """A slider over chosen values, which the page's picture follows while it is held.

    `value` is what it shows while the setting is unset, `write` words a value, and `also` are
    the other settings that a move changes.
    """
    value = session.given()[setting] if value is None else value
    values, labels = _stops(setting, tuple(rungs), value, write)
    data: dict[str, Any] = {
        "label": label,
        "name": setting.name,
        "values": values,
        "labels": labels,
    }
    data["also"] = {
        each.name: None if new == each.default else each.write(new)
        for each, new in (also or {}).items()
    }
    at = values.index(setting.write(setting.nearest(value)))
    sliders()[setting.name] = data = data | {"at": at}
    mount("shell/js/lesson-slider.js", data, key=f"slider-{setting.name}")
    return value


def sliders() -> dict[str, dict[str, Any]]:
    """The sliders shown since the whole app last began to run, any of which a step can take."""
    shown: dict[str, dict[str, Any]] = st.session_state.setdefault("sliders", {})
    return shown


@lru_cache(maxsize=512)
def _stops(
    setting: Number[Any], rungs: tuple[float, ...], value: float, write: Callable[[float], str]
) -> tuple[list[str], list[str]]:
    stops = sorted({setting.nearest(each) for each in (*rungs, value)})
    return [setting.write(each) for each in stops], [write(each) for each in stops]


@lru_cache(maxsize=512)
def evenly(low: float, high: float, step: float = 1) -> tuple[float, ...]:
    """Rungs from low to high, free of the last digits that adding steps leaves."""
    digits = 6 - math.floor(math.log10(step))
    return tuple(round(low + i * step, digits) + 0 for i in range(round((high - low) / step) + 1))


def rungs_between(low: float, high: float, leading: Sequence[float] = (1, 2, 5)) -> list[float]:
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    rungs = (float(f"{digit}e{power}") for power in powers for digit in leading)
    return [rung for rung in rungs if low <= rung <= high]


def typed(label: str, setting: Number[Any], value: float | None = None, **options: Any) -> Any:
    """A box for an exact value. `value` is what it shows while the setting is unset."""
    value = session.given()[setting] if value is None else value

    def store(entered: float | None) -> None:
        try:
            session.put(setting, setting.parse(str(entered)))
        except ValueError as expected:
            session.complain(f"**{plain(label)}** must be {expected}, so it is as it was.")

    options = ({"step": 1} if isinstance(setting.low, int) else {"format": "%.10g"}) | options
    shown = bound(f"typed-{setting.name}", type(setting.low)(value), store, typing=True)
    st.number_input(label, value=None, **shown, **options)
    return value


def toggle(label: str, setting: Flag, **options: Any) -> bool:
    arguments = bound(setting.name, session.given()[setting], partial(session.put, setting))
    return st.toggle(label, **arguments, **options)


def button(label: str, changes: Values, **options: Any) -> None:
    """A button that gives some settings new values."""
    st.button(label, on_click=session.change, args=(changes,), **options)


def buttons(
    label: str,
    setting: Setting[str],
    labels: Mapping[str, str] | None = None,
    **options: Any,
) -> str:
    """A row of buttons, one of them always pressed."""
    if labels is None:
        assert isinstance(setting, Choice)
        labels = setting.labels
    first = next(iter(labels))
    value = session.given()[setting] if session.given()[setting] in labels else first

    def store(choice: str) -> None:
        session.put(setting, choice if setting.default or choice != first else "")

    st.segmented_control(
        label,
        list(labels),
        format_func=labels.__getitem__,
        required=True,
        wrap=True,
        **bound(setting.name, value, store),
        **options,
    )
    return value


def menu[T](
    label: str,
    setting: Setting[T],
    labels: Mapping[T, str],
    store: Callable[[T], None] | None = None,
) -> T:
    value = session.given()[setting] if session.given()[setting] in labels else next(iter(labels))
    st.selectbox(
        label,
        list(labels),
        format_func=labels.__getitem__,
        filter_mode=None,
        **bound(setting.name, value, store or partial(session.put, setting)),
    )
    return value


def names(label: str, setting: Names[tuple[str, ...]]) -> tuple[str, ...]:
    """A button for each allowed name; any number can be pressed."""

    def store(pressed: list[str]) -> None:
        session.put(setting, tuple(name for name in setting.allowed if name in pressed))

    st.pills(
        label,
        setting.allowed,
        selection_mode="multi",
        format_func=plain,
        wrap=True,
        **bound(setting.name, list(session.given()[setting]), store),
    )
    return session.given()[setting]


def folded(label: str, key: str) -> DeltaGenerator | None:
    """A folded section, or None while it is closed, so that its content costs nothing."""
    section = st.expander(label, key=f"fold-{key}", on_change="rerun")
    return section if section.open else None
