"""Files to take away, made only when someone asks for one.

A press is a run of the page, so the file holds what was typed just before it. The file then waits
in that student's session: Streamlit's own deferred downloads belong to none, and are deleted by
the end of other students' runs.
"""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
lazy import pandas as pd

lazy from data.export import to_csv

from . import heavy, session
from .mount import mount


@dataclass
class _File:
    content: bytes | str


_waiting: WeakValueDictionary[str, _File] = WeakValueDictionary()


def button(label: str, file_name: str, write: Callable[[], bytes | str]) -> None:
    key, state = f"download-{label}", st.session_state
    if state.get("download-asked") == key:
        with heavy.working(session.given().table):
            made = _File(write())
        ticket = secrets.token_urlsafe()
        state["download"], _waiting[ticket] = (ticket, made), made
        del state["download-asked"]
    data = {"label": label, "name": file_name, "ticket": state.get("download", [None])[0]}
    mount(
        "shell/js/download.js",
        data,
        key=key,
        on_change=lambda _: state.update({"download-asked": key}),
    )


def csv_button(label: str, file_name: str, columns: Callable[[], Mapping[str, Any]]) -> None:
    def write() -> bytes:
        return to_csv(pd.DataFrame(dict(columns())))

    button(label, file_name, write)


async def _hand_over(request: Request) -> Response:
    made = _waiting.pop(request.path_params["ticket"], None)
    if made is None:
        return Response("This download is over.", 404)
    content, made.content = made.content, b""
    return Response(
        content, headers={"Cache-Control": "no-store"}, media_type="application/octet-stream"
    )


ROUTE = Route("/{base:path}api/downloads/{ticket}", _hand_over)
