"""Carries the student's work between the session and the browser. `js/keeper.js` is the other half.

A run sends the work only if it has changed. The browser hands it back once, to a new session, and
by HTTP: as a component's value it would travel again with every later click.
"""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakValueDictionary

from pydantic import BaseModel, Field, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from . import internals, navigation, session, work
from .budget import TABLES, Full
from .mount import mount
from .sealing import Seal
from .work import Home, Work

LARGEST_FILE = 25 * 2**20
MOST_FILES = 2
LARGEST_JSON = 10 * 2**20

_by_ticket: WeakValueDictionary[str, Work] = WeakValueDictionary()


class Stored(BaseModel):
    """What a browser holds, but for the files' contents."""

    tab: Home
    files: dict[str, Seal] = Field(max_length=MOST_FILES)


@contextmanager
def keeping() -> Iterator[None]:
    """Goes round a page's run. Work is saved even if the page fails."""
    mine = work.current()
    _take_in(mine)
    try:
        yield
    except Exception:
        _send_out(mine)
        raise
    _send_out(mine)


def _take_in(mine: Work) -> None:
    if mine.posted is not None and not mine.arrived:
        _overlay(mine.tab, mine.posted)
        mine.arrived, mine.erasing, mine.posted, mine.sent = True, False, None, None


def _overlay(home: Home, stored: Home) -> None:
    """What is stored wins, since until it came a page could only fill in blanks."""
    for key, value in stored.items():
        if isinstance(value, dict) and isinstance(home.get(key), dict):
            _overlay(home[key], value)
        else:
            home[key] = value


def _send_out(mine: Work) -> None:
    if TABLES.held_by(mine) and not mine.awaited and (session.given().table or not mine.files):
        TABLES.claim(mine, 0)  # The table that was read from the file now counts for it.
    _by_ticket[mine.ticket] = mine
    state = json.dumps({"tab": mine.tab, "files": _seals(mine)})
    changed = state != mine.sent
    mine.sent, mine.revision = state, mine.revision + changed
    data = {
        "ticket": mine.ticket,
        "arrived": mine.arrived,
        "wanted": mine.wanted,
        "erasing": mine.erasing,
        "revision": mine.revision,
        "state": state if changed else None,
        "atRest": internals.SELECTORS["atRest"],
    }
    mount("shell/js/keeper.js", data, key="keeper", on_change=_hear)


def _hear(change: dict[str, Any]) -> None:
    navigation.repeat_problems()
    if change.get("again"):
        work.current().sent = None


def _seals(mine: Work) -> dict[str, Seal]:
    with mine.lock:
        for name in mine.sealed.keys() - mine.files.keys():
            del mine.sealed[name]
        for name, content in mine.files.items():
            seal, before = mine.sealed.get(name, (None, None))
            mine.sealed[name] = (seal if seal and before == content else Seal.new(), content)
            mine.awaited.pop(name, None)
        return mine.awaited | {name: seal for name, (seal, _) in mine.sealed.items()}


async def _answer(request: Request) -> Response:
    mine = _by_ticket.get(request.path_params["ticket"])
    if mine is None:
        return Response("This session has ended.", 404)
    try:
        if request.method == "POST":
            return await _receive_state(mine, request)
        if request.method == "PUT":
            return await _receive_file(mine, request)
    except ValidationError, ClientDisconnect, OverflowError:
        return Response("This is not stored work, or there is too much of it.", 400)
    except Full:
        return Response("There is no room for it just now.", 507)
    for seal, content in list(mine.sealed.values()):
        if seal.id == request.query_params.get("file"):
            return StreamingResponse(
                seal.apply(content),
                headers={"Cache-Control": "no-store", "Content-Encoding": "identity"},
                media_type="application/octet-stream",
            )
    return Response("There is no such file.", 404)


async def _body(request: Request, most: int) -> bytearray:
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > most:
            raise OverflowError
    return body


async def _receive_state(mine: Work, request: Request) -> Response:
    stored = Stored.model_validate_json(await _body(request, LARGEST_JSON))
    with mine.lock:
        if not mine.arrived and mine.posted is None:
            mine.awaited, mine.posted = stored.files, stored.tab
    return Response(status_code=204)


async def _receive_file(mine: Work, request: Request) -> Response:
    for name, seal in list(mine.awaited.items()):
        if seal.id == request.query_params.get("file"):
            size = min(int(request.headers.get("content-length", LARGEST_FILE)), LARGEST_FILE)
            await asyncio.to_thread(TABLES.claim, mine, 3 * size)
            sealed = await _body(request, size)
            content = await asyncio.to_thread(b"".join, seal.apply(sealed))
            TABLES.claim(mine, size)
            with mine.lock:
                if name in mine.awaited:
                    mine.files[name], mine.sealed[name] = content, (seal, content)
                    del mine.awaited[name]
    return Response(status_code=204)


# Streamlit does not put its base path before an app's own routes, so this one takes any.
ROUTE = Route("/{base:path}api/work/{ticket}", _answer, methods=["GET", "POST", "PUT"])
