"""A student who holds a slider: asks for frames as `shell/js/frames.js` does, then lets go."""

import asyncio
import gzip
import json
import re
import time
from urllib.parse import urlencode, urlsplit

from .student import RunError

ROUND_TRIP = 0.04  # Seconds of network between an answer and the next request.


async def fetch(student, ask):
    """The number of frames in the answer. Plain streams keep the client's own cost small."""
    if student.web is None or student.web[0].at_eof():
        student.web = await asyncio.open_connection("127.0.0.1", urlsplit(student.address).port)
    reader, writer = student.web
    query = urlencode({"ask": json.dumps(ask)})
    writer.write(f"GET /api/frames?{query} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
    try:
        head = await reader.readuntil(b"\r\n\r\n")
    except asyncio.IncompleteReadError, ConnectionResetError:
        # The server closed an idle connection just as it was used. A browser asks again too.
        student.web = None
        return await fetch(student, ask)
    body = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
    if not head.startswith(b"HTTP/1.1 200"):
        raise RunError(f"no frames of {ask['name']} on /{student.path}")
    return gzip.decompress(body).count(b'{"alt":')


def sweep(name, most=None):
    """An action that holds a slider for `student.holds` seconds, and releases it somewhere new.

    Its wait is the longer of those for the first frame and for the page after the release.
    """

    async def act(student):
        slider, live = (
            student.control(f"slider-{name}").data,
            student.control("lab-stage").data["live"],
        )
        query = {k: v for k, v in (live["query"] | slider["also"]).items() if v and k != name}
        stops = slider["values"]
        others = [each for each in stops if each != stops[slider["at"]]]
        value = student.random.choice([each for each in others if float(each) <= (most or 1e300)])
        # The browser asks first for the stop under the thumb.
        missing = sorted(student.random.sample(stops, len(stops)), key=value.__ne__)
        began, first = time.perf_counter(), None
        while missing and (first is None or time.perf_counter() < began + student.holds):
            came = await fetch(student, live | {"query": query, "name": name, "values": missing})
            first = first or time.perf_counter() - began
            student.frames += came
            del missing[:came]
            await asyncio.sleep(min(ROUND_TRIP, student.holds))
        student.sweeps += 1
        await asyncio.sleep(began + student.holds - time.perf_counter())
        return max(first, await student.send("stage", **slider["also"], **{name: value}))

    return act
