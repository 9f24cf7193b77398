"""The least that can reach a hall: sse-starlette on uvicorn, a few bytes, and no store."""

import asyncio
import sys

import uvicorn
from sse_starlette import EventSourceResponse
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from pages.shell.open_files import make_room

queues = []


async def events(request):
    async def listen():
        queues.append(queue := asyncio.Queue())
        yield b'data: {"version":0,}\n\n'
        while True:
            yield await queue.get()

    return EventSourceResponse(listen(), ping=0)


async def broadcast(request):
    message = b'data: {"version":%d,}\n\n' % request.path_params["version"]
    for queue in queues:
        queue.put_nowait(message)
    return Response()


if __name__ == "__main__":
    make_room()
    routes = [
        Route("/events", events),
        Route("/say/{version:int}", broadcast),
        Route("/_stcore/health", Response()),
    ]
    port = int(sys.argv[1].removeprefix("--server.port="))
    uvicorn.run(Starlette(routes=routes), host="127.0.0.1", port=port, log_level="warning")
