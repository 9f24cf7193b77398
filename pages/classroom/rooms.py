"""The classes that this process serves, kept in step with what other processes do to the store."""

import asyncio
import itertools
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from data.classes import schema
from data.classes.limits import NoSuchClassError
from data.classes.store import Store

from .room import Room

# Seconds. One look at the store serves all the phones of all the process's classes.
LOOK = 0.1
COUNT = 0.3
PULSE = 10
IDLE = 600
EXPIRE = 3600

_log = logging.getLogger(__name__)


class Rooms:
    def __init__(self) -> None:
        self._store: Store | None = None
        self._rooms: dict[str, Room] = {}
        self._opening = asyncio.Lock()

    async def store(self) -> Store:
        """Opened on first use, so that nobody who only reads the lessons gets a file."""
        if self._store is None:
            async with self._opening:
                self._store = self._store or await asyncio.to_thread(Store, schema.chosen())
        return self._store

    def knows(self, code: str) -> bool:
        return code in self._rooms

    async def room(self, code: str, unless_within: float = 10 * LOOK) -> Room:
        store = await self.store()
        room = self._rooms.get(code) or self._rooms.setdefault(code, Room(store, code))
        try:
            await room.refresh(unless_within)
        except NoSuchClassError:
            self._rooms.pop(code, None)
            raise
        return room

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        watching = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watching.cancel()

    async def _watch(self) -> None:
        failing = False
        for tick in itertools.count():
            try:
                await self._look(tick)
                failing = False
            except Exception:
                if not failing:
                    _log.exception("The class store cannot be read. Trying again.")
                failing = True
            await asyncio.sleep(LOOK)

    async def _look(self, tick: int) -> None:
        def every(seconds: float) -> bool:
            return tick % round(seconds / LOOK) == 0

        heard = {}
        for code, room in list(self._rooms.items()):
            if room.phones.listeners or room.hosts.listeners:
                heard[code] = room
            elif room.read_at < time.monotonic() - IDLE and room.phones.latest:
                del self._rooms[code]
        if every(PULSE):
            for room in heard.values():
                room.phones.wake()
                room.hosts.wake()
        if every(EXPIRE) and ("://" in schema.chosen() or Path(schema.chosen()).exists()):
            await asyncio.to_thread((await self.store()).expire)
        if not heard:
            return
        versions = await asyncio.to_thread((await self.store()).versions, list(heard))
        for code, room in heard.items():
            with suppress(ValueError):  # One class, deleted or broken, must not stop the others.
                if versions.get(code) != room.record.version:
                    await self.room(code, unless_within=0)
                if room.hosts.listeners and every(COUNT):
                    await room.count()


ROOMS = Rooms()
