"""Streamlit controls that show a setting and change it."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from .settings import AT
from .state import Choice, Flag, Names, Number, Setting
from .text import plain, short

T = TypeVar("T")


def is_new(key: str, span: object = None) -> bool:
    """Whether a control must be given its value afresh.

    On another page, or over another `span`, the same key is a new control.
    """
    state = st.session_state
    places, place = state.setdefault("control-places", {}), (state.get("page"), span)
    before, places[key] = places.get(key), place
    return before != place or key not in state


def bound(key: str, value: T, store: Callable[[T], None], span: object = None) -> dict[str, Any]:
    """The arguments that make a Streamlit control show `value` and hand changes to `store`.

    The value is pushed only when needed, so as not to disturb a control that is being moved.
    """
    if is_new(key, span) or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: store(st.session_state[key])}


def slider(label: str, setting: Number[Any], step: float = 1, **options: Any) -> Any:
    arguments = bound(setting.name, setting.get(), setting.set)
    return st.slider(label, setting.low, setting.high, step=step, **arguments, **options)


def position(label: str, value: float, low: float, high: float, step: float) -> None:
    """A slider for the x at which a prediction is read."""
    digits = f"%.{max(0, -math.floor(math.log10(step) + 1e-9))}f"
    arguments = bound(AT.name, value, AT.set, (low, high, step))
    st.slider(label, low, high, step=step, format=digits, **arguments)


def ladder(
    label: str,
    setting: Number[Any],
    rungs: Sequence[float],
    value: float | None = None,
    **options: Any,
) -> Any:
    """A slider over chosen values, for a setting that spans several powers of ten."""
    value = setting.get() if value is None else value
    # The browser knows a rung by its label, so no two may read the same.
    by_label = {short(rung): rung for rung in [*rungs, value]}
    st.select_slider(
        label,
        sorted(by_label, key=by_label.__getitem__),
        **bound(setting.name, short(value), lambda text: setting.set_within(by_label[text])),
        **options,
    )
    return value


def rungs_between(low: float, high: float, leading: Sequence[float] = (1, 2, 5)) -> list[float]:
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    rungs = (float(f"{digit}e{power}") for power in powers for digit in leading)
    return [rung for rung in rungs if low <= rung <= high]


def typed(label: str, setting: Number[Any], value: float | None = None, **options: Any) -> Any:
    """A box for an exact value. `value` is what it shows while the setting is unset."""
    value = setting.get() if value is None else value
    if isinstance(setting.low, int):
        options = {"min_value": setting.low, "max_value": setting.high} | options
    else:
        options = {"format": "%.10g"} | options
    st.number_input(label, **bound(f"typed-{setting.name}", value, setting.set_within), **options)
    return value


def toggle(label: str, setting: Flag, **options: Any) -> bool:
    return st.toggle(label, **bound(setting.name, setting.get(), setting.set), **options)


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
    value = setting.get() if setting.get() in labels else first

    def store(choice: str) -> None:
        setting.set(choice if setting.default or choice != first else "")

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


def menu(
    label: str,
    setting: Setting[T],
    labels: Mapping[T, str],
    store: Callable[[T], None] | None = None,
) -> T:
    value = setting.get() if setting.get() in labels else next(iter(labels))
    st.selectbox(
        label,
        list(labels),
        format_func=labels.__getitem__,
        filter_mode=None,
        **bound(setting.name, value, store or setting.set),
    )
    return value


def names(label: str, setting: Names[tuple[str, ...]]) -> tuple[str, ...]:
    """A button for each allowed name; any number can be pressed."""

    def store(pressed: list[str]) -> None:
        setting.set(tuple(name for name in setting.allowed if name in pressed))

    st.pills(
        label,
        setting.allowed,
        selection_mode="multi",
        format_func=plain,
        wrap=True,
        **bound(setting.name, list(setting.get()), store),
    )
    return setting.get()


def folded(label: str, key: str) -> DeltaGenerator | None:
    """A folded section, or None while it is closed, so that its content costs nothing."""
    section = st.expander(label, key=f"fold-{key}", on_change="rerun")
    return section if section.open else None
