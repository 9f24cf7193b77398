"""CSV downloads, made only when someone asks for one."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st


def csv_button(label: str, file_name: str, columns: Callable[[], Mapping[str, Any]]) -> None:
    """`columns` runs outside the page's run, so it must not read settings or the session."""

    def write() -> bytes:
        import pandas as pd

        from data.export import to_csv

        return to_csv(pd.DataFrame(dict(columns())))

    st.download_button(label, write, file_name, "text/csv", on_click="ignore")
