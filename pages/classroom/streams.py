"""Server-sent events for a whole hall. A message is encoded and compressed once, for everyone."""

import asyncio
import zlib
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.requests import Request

from pages.learn.compiling import dumps

GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"


class Message(NamedTuple):
    plain: bytes
    deflated: bytes


def message(event: str, data: Any) -> Message:
    plain = ServerSentEvent(dumps(data), event=event, sep="\n").encode()
    # Flushed blocks that refer to nothing before them can follow each other in any gzip stream.
    packer = zlib.compressobj(wbits=-15)
    return Message(plain, packer.compress(plain) + packer.flush(zlib.Z_SYNC_FLUSH))


# Unlike a comment, this reaches a page's script, which takes silence for a dead connection.
PULSE = message("pulse", 0)


class Channel:
    """Holds the latest message of each name. A listener gets those that it has not had.

    There is no queue: a latecomer, or a phone that was slow or asleep, skips to the present.
    """

    def __init__(self) -> None:
        self.latest: dict[str, Message] = {}
        self.listeners: set[asyncio.Event] = set()

    def publish(self, **messages: Message) -> None:
        if changed := {name: new for name, new in messages.items() if new != self.latest.get(name)}:
            self.latest |= changed
            self.wake()

    def wake(self) -> None:
        """A listener that has nothing new to hear gets a pulse."""
        for each in self.listeners:
            each.set()

    def response(self, request: Request) -> EventSourceResponse:
        zipped = "gzip" in request.headers.get("accept-encoding", "")
        headers = {"Content-Encoding": "gzip"} if zipped else {}
        return EventSourceResponse(self._listen(zipped), headers=headers, ping=0)

    async def _listen(self, zipped: bool) -> AsyncIterator[bytes]:
        woken, start = asyncio.Event(), GZIP_HEADER if zipped else b""
        had: dict[str, Message] = {}
        self.listeners.add(woken)
        try:
            while True:
                news = [new for name, new in self.latest.items() if new is not had.get(name)]
                had = dict(self.latest)
                woken.clear()
                yield start + b"".join(each[zipped] for each in news or [PULSE])
                start = b""
                await woken.wait()
        finally:
            self.listeners.discard(woken)
