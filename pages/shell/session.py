"""This student's settings and data, and the ways in which a page changes them."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import streamlit as st

import core
from core import Vector
from data.dataset import Dataset
from pages.pictures import edits, link, scene, settings
from pages.pictures.given import WHICH_DATA, Given
from pages.pictures.lesson import Lesson
from pages.pictures.link import Setting, Values
from pages.pictures.markup import plain

from . import work


def values() -> Values:
    """The settings that differ from their defaults."""
    chosen: Values = st.session_state.get("settings", {})
    return chosen


def given() -> Given:
    return Given(values(), st.session_state.get("upload"), work.for_tab())


def lesson() -> Lesson:
    """The page that is open."""
    opened: Lesson = st.session_state["lesson"]
    return opened


def change(changes: Values) -> None:
    st.session_state["settings"] = link.changed(values(), changes)


def put(setting: Setting[Any], value: Any) -> None:
    change({setting: value})


def clear(*unwanted: Setting[Any]) -> None:
    change({each: each.default for each in unwanted})


def complain(*sentences: str) -> None:
    """Have the next run open with these, in Markdown."""
    st.session_state.setdefault("problems", {}).update(dict.fromkeys(sentences))


def presses() -> list[str]:
    """The frame's buttons that have been pressed, and that app.py has yet to act on."""
    pressed: list[str] = st.session_state.setdefault("pressed", [])
    return pressed


def press(button: str) -> None:
    presses().append(button)


def receive(sent: Mapping[str, Any]) -> None:
    """Take what a picture or a slider sends: settings by name, and `points`."""
    for setting in lesson().settings:
        if setting.name in sent:
            value = sent[setting.name]
            text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
            try:
                put(setting, setting.default if value is None else setting.parse(text))
            except ValueError:
                continue  # A gesture past a limit changes nothing.
    match sent.get("points"):
        case {"x": list(x), "y": list(y)} if 2 <= len(x) == len(y) <= scene.MOST_SENT:
            if all(isinstance(each, int | float) and abs(each) < link.HUGE for each in x + y):
                set_points(np.array(x, dtype=np.float64), np.array(y, dtype=np.float64))


def set_points(x: Vector, y: Vector) -> None:
    now = given()
    work.for_tab()["edits"] = {now.data_name: edits.between(now.original, x, y)}


def restore_points() -> None:
    work.for_tab().pop("edits", None)


def forget_units() -> None:
    """Drop what was measured in the last data set's units."""
    restore_points()
    work.for_tab().pop("pinned", None)
    clear(*(each for each in values() if each.in_units))


def use_simulated() -> None:
    forget_units()
    clear(*WHICH_DATA)
    st.session_state.pop("upload", None)


def hold_upload(table: Dataset) -> None:
    """Give a new session the table that the student already had, and change nothing else."""
    st.session_state["upload"] = table


def use_upload(table: Dataset) -> None:
    use_simulated()
    hold_upload(table)
    put(settings.DATA, "upload")


def use_bundled(name: str, target: str, features: tuple[str, ...]) -> None:
    use_simulated()
    change({settings.DATA: name, settings.TARGET: target, settings.FEATURES: features})


def lacks_table() -> bool:
    return given()[settings.DATA] == "upload" and given().table is None


def check_data() -> None:
    """If the settings name data that cannot be had, go back to simulated data and say why."""
    try:
        _ = given().whole
    except core.InputError as problem:
        use_simulated()
        complain(plain(f"{problem} Simulated data is shown instead."))
