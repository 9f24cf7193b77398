"""One class, as one process sees it. All of it can be read from the store again at any moment."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from data.classes.batches import Batches
from data.classes.limits import ClassError, NoSuchClassError
from data.classes.screen import Screen, Vote
from data.classes.store import Answer, Class, Store, Student
from pages.learn.compiling import Compiled
from pages.learn.marking import mark
from pages.learn.schema import StepError

from . import lines
from .material import Item, Material
from .streams import Channel, message

# Students' own numbers and lecturers' files wait here, and never ahead of a host's press.
_BACKGROUND = ThreadPoolExecutor(1, "classes")


async def in_background[T](work: Callable[..., T], *arguments: Any) -> T:
    return await asyncio.get_running_loop().run_in_executor(_BACKGROUND, work, *arguments)


def variant_for(vote: Vote, seat: int) -> int:
    """The hall shares its numbers. Working ahead does not spoil them, and homework is one's own."""
    return {"own": 1, "homework": 2 + seat}.get(vote, 0)


class Room:
    def __init__(self, store: Store, code: str) -> None:
        self.store, self.code = store, code
        self.material = Material()
        self.record: Class
        self.shown: Compiled | None = None
        self.phones, self.hosts = Channel(), Channel()
        self.read_at = -float("inf")
        self.seats: dict[str, int] = {}
        self._changing = asyncio.Lock()
        self._joins = Batches[str, Student | None](
            lambda tokens: asyncio.to_thread(store.join, code, tokens)
        )
        self._answers = Batches[Answer, Answer | None](
            lambda answers: asyncio.to_thread(store.keep, code, answers)
        )

    @property
    def screen(self) -> Screen:
        return self.record.screen

    @property
    def item(self) -> Item | None:
        return self.material.items.get(self.screen.step)

    async def refresh(self, unless_within: float = 0) -> None:
        """Catch up with the store. Many who ask at once share one reading."""
        since = time.monotonic() - unless_within
        if self.read_at > since:
            return
        async with self._changing:
            if self.read_at <= since:
                started = time.monotonic()
                try:
                    await self._adopt(await asyncio.to_thread(self.store.find, self.code))
                except NoSuchClassError as gone:
                    for channel in (self.phones, self.hosts):
                        channel.publish(screen=message("gone", str(gone)))
                    raise
                self.read_at = started

    async def press(self, version: int, screen: Screen | None, texts: dict[str, str]) -> None:
        async with self._changing:
            now = await asyncio.to_thread(self.store.press, self.code, version, screen, texts)
            await self._adopt(now)

    async def _adopt(self, record: Class) -> None:
        if self.phones.latest and record.version == self.record.version:
            return
        shown, told = await asyncio.to_thread(self._prepare, record)
        news = {}
        if shown is not self.shown or not self.phones.latest:
            # Its link to the lesson would show the answer.
            news["step"] = message("step", shown and shown.asked | {"explore": None})
        if record.screen.step not in self.material.items:  # An upgrade may have taken it away.
            record = record._replace(screen=replace(record.screen, step="", phase=""))
        self.record, self.shown = record, shown
        self.phones.publish(**news, screen=message("screen", told))
        self._draw_ahead()

    def _prepare(self, record: Class) -> tuple[Compiled | None, dict[str, Any]]:
        """The step, and what the phones are told. The key goes out only with the reveal."""
        screen, material = record.screen, self.material
        if screen.step not in material.items:
            material.add(self.store.texts(self.code, but=list(material.texts)))
        item = material.items.get(screen.step)
        shown = item.compiled() if item else None
        told = screen.packed() | {"version": record.version, "title": record.title, "resume": None}
        if screen.pace != "hall":
            told["steps"] = self.outline(list(material.plan or material.items))
        elif item and shown and shown.key and item.marked and screen.phase == "settled":
            told |= {"key": shown.key, "truth": item.truth}
            if shown.key["kind"] == "line":
                told["ranks"] = lines.ranks(shown, self.store.answers(self.code, screen.step))
        return shown, told

    def _draw_ahead(self) -> None:
        """So that the next press need not wait for its step to be drawn."""
        following = replace(self.screen, phase="", mode="follow").next(self.material.plan)
        if item := self.material.items.get(following.step):
            # Later, since it would slow the broadcast that has just begun.
            asyncio.get_running_loop().call_later(0.3, _BACKGROUND.submit, item.compiled)

    def outline(self, ids: Sequence[str]) -> list[dict[str, Any]]:
        items = (self.material.items[id] for id in ids)
        return [
            {"id": i.step.id, "title": i.step.title, "chapter": i.chapter, "asks": i.step.asks}
            for i in items
        ]

    async def count(self) -> None:
        record = self.record
        counts = await asyncio.to_thread(self.store.counts, self.code, record.screen)
        self.hosts.publish(screen=message("counts", counts | {"version": record.version}))

    async def join(self, token: str) -> Student:
        student = await self._joins.put(token)
        if student is None:
            raise ClassError("This class is full.", 403)
        self.seats[token] = student.seat
        return student

    async def seat(self, token: str) -> int:
        return self.seats[token] if token in self.seats else (await self.join(token)).seat

    async def compiled(self, step: str, variant: int) -> Compiled:
        if self.shown and (step, variant) == (self.screen.step, 0):
            return self.shown
        item = self.material.item(step)
        with suppress(StepError):  # A lecturer's question may have no fair numbers but its own.
            return await in_background(item.compiled, variant)
        return await in_background(item.compiled)

    async def answer(self, sent: Answer) -> Answer | None:
        """Mark and store it. Returns the answer that counts for this student and vote, if any."""
        if sent.step not in self.material.items:  # Another process may have just been given it.
            await self.refresh()
        self.material.item(sent.step)
        if sent.vote == "lost":
            return await self._answers.put(
                sent._replace(value=bool(sent.value) and self.screen.pace)
            )
        step = await self.compiled(sent.step, variant_for(sent.vote, sent.seat))
        if step.key is None:
            raise ClassError("This step asks no question.")
        right, mistake, _ = mark(step.key, sent.value)
        if step.key["kind"] != "choice":  # JSON's whole numbers can be too long for numpy.
            sent = sent._replace(value=np.array(sent.value, dtype=float).tolist())
        if step.key["kind"] == "line":
            lines.check_reach(step, sent.value)
        return await self._answers.put(sent._replace(correct=right, mistake=mistake))
