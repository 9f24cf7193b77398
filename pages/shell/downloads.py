"""CSV downloads, made only when someone asks for one."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from pages.pictures.given import Given
from pages.pictures.lesson import Lesson


def csv_button(label: str, file_name: str, columns: Callable[[], Mapping[str, Any]]) -> None:
    """`columns` runs outside the page's run, so it must not read settings or the session."""

    def write() -> bytes:
        import pandas as pd

        from data.export import to_csv

        return to_csv(pd.DataFrame(dict(columns())))

    st.download_button(label, write, file_name, "text/csv", on_click="ignore")


def notebook_button(lesson: Lesson, given: Given) -> None:
    """Offer the notebook of the lesson's `notebook.py`, if it has one."""
