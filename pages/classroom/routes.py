"""All that the web server does for classes: the two light pages, and the API behind them."""

import asyncio
import gzip
from functools import cache

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Match, Route
from starlette.types import Scope

from pages.learn import bundle

from . import host_api, student_api
from .editor import api as editor_api


@cache
def _page(entry: str, title: str) -> tuple[bytes, bytes]:
    page = bundle.page(f"classroom/js/{entry}", {}, f"{title} · Regression Lab").encode()
    return page, gzip.compress(page)


class LightPage(Route):
    """A page that needs no Streamlit session. With a `setting`, only links with it lead here."""

    def __init__(self, path: str, entry: str, title: str, setting: str = "") -> None:
        self.entry, self.title, self.setting = entry, title, setting
        self._building = asyncio.Lock()
        super().__init__(f"/{{base:path}}{path}", self.answer)

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        match, found = super().matches(scope)
        if match is Match.NONE or found["path_params"]["base"][-1:] not in ("", "/"):
            return Match.NONE, {}
        wanted = not self.setting or QueryParams(scope["query_string"]).get(self.setting)
        return (match, found) if wanted else (Match.NONE, {})

    async def answer(self, request: Request) -> Response:
        async with self._building:  # A hall that arrives at once must not build it 300 times.
            plain, zipped = await asyncio.to_thread(_page, self.entry, self.title)
        headers = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            return HTMLResponse(zipped, headers=headers | {"Content-Encoding": "gzip"})
        return HTMLResponse(plain, headers=headers)


ROUTES = [
    *student_api.ROUTES,
    *host_api.ROUTES,
    *editor_api.ROUTES,
    LightPage("join", "phone.js", "Join a class"),
    LightPage("class", "phone.js", "Join a class", setting="round"),
    LightPage("class", "host.js", "Teach a class", setting="host"),
]
