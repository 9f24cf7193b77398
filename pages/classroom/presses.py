"""What a host can ask for, and the screen that each request leads to."""

import asyncio
import time
from dataclasses import replace
from typing import Literal
from urllib.parse import parse_qsl, urlencode, urlsplit

from pydantic import Field

from data.classes import limits
from data.classes.limits import ClassError
from data.classes.screen import Screen
from pages.learn.schema import MOST_FRAMES, Label
from pages.lessons import LESSONS
from pages.pictures import link, settings

from . import material
from .material import Extra, Round, Sent
from .room import Room


class Press(Sent):
    """`version` is that of the screen on which it was made. The other fields go with one `do`."""

    version: int
    do: Literal[
        "next", "undo", "move", "play", "go", "reveal", "ask", "round",
        "follow", "paused", "free", "away", "homework", "ended",
    ]  # fmt: skip
    position: int = Field(0, ge=0, le=MOST_FRAMES)
    step: Label = ""
    extra: Extra | None = None
    view: str = Field("", max_length=2000)
    due: float = 0


async def press(room: Room, sent: Press) -> None:
    """Does nothing if the class has moved on since the press was made."""
    if sent.version != room.record.version:
        return
    texts = {}
    if sent.do in ("ask", "round"):
        extra = sent.extra or Round.fresh()
        name, texts[name] = material.stored(extra, sent.version + 1)
        await asyncio.to_thread(room.material.made(name, extra).compiled)
        screen = room.screen.aside(name, room.material.plan, once=isinstance(extra, Round))
    else:
        screen = _after(room, sent)
        if item := room.material.items.get(screen.step):
            # A step that cannot be drawn is refused before it is stored.
            await asyncio.to_thread(item.compiled)
    await room.press(sent.version, None if sent.do == "undo" else screen, texts)


def _after(room: Room, sent: Press) -> Screen:
    screen, plan = room.screen, room.material.plan
    match sent.do:
        case "next":
            return screen.next(plan)
        case "move":
            return replace(screen, position=sent.position)
        case "play":
            return replace(screen, playing=True)
        case "go" if sent.step in plan:
            return screen.on_step(sent.step, plan)
        case "reveal" if screen.phase:
            return screen.in_phase("settled")
        case "away":
            return screen.in_mode("away", view=lesson_link(sent.view))
        case "homework":
            if not 0 < sent.due - time.time() <= limits.LONGEST_HOMEWORK:
                days = limits.LONGEST_HOMEWORK // limits.DAY
                raise ClassError(f"Homework must close within the next {days} days.")
            return screen.in_mode("homework", due=sent.due)
        case "follow" | "paused" | "free" | "ended":
            return screen.in_mode(sent.do)
    return screen


def lesson_link(address: str) -> str:
    """A lesson's path and settings, from any link to it. Phones can be sent nowhere else."""
    parts = urlsplit(address)
    lesson = next((each for each in LESSONS if each.path == parts.path.rpartition("/")[2]), None)
    if lesson is None:
        raise ClassError("That is not a link to a lesson. Copy one from “Share this view”.")
    values, _ = link.read(dict(parse_qsl(parts.query)), lesson.settings)
    if values.get(settings.DATA) == "upload":
        raise ClassError(
            "Your table does not travel with a link. Put it in a lecture file instead."
        )
    shared = {key: value for key, value in values.items() if key is not settings.PRESENT}
    return f"{lesson.path}?{urlencode(link.write(shared))}"
