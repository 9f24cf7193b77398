"""What the player fetches from the app: built-in steps, widgets, and a light page for frames."""

import asyncio
import gzip
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pages.pictures import assets

from . import bundle, library, outline
from .compiling import compile_step, dumps
from .schema import StepError

MOST_VARIANTS = 1_000_000
CACHE_BYTES = 24_000_000

_made = LRUCache[object, bytes](CACHE_BYTES, getsizeof=len)
# One at a time, so that a hall that asks for the same new step compiles it once.
_worker = ThreadPoolExecutor(1, "steps")


async def _answer(name: object, make: Callable[[], str], media_type: str) -> Response:
    if (body := _made.get(name)) is None:
        loop = asyncio.get_running_loop()
        body = await loop.run_in_executor(_worker, lambda: gzip.compress(make().encode(), 6))
        _made[name] = body
    headers = {"Content-Encoding": "gzip", "Cache-Control": "no-cache"}
    return Response(body, headers=headers, media_type=media_type)


async def _step(request: Request) -> Response:
    id, variant = request.path_params["id"], request.query_params.get("variant", "0")
    if not (variant.isdecimal() and len(variant) < len(str(MOST_VARIANTS))):
        return _refusal(f"The variant must be a whole number below {MOST_VARIANTS:,}.", 400)

    def compiled() -> str:
        return dumps(compile_step(library.step(id), int(variant))._asdict())

    try:
        return await _answer((id, int(variant)), compiled, "application/json")
    except StepError as error:
        return _refusal(str(error), 404)


async def _script(request: Request) -> Response:
    path = request.path_params["path"]
    if not path.endswith(".js") or path not in assets.files():
        return _refusal("There is no such script.", 404)
    try:
        return await _answer(path, lambda: bundle.script(path), "text/javascript")
    except ValueError as error:
        return _refusal(str(error), 404)


async def _page(request: Request) -> Response:
    def page() -> str:
        data = {"outline": outline.of_course(), "app": "../", "edition": None}
        return bundle.page("learn/js/alone.js", data, outline.TITLE)

    return await _answer("page", page, "text/html")


def _refusal(why: str, status: int) -> Response:
    return Response(why, status, media_type="text/plain")


# Streamlit does not put its base path before an app's own routes, so these take any.
ROUTES = [
    Route("/{base:path}api/steps/{id}", _step),
    Route("/{base:path}api/scripts/{path:path}", _script),
    Route("/{base:path}api/learn", _page),
]
