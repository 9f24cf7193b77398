"""The pictures that a slider passes through. `js/stage.js` asks for them while one is held.

A request lists values, the most wanted first, and is answered with as many as fit in its share of
the time. So a busy server, or a costly view, gives coarser frames and never a long wait.
"""

import asyncio
import gzip
import json
import secrets
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st
from cachetools import LRUCache
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pages.pictures import link, settings
from pages.pictures.given import Given
from pages.pictures.lesson import Lesson

from . import heavy, turns

SECONDS = 0.025  # For one answer, on a server with nothing else to do.
MOST_BYTES = 400_000
MOST_VALUES = 256
CACHE_BYTES = 32_000_000

# Students with work of their own, by a secret that only their page knows.
_working: WeakValueDictionary[str, Given] = WeakValueDictionary()


def request(lesson: Lesson, given: Given) -> dict[str, Any]:
    """What a page must send to get frames of the view that it shows."""
    ticket = None
    if given.table or any(given.kept.values()):
        ticket = st.session_state.setdefault("frames-ticket", secrets.token_urlsafe())
        st.session_state["frames-given"] = _working[ticket] = given
    read = {each: value for each, value in given.values.items() if each in lesson.settings}
    return {"page": lesson.path, "query": link.write(read), "ticket": ticket}


class Frames:
    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self.lessons = {each.path: each for each in lessons}
        self.waiting = 0
        # Frames of students' own tables can be slow, and must not hold up the others.
        self.workers = {own: ThreadPoolExecutor(1, "frames") for own in (False, True)}
        self.cache = LRUCache[Any, bytes](CACHE_BYTES, getsizeof=len)
        self.lock = Lock()

    @property
    def route(self) -> Route:
        # Streamlit does not put its base path before an app's own routes, so this one takes any.
        return Route("/{base:path}api/frames", self.answer)

    async def answer(self, request: Request) -> Response:
        try:
            asked = json.loads(request.query_params["ask"])
            lesson, ticket = self.lessons[asked["page"]], asked["ticket"]
            known, _ = link.read({k: str(v) for k, v in asked["query"].items()}, lesson.settings)
            given = replace(_working[ticket], values=known) if ticket else Given(known)
            (setting,) = (each for each in lesson.settings if each.name == asked["name"])
            values = [setting.parse(str(each)) for each in asked["values"][:MOST_VALUES]]
            self.waiting += 1
            try:
                body = await asyncio.get_running_loop().run_in_executor(
                    self.workers[given.table is not None],
                    lambda: self.batch(lesson, given, setting, values, shared=not ticket),
                )
            finally:
                self.waiting -= 1
        except LookupError, ValueError, TypeError, AttributeError:
            return Response("These frames cannot be made.", 400)
        headers = {"Content-Encoding": "gzip", "Cache-Control": "no-store"}
        return Response(body, headers=headers, media_type="application/json")

    def batch(
        self,
        lesson: Lesson,
        given: Given,
        setting: link.Setting[Any],
        values: Sequence[Any],
        shared: bool,
    ) -> bytes:
        with heavy.VIEWS.turn() if heavy.is_large(given.table) else turns.RUNS.turn():
            done = time.perf_counter() + SECONDS / self.waiting
            frames: list[bytes] = []
            size = 0
            for value in values:
                frames.append(self.frame(lesson, given.but({setting: value}), shared))
                size += len(frames[-1])
                if time.perf_counter() > done or size > MOST_BYTES / self.waiting:
                    break
        return gzip.compress(b"[%b]" % b",".join(frames), 1)

    def frame(self, lesson: Lesson, given: Given, shared: bool) -> bytes:
        key = lesson, frozenset(given.values.items())
        with self.lock:
            frame = self.cache.get(key) if shared else None
        if frame is None:
            picture = lesson.draw(given).packed(words=not given[settings.PRESENT])
            frame = json.dumps(picture, separators=(",", ":")).encode()
            if shared:
                with self.lock:
                    self.cache[key] = frame
        return frame
