"""A whole class joins a round, submits its lines and sees the reveal."""

import asyncio
import re
import time
from contextlib import closing, suppress
from functools import partial
from urllib.parse import urlsplit

import numpy as np

from . import crowd, habits, load, servers
from .report import Row
from .student import PATIENCE, RunError, Student

PAUSE = 1.2  # As in round-keeper.js: seconds between looks, plus up to as much again.


class Phone(Student):
    """A student in a round, who keeps asking for its version as the page's widget does."""

    def __init__(self, address, code, number):
        super().__init__(address, "class", {"round": code}, number)
        self.code, self.error, self.watching = code, None, None

    async def join(self):
        seconds = await self.open() + await habits.identify(self)
        self.watching = asyncio.create_task(self.watch())
        return seconds

    async def submit(self):
        x, y = self.control("lab-drag").points
        line = self.value("lab-drag")["change"]["line"]
        self.error = np.sqrt(np.mean((y - line["bias"] - line["weight"] * x) ** 2))
        seconds = await self.press(self.named("round-submit"))
        if "Your line is in" not in self.words():
            raise RunError("a line was not accepted")
        return seconds

    async def see_reveal(self):
        if self.watching is None:
            raise RunError("a student never joined")
        await asyncio.wait_for(self.watching, PATIENCE)
        return await self.send("round-keeper", **self.value("lab-round-keeper")["change"])

    async def watch(self):
        """Returns when the round is no longer the one on the screen."""
        shown, at = (
            self.control("lab-round-keeper").data["watch"]["version"],
            urlsplit(self.address),
        )
        request = f"GET /api/rounds/{self.code} HTTP/1.1\r\nHost: {at.netloc}\r\n\r\n".encode()
        while True:
            reader, writer = await asyncio.open_connection(at.hostname, at.port)
            # A server may close a connection that is kept alive. A browser then opens another.
            with closing(writer), suppress(ConnectionError, asyncio.IncompleteReadError):
                while True:
                    await asyncio.sleep(PAUSE * (1 + self.random.random()))
                    writer.write(request)
                    head = await reader.readuntil(b"\r\n\r\n")
                    length = int(re.search(rb"content-length: (\d+)", head, re.I)[1])
                    if (await reader.readexactly(length)).decode() != shown:
                        return

    def has_own_result(self, size):
        if self.error is None or not self.large_type("Your rank").endswith(f" of {size:,}"):
            return False
        shown = self.large_type("Your RMSE")
        return abs(float(shown) - self.error) <= 10 ** -len(shown.partition(".")[2])


async def count_lines(host, until):
    """The host's screen refreshes its count on a timer."""
    while not until.is_set():
        for fragment in list(host.timers):
            await host.run(fragment)
        await asyncio.sleep(min(host.timers.values(), default=1))


async def spread(server, phones, act, seconds):
    """Everyone acts once, at some moment within `seconds`."""
    start = time.perf_counter()
    with crowd.tallied(server) as tally:
        moments = ((start + phone.random.uniform(0, seconds), phone) for phone in phones)
        await asyncio.gather(
            *(tally.attempt(crowd.at(moment, partial(act, phone))) for moment, phone in moments)
        )
    return tally


async def play(server, size):
    host = Student(server.address, "class", seed=size)
    async with crowd.leaving([host]):
        await host.open()
        await habits.identify(host)
        await host.press("round-start")
        code = re.search(r"round=(\w+)", host.words())[1]
        async with crowd.leaving([Phone(server.address, code, n) for n in range(size)]) as phones:
            all_in = asyncio.Event()
            counting = asyncio.create_task(count_lines(host, all_in))
            tallies = {
                # A join is two runs: the page, and then the browser's token.
                "join": await spread(server, phones, Phone.join, 2 * load.PACE),
                "drag": await spread(server, phones, habits.drag("drag"), load.PACE),
                "submit": await spread(server, phones, Phone.submit, load.PACE),
            }
            all_in.set()
            await counting
            with crowd.tallied(server) as tallies["reveal"]:
                reveal = [host.press(host.named("round-reveal")), *map(Phone.see_reveal, phones)]
                await asyncio.gather(*map(tallies["reveal"].attempt, reveal))
            return tallies, sum(not phone.has_own_result(size) for phone in phones)


def class_round(options):
    size = 30 if options.quick else 300
    with servers.product() as server, server.profiled(options.profile, "round"):
        tallies, lost = asyncio.run(play(server, size))
    what = f"Round of {size}"
    note = f"each phone must show its own line's RMSE and a rank out of {size}"
    yield Row(f"{what}: students lost", lost, "", most=0, note=note)
    for stage, tally in tallies.items():
        yield load.wait_row(f"{what}: p95 of {stage}", tally, options)
    note = f"phones look for it every {PAUSE:g} to {2 * PAUSE:g} s, which the p95 leaves out"
    yield Row(f"{what}: reveal to the last phone", tallies["reveal"].seconds, "s", note=note)
