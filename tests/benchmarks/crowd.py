"""Many students at once: their arrival, their pace, and what the server made of it."""

import asyncio
import itertools
import time
from collections import Counter
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

import numpy as np

from .habits import Regular
from .student import FAILURES, RunError

AT_THE_DOOR = 10  # Students who arrive at the same time.
HOLD = 1  # Seconds for which a student who is in no hurry holds a slider.
_numbers = itertools.count()  # No two students share settings, even in different measurements.


@dataclass
class Tally:
    waits: list = field(default_factory=list)  # Seconds, for each action that ended well.
    errors: Counter = field(default_factory=Counter)
    dropped: int = 0
    seconds: float = 0
    server_cpu: float = 0
    own_cpu: float = 0

    async def attempt(self, action):
        """Await an action and note how it ended. Returns whether that was well."""
        try:
            self.waits.append(await action)
            return True
        except RunError as error:
            self.errors[str(error)] += 1
        except FAILURES:
            self.dropped += 1
        return False

    @property
    def failures(self):
        return self.errors.total() + self.dropped

    @property
    def rate(self):
        return len(self.waits) / self.seconds

    @property
    def p95(self):
        """In milliseconds."""
        return 1000 * float(np.percentile(self.waits, 95)) if self.waits else np.inf

    @property
    def note(self):
        each = 1000 / max(len(self.waits), 1)
        parts = [
            f"{len(self.waits):,} runs",
            f"CPU/run: server {self.server_cpu * each:.1f} ms, client {self.own_cpu * each:.1f}",
            *(f"{times} × {error}" for error, times in self.errors.most_common(2)),
            *([f"{self.dropped} dropped"] if self.dropped else []),
        ]
        return "; ".join(parts)


@contextmanager
def tallied(server):
    tally = Tally()
    clocks = time.perf_counter, server.cpu_seconds, time.process_time
    starts = [clock() for clock in clocks]
    yield tally
    spent = [clock() - start for clock, start in zip(clocks, starts, strict=True)]
    tally.seconds, tally.server_cpu, tally.own_cpu = spent


@asynccontextmanager
async def leaving(students):
    try:
        yield students
    finally:
        await asyncio.gather(*(student.close() for student in students))


@asynccontextmanager
async def seated(server, pages, size):
    """`size` students, spread evenly over the pages, each with their page on screen."""
    chosen = itertools.islice(itertools.cycle(pages), size)
    door = asyncio.Semaphore(AT_THE_DOOR)

    async def enter(student):
        async with door:
            await student.arrive()

    async with leaving([Regular(server.address, page, next(_numbers)) for page in chosen]) as room:
        await asyncio.gather(*map(enter, room))
        await asyncio.to_thread(server.wait_until_idle)
        yield room


async def flat_out(server, room, seconds):
    """Each student acts again as soon as their page is back. The last runs are waited for."""
    end = time.perf_counter() + seconds

    async def keep_acting(student):
        while await tally.attempt(student.act()) and time.perf_counter() < end:
            pass

    with tallied(server) as tally:
        await asyncio.gather(*map(keep_acting, room))
    return tally


async def in_waves(server, room, waves):
    """Everyone acts at the same instant, and again when the last has an answer."""
    with tallied(server) as tally:
        for _ in range(waves):
            await asyncio.gather(*(tally.attempt(student.act()) for student in room))
    return tally


async def at(moment, act):
    """Act at a set time. The wait counts from then, so that a backlog is not hidden."""
    await asyncio.sleep(moment - time.perf_counter())
    late = time.perf_counter() - moment
    return late + await act()


async def paced(server, room, seconds, every):
    """Each student acts once in `every` seconds, from a random start, for `seconds`."""
    start = time.perf_counter()

    async def keep_pace(student):
        student.holds = HOLD
        for offset in np.arange(student.random.uniform(0, every), seconds, every):
            if not await tally.attempt(at(start + offset, student.act)):
                return

    with tallied(server) as tally:
        await asyncio.gather(*map(keep_pace, room))
    return tally
