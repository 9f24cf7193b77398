"""What the web server does besides running pages: static files, and work in the background."""

import asyncio
import gc
import gzip
import importlib
import re
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import get_option

from data import samples
from pages.pictures import assets

from . import internals, open_files, uploads

SECONDS_BETWEEN_COLLECTIONS = 30
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
STATIC_PATH = re.compile(r"/(?:(static/(?:js|css)/[\w.-]+)|widgets/\w+/([\w./-]+))$")


@cache
def _static_files() -> dict[str, Path]:
    """Streamlit's scripts and ours. Nothing else is served."""
    return internals.static_files() | assets.files()


_compressing = threading.Lock()


@cache
def _compress(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


def _compressed(path: Path) -> bytes:
    with _compressing:  # A hall that arrives at once must not compress one file 300 times.
        return _compress(path)


class StaticFiles:
    """Serves the widgets' scripts, and Streamlit's, each compressed once."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = STATIC_PATH.search(scope["path"]) if scope.get("method") == "GET" else None
        path = _static_files().get(asked[1] or asked[2]) if asked else None
        if path is None:
            return await self.app(scope, receive, send)
        headers = {
            "Cache-Control": "public, immutable, max-age=31536000",
            "Vary": "Accept-Encoding",
        }
        read: Callable[[Path], bytes] = Path.read_bytes
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            read, headers["Content-Encoding"] = _compressed, "gzip"
        body = await asyncio.to_thread(read, path)
        await Response(body, headers=headers, media_type=MEDIA_TYPES[path.suffix])(
            scope, receive, send
        )


class OwnPagesOnly:
    """Turns away another site's websocket. Streamlit would ask an outside service first."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not self.is_welcome(Headers(scope=scope)):
            return await send({"type": "websocket.close", "code": 1008})
        await self.app(scope, receive, send)

    @staticmethod
    def is_welcome(headers: Headers) -> bool:
        if "origin" not in headers or not get_option("server.enableCORS"):
            return True
        origin = urlsplit(headers["origin"])
        named = [get_option("browser.serverAddress"), *get_option("server.corsAllowedOrigins")]
        hosts = ["localhost", "127.0.0.1", *(urlsplit(each).hostname or each for each in named)]
        return origin.netloc == headers.get("host") or origin.hostname in hosts


MIDDLEWARE = [Middleware(OwnPagesOnly), Middleware(StaticFiles), Middleware(uploads.FewAtOnce)]


@asynccontextmanager
async def background_work(app: object) -> AsyncIterator[None]:
    open_files.make_room()
    internals.keep_uploads_in_memory()
    internals.read_theme_once()
    internals.leave_component_state_plain()
    stopping = threading.Event()
    threading.Thread(target=_keep_house, args=(stopping,), daemon=True).start()
    yield
    stopping.set()


def _keep_house(stopping: threading.Event) -> None:
    """Do the slow first-time work before a student asks for it, then collect garbage now and then.

    Ended sessions, and their uploads, sit in reference cycles that only a collection frees.
    """
    for path in _static_files().values():
        if path.name.startswith(("index.", "PlotlyChart.")):
            _compressed(path)
    samples.housing()
    importlib.import_module("pages.pictures.sklearn_fit")
    gc.collect()
    gc.freeze()  # Libraries stay for good, so no later collection need look through them.
    gc.set_threshold(50_000, 20, 1000)  # The collections below are the only full ones.
    while not stopping.wait(SECONDS_BETWEEN_COLLECTIONS):
        gc.collect()
