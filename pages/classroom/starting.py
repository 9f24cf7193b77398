"""The buttons that start a class. The browser asks for it, since it holds the host's token."""

import streamlit as st

from data.dataset import Dataset
from data.text import clipped
from pages.pictures import scene
from pages.shell.mount import mount

from .material import Round


def class_button(lecture: str | None, name: str, key: str = "start-class") -> None:
    """“Start a class” on a lecture file's text. A mistake in it is reported under its `name`."""
    body = None if lecture is None else {"lecture": lecture, "name": clipped(name, 80)}
    mount("classroom/js/start.js", {"label": "Start a class", "body": body}, key=key)


def round_button(data: Dataset | None) -> None:
    """“Start a round” on a data set with one feature, or on fresh points."""
    body: dict[str, object] | None = {"round": None}
    if data and not data.fit.unique:
        st.warning("Every point of this data has the same x, so no line is best.")
        body = None
    elif data:
        rows = data.sample(scene.SAMPLE)
        names = clipped(data.features[0].label, 80), clipped(data.target.label, 80)
        points = Round.model_construct(
            x=data.x[rows].tolist(), y=data.y[rows].tolist(), names=names
        )
        body = {"round": points.model_dump()}
    mount("classroom/js/start.js", {"label": "Start a round", "body": body}, key="start-round")
