"""What every request about a class goes through: who asks, the limits, and refusals in words."""

import hashlib
import logging
import re
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import BaseModel, ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from data.classes.limits import ClassError, NoSuchClassError, Rate
from data.classes.store import CODE_LENGTH

from .room import Room
from .rooms import ROOMS

WRONG_CODES = Rate(5_000, 5, "wrong codes from your network")

_log = logging.getLogger(__name__)


def route(method: str, path: str, handle: Callable[[Request], Awaitable[Any]]) -> Route:
    """`handle` returns a response, or what to send as JSON. A refusal is `{"error": sentence}`."""

    async def answer(request: Request) -> Response:
        status = 200
        try:
            result = await handle(request)
        except ValueError as refusal:
            status, result = getattr(refusal, "status", 400), {"error": str(refusal)}
        except ClientDisconnect:
            status, result = 408, {"error": "The connection broke."}
        except SQLAlchemyError as error:
            _log.warning("The class store failed: %s", getattr(error, "orig", error))
            status, result = 503, {"error": "The class store cannot be reached."}
        if isinstance(result, Response):
            return result
        return JSONResponse(result, status, {"Cache-Control": "no-store"})

    # Streamlit does not put its base path before an app's own routes, so these take any.
    return Route(f"/{{base:path}}api/classes{path}", answer, methods=[method])


def browser(request: Request) -> str:
    """Who asks: a hash of the secret token that their browser keeps."""
    token = request.headers.get("authorization", "").removeprefix("Bearer ")
    if not re.fullmatch(r"[0-9a-f]{32}", token):
        raise ClassError("This request carries no token.", 401)
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def address(request: Request) -> str:
    return request.client.host if request.client else ""


async def body[M: BaseModel](request: Request, model: type[M], most_bytes: int) -> M:
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > most_bytes:
            raise ClassError(f"This is larger than the limit of {most_bytes // 1000:,} KB.", 413)
    try:
        return model.model_validate_json(content)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "value_error":
            what = str(first["ctx"]["error"]).rstrip(".")
            raise ClassError(f"{what[0].upper()}{what[1:]}.") from None
        raise ClassError(f"{first['msg']}: {'.'.join(map(str, first['loc']))}.") from None


async def room(request: Request, unless_within: float = 1) -> Room:
    """The class that the path names, however its code is spaced or capitalised."""
    code = "".join(request.path_params["code"].split()).upper()
    if not ROOMS.knows(code):  # So that one student's guessing cannot lock the hall out.
        WRONG_CODES.take(address(request), turns=0)
    try:
        if not re.fullmatch(f"[A-Z]{{{CODE_LENGTH}}}", code):
            raise NoSuchClassError
        return await ROOMS.room(code, unless_within)
    except NoSuchClassError:
        WRONG_CODES.take(address(request))
        raise
