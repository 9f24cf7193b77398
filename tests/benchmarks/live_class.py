"""A hall joins lecture 1, follows its steps and votes: one process, with the SQLite store on."""

import asyncio
import json
import secrets
import sys
import time

import numpy as np
import uvloop

from pages.learn import lectures
from pages.shell.open_files import make_room
from tests.browser import lab
from tests.browser.classes import Browser

from . import servers
from .phones import Stream, fetch
from .report import Row

PAUSE = 1  # Seconds between presses. The phones' pieces are read only after it.
VOTING = 5
BARE = [sys.executable, "-m", "tests.benchmarks.bare_broadcast"]


async def waits(streams, version, press):
    """Milliseconds from the press until each phone has all of it."""
    began = time.perf_counter()
    await press
    await asyncio.sleep(PAUSE)
    return [1000 * (await each.wait_for(version) - began) for each in streams]


async def over(seconds, acts):
    """Starts the acts evenly over that time. Returns how long each took from its moment, in ms."""

    async def at(moment, act):
        await asyncio.sleep(moment - time.perf_counter())
        await act
        return 1000 * (time.perf_counter() - moment)

    began = time.perf_counter() + 0.1
    return await asyncio.gather(
        *(at(began + seconds * i / len(acts), act) for i, act in enumerate(acts))
    )


class Hall:
    def __init__(self, address, lecture, size):
        self.host = Browser(address).start(lectures.write(lecture))
        self.address, self.api = address, f"/api/classes/{self.host.code}"
        self.tokens = [secrets.token_hex(16) for _ in range(size)]
        self.streams, self.version = [], 0

    async def join(self, token):
        size = (await fetch(self.address, "/join"))[1]
        size += (await fetch(self.address, f"{self.api}/join", token, {}))[1]
        self.streams.append(stream := await Stream.open(self.address, f"{self.api}/events"))
        await stream.wait_for(self.version)
        return size + stream.size

    async def press(self, do, **fields):
        sent = {"version": self.version, "do": do, **fields}
        self.version += 1
        return (await fetch(self.address, f"{self.api}/presses", self.host.token, sent))[0]

    def timed(self, do, **fields):
        return waits(self.streams, self.version + 1, self.press(do, **fields))

    def vote(self, step, value):
        async def one(token, place):
            sent = {"step": step, "vote": "first", "value": value(place)}
            reply, _ = await fetch(self.address, f"{self.api}/answers", token, sent)
            assert json.loads(reply)["counted"]

        return over(VOTING, [one(token, i) for i, token in enumerate(self.tokens)])


async def lecture(address, bare_address, size):
    hall = Hall(address, lectures.built_in()["lecture-1"], size)
    ms = {"join": await over(10, [hall.join(token) for token in hall.tokens])}
    ms |= {"step": [], "reveal": [], "vote": [], "bare": []}
    bare = [await Stream.open(bare_address, "/events") for _ in range(size)]
    for each in bare:
        await each.wait_for(0)
    questions = {
        "guess-a-price": lambda i: 300 + i % 200,
        "misses-cancel": lambda i: i % 3,
        "your-best-line": lambda i: [40 + i % 50, 2 + i % 97 / 300],
    }
    steps = [each["id"] for each in hall.host.ask()["steps"]]
    for version, (step, value) in enumerate(questions.items(), 1):
        # As in a lecture, the question is reached by the clicker from the step before it.
        await hall.timed("go", step=steps[steps.index(step) - 1])
        ms["step"] += await hall.timed("go", step=step)
        ms["vote"] += await hall.vote(step, value)
        ms["reveal"] += await hall.timed("reveal")
        ms["step"] += await hall.timed("next")
        for said in (2 * version - 1, 2 * version):
            ms["bare"] += await waits(bare, said, fetch(bare_address, f"/say/{said}"))
    kept = len(hall.host.ask("/report/answers.csv").splitlines()) - 1
    return {name: np.percentile(each, 95) for name, each in ms.items()}, len(ms["vote"]) - kept


async def joining(address):
    """Kilobytes for a new phone: before each lecture starts, and at each of its steps."""
    sizes = {}
    for name, file in lectures.built_in().items():
        hall = Hall(address, file, 0)
        sizes[name] = await hall.join(secrets.token_hex(16)) / 1000
        for step in hall.host.ask()["steps"]:
            scripts = json.loads(await hall.press("go", step=step["id"]))["asked"]["scripts"]
            size = await hall.join(secrets.token_hex(16))
            for each in scripts:
                size += (await fetch(address, f"/api/scripts/{each}"))[1]
            sizes[step["id"]] = size / 1000
            hall.streams.pop().transport.close()
    return sizes


def live_class(options):
    size = 200 if options.quick else 2000
    make_room()
    with servers.product() as server, lab.serving(command=BARE, cwd=lab.ROOT) as (bare, _):
        with server.profiled(options.profile, "class"):
            p95, lost = uvloop.run(lecture(server.address, bare, size))
        sizes = uvloop.run(joining(server.address))
    what = f"Class of {size:,}"
    for name in ("step", "reveal"):
        yield Row(f"{what}: p95 from the press to a phone, {name}", p95[name], "ms", most=250)
        yield Row(
            f"{what}: the same, against a bare broadcast", p95[name], "ms", p95["bare"], most=3
        )
    note = f"three questions, each with {size:,} votes in {VOTING} s"
    yield Row(f"{what}: votes lost", lost, "", most=0, note=note)
    yield Row(f"{what}: p95 until a vote is stored", p95["vote"], "ms")
    yield Row(f"{what}: p95 of joining, all within 10 s", p95["join"], "ms")
    worst = max(sizes, key=sizes.get)
    yield Row("Joining a class before it starts", sizes["lecture-1"], "KB", most=120)
    note = f"at {worst}; the median step gives {np.median([*sizes.values()]):.0f} KB"
    yield Row("Joining at the heaviest step", sizes[worst], "KB", most=120, note=note)
