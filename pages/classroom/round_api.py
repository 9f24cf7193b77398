"""This process's class rounds, and the one question that waiting phones ask about them."""

from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.routing import BaseRoute, Route

from data.rounds import RoundError, Rounds

from .dataset import Dataset

ROUNDS = Rounds[Dataset]()


async def version(request: Request) -> PlainTextResponse:
    """Such as "1-open", "1-revealed" or "closed". It costs far less than a run of the page."""
    try:
        answer = ROUNDS.find(request.path_params["code"]).version
    except RoundError:
        answer = "closed"
    return PlainTextResponse(answer, headers={"Cache-Control": "no-store"})


# Streamlit does not put its base path before an app's own routes, so this one takes any.
ROUTES: list[BaseRoute] = [Route("/{base:path}api/rounds/{code}", version)]
