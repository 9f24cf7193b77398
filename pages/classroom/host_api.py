"""What the host's browser asks of the server. Only the browser that started a class may."""

import asyncio
import os
from functools import lru_cache
from typing import Any

import segno
from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from data.classes.limits import ClassError, Rate
from data.classes.screen import Screen
from pages.learn.reading import MOST_BYTES
from pages.learn.schema import Label
from pages.learn.screens import Json
from pages.lessons import LESSONS
from pages.shell import sharing

from . import material, presses, report, web
from .material import Material, Round, Sent
from .room import Room, in_background
from .rooms import ROOMS
from .spread import spread

# A lecture file may double in length as JSON.
MOST_SENT = 2 * MOST_BYTES
STARTS = Rate(1_000, 0.1, "new classes from your network")
PRESSES = Rate(200, 20, "presses")


class Start(Sent):
    """A lecture file's text and name. Or else a round: on these points, or on fresh ones."""

    lecture: str | None = Field(None, max_length=MOST_BYTES)
    name: Label = "The lecture file"
    round: Round | None = None


async def start(request: Request) -> Json:
    host = web.browser(request)
    STARTS.take(web.address(request))
    sent, made = await web.body(request, Start, MOST_SENT), Material()
    if sent.lecture is None:
        name, text = material.stored(sent.round or Round.fresh(), 0)
        screen, texts = Screen().aside(name, {}, once=True), {name: text}
    else:
        screen, texts = Screen(), {material.LECTURE: sent.lecture}
    await in_background(made.add, texts, sent.name)
    await in_background(made.check)
    store = await ROOMS.store()
    return {"code": await asyncio.to_thread(store.start, host, made.title, screen, texts)}


def _root(request: Request) -> str:
    """The address that the server announced, or else the one that this browser uses."""
    here = f"{request.url.scheme}://{request.url.netloc}/{request.path_params['base']}"
    return (os.environ.get(sharing.PUBLIC_URL) or here).rstrip("/")


async def hosted(request: Request) -> list[Json]:
    store = await ROOMS.store()
    return [
        each._asdict() | {"host": None, "screen": each.screen.packed()}
        for each in await asyncio.to_thread(store.hosted_by, web.browser(request))
    ]


async def _own(request: Request) -> Room:
    host = web.browser(request)
    PRESSES.take(host)
    room = await web.room(request, unless_within=0)
    if room.record.host != host:
        raise ClassError("Only the browser that started this class can steer it.", 403)
    return room


@lru_cache(maxsize=64)
def _qr_code(link: str) -> str | None:
    if sharing.is_local(link):
        return None
    return str(segno.make(link, micro=False).svg_data_uri(omitsize=True, light="#fff", border=3))


def _state(room: Room, root: str) -> Json:
    record, plan = room.record, room.material.plan
    screen, link = record.screen, f"{root}/join?code={room.code}"
    item = room.material.items.get(screen.step)
    shown, settled, votes = item and item.compiled(), screen.phase == "settled", None
    if item and shown and screen.phase not in ("", "first"):
        votes = spread(shown, room.store.answers(room.code, screen.step), screen, item.marked)
    return {
        **{"title": record.title, "version": record.version, "expires": record.expires},
        **{"code": room.code, "link": link, "qr": _qr_code(link)},
        "screen": screen.packed(),
        "asked": shown and shown.asked,
        "key": shown.key if item and shown and item.marked and settled else None,
        "truth": item.truth if item and settled else "",
        "spread": votes,
        "steps": room.outline(list(plan)),
        "last": screen.next(plan) == screen,
        "counts": room.store.counts(room.code, screen),
        "lessons": [
            [lesson.title, view.label, f"{lesson.path}?view={name}"]
            for lesson in LESSONS
            for name, view in lesson.listed.items()
        ],
    }


async def state(request: Request) -> Json:
    return await asyncio.to_thread(_state, await _own(request), _root(request))


async def press(request: Request) -> Json:
    room = await _own(request)
    await presses.press(room, await web.body(request, presses.Press, MOST_SENT))
    return await asyncio.to_thread(_state, room, _root(request))


async def counts(request: Request) -> Response:
    """No more than the projector shows, since an event stream can carry no token."""
    return (await web.room(request)).hosts.response(request)


async def reported(request: Request) -> Any:
    room, form = await _own(request), request.path_params["form"]

    def write() -> Any:
        room.material.add(room.store.texts(room.code, but=list(room.material.texts)))
        if form == "lines.csv" and room.item and room.item.step.asks == "line":
            return report.lines_csv(room.item, room.store.answers(room.code, room.screen.step))
        if form not in FORMS:
            raise ClassError("There is no such report.", 404)
        return FORMS[form](room.material, room.store.answers(room.code))

    written = await asyncio.to_thread(write)
    if isinstance(written, bytes):
        return Response(written, media_type="text/csv", headers={"Cache-Control": "no-store"})
    return written


async def delete(request: Request) -> Json:
    room = await _own(request)
    await asyncio.to_thread(room.store.delete, room.code)
    return {}


FORMS = {
    "summary": report.summary,
    "summary.csv": report.summary_csv,
    "answers.csv": report.answers_csv,
}
ROUTES = [
    web.route("POST", "", start),
    web.route("GET", "", hosted),
    web.route("GET", "/{code}", state),
    web.route("DELETE", "/{code}", delete),
    web.route("POST", "/{code}/presses", press),
    web.route("GET", "/{code}/counts", counts),
    web.route("GET", "/{code}/report/{form}", reported),
]
