"""What a phone asks of the server."""

import time
from typing import Any

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from data.classes import limits
from data.classes.limits import ClassError, Rate
from data.classes.screen import Vote
from data.classes.store import Answer
from pages.learn.schema import Label
from pages.learn.screens import Json

from . import web
from .material import Sent
from .room import Room, variant_for

MOST_BYTES = 1_000
REQUESTS = Rate(60, 5, "requests from this browser")
NEWCOMERS = Rate(2 * limits.MOST_STUDENTS, 20, "new students from your network")


class SentAnswer(Sent):
    step: Label
    vote: Vote
    value: Any
    sent: int = Field(0, ge=0, lt=2**53)


async def _student(request: Request) -> tuple[Room, str]:
    token = web.browser(request)
    REQUESTS.take(token)
    room = await web.room(request)
    if token not in room.seats:
        NEWCOMERS.take((room.code, web.address(request)))
    return room, token


def _told(answer: Answer) -> Json:
    """Whether it is right is told only where the student is marked at once."""
    told = {"step": answer.step, "vote": answer.vote, "value": answer.value, "sent": answer.sent}
    return told | ({"right": answer.correct} if answer.vote in ("own", "homework") else {})


async def join(request: Request) -> Json:
    room, token = await _student(request)
    seat, answers = await room.join(token)
    return {"code": room.code, "seat": seat, "answers": [_told(each) for each in answers]}


async def events(request: Request) -> Response:
    room = await web.room(request)
    if len(room.phones.listeners) >= 2 * limits.MOST_STUDENTS:
        raise ClassError("This class is full.", 403)
    return room.phones.response(request)


async def _key(room: Room, answer: Answer | None) -> Json | None:
    """For a student at their own pace, the key comes once their answer is stored for good."""
    if not (
        answer and answer.vote in ("own", "homework") and room.material.item(answer.step).marked
    ):
        return None
    return (await room.compiled(answer.step, variant_for(answer.vote, answer.seat))).key


async def answer(request: Request) -> Json:
    """Replies only once the store has it. `counted` is what counts, which may be an earlier one."""
    room, token = await _student(request)
    sent = await web.body(request, SentAnswer, MOST_BYTES)
    seat = await room.seat(token)
    kept = await room.answer(Answer(sent.step, sent.vote, seat, sent.value, sent=sent.sent))
    return {"counted": kept and _told(kept), "key": await _key(room, kept)}


async def step(request: Request) -> Json:
    """Any step of the lecture, while the students go at their own pace."""
    room, token = await _student(request)
    await room.refresh()
    id, vote = request.path_params["step"], room.screen.pace
    if vote == "hall" or not room.screen.takes(id, vote, time.time()):
        raise ClassError("The class is not open for work at your own pace.", 409)
    seat, answers = await room.join(token)
    earlier = next((each for each in answers if (each.step, each.vote) == (id, vote)), None)
    asked = (await room.compiled(id, variant_for(vote, seat))).asked
    return {"asked": asked | {"explore": None}, "key": await _key(room, earlier)}


ROUTES = [
    web.route("POST", "/{code}/answers", answer),
    web.route("POST", "/{code}/join", join),
    web.route("GET", "/{code}/events", events),
    web.route("GET", "/{code}/steps/{step}", step),
]
