"""Large uploads come in a few at a time, since each is in memory before the budget sees it."""

import asyncio

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from .budget import SMALL

AT_ONCE = 4
PATIENCE = 30  # Seconds, after which a slow phone no longer holds up the next.


class FewAtOnce:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._places = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        length = Headers(scope=scope).get("content-length", "") if scope["type"] == "http" else ""
        if not (length.isdecimal() and int(length) > SMALL):
            return await self.app(scope, receive, send)
        async with self._places:
            upload = asyncio.ensure_future(self.app(scope, receive, send))
            await asyncio.wait([upload], timeout=PATIENCE)
        await upload
