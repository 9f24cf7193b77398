"""Reruns per second, the wait in a full hall, and the size at which one process saturates."""

import asyncio
from functools import cache

from . import crowd, servers
from .habits import BASELINE, SWEEPING
from .report import Row

PACE = 5  # Seconds between one student's actions.
LARGEST_CLASS = 1500


def measured(server, pages, size, behave, *arguments, profile=None):
    async def measure():
        async with crowd.seated(server, pages, size) as room:
            name = f"{behave.__name__}-{size}-{pages[0] if len(pages) == 1 else 'mixed'}"
            with server.profiled(profile, name):
                return await behave(server, room, *arguments)

    return asyncio.run(measure())


@cache
def baseline(size, behave, *arguments):
    with servers.baseline() as server:
        # Plotly fails if a second run starts while the first is still importing pandas.
        measured(server, [BASELINE], 1, crowd.in_waves, 1)
        tally = measured(server, [BASELINE], size, behave, *arguments)
    if tally.errors or not tally.waits:
        raise RuntimeError(f"The baseline failed: {tally.note}")
    return tally


def tolerable_wait(options):
    """The baseline's p95, in milliseconds, with 10 students acting at once."""
    return baseline(10, crowd.in_waves, 2 if options.quick else 6).p95


def wait_row(what, tally, options):
    limit = tolerable_wait(options)
    return Row(what, tally.p95, "ms", limit, most=1, note=tally.note, sound=not tally.failures)


def throughput(options):
    few, many, seconds = (10, 28, 1.5) if options.quick else (50, 300, 4)
    trials = [(f"/{page}", [page], few, seconds, 6) for page in options.pages]
    if len(options.pages) > 1:
        trials.append((f"{len(options.pages)} pages", options.pages, many, 3 * seconds, 16))
    with servers.product() as server:
        for where, pages, size, duration, target in trials:
            usual = None if options.alone else baseline(size, crowd.flat_out, 3 * seconds)
            tally = measured(server, pages, size, crowd.flat_out, duration, profile=options.profile)
            yield Row(
                f"Reruns, {size} students on {where}",
                tally.rate,
                "/s",
                usual and usual.rate,
                least=usual and target,
                note=tally.note,
                sound=not tally.failures,
            )


def hall(options):
    size, seconds = (56, 10) if options.quick else (300, 60)

    async def paced(server, room):
        tally = await crowd.paced(server, room, seconds, PACE)
        return tally, sum(each.frames for each in room) / max(sum(each.sweeps for each in room), 1)

    sweeping = [page for page in options.pages if page in SWEEPING]
    for doing, pages in ("an action", options.pages), ("a slider's sweep", sweeping):
        with servers.product() as server:
            tally, frames = measured(server, pages, size, paced, profile=options.profile)
        what = f"{size} students, {doing} per {PACE} s for {seconds} s"
        yield Row(f"{what}: errors and dropped sessions", tally.failures, "", most=0)
        yield wait_row(f"{what}: p95", tally, options)
        yield Row(f"{what}: frames in a sweep", frames, "")


def saturation(options):
    """Seat more students, step by step, until the p95 is worse than the hall's target."""
    first, step, seconds, largest = (
        (50, 50, 5, 100) if options.quick else (200, 100, 10, LARGEST_CLASS)
    )
    limit = tolerable_wait(options)

    async def grow(server, room):
        """The tallies by class size, from this room's up to the first that is too large."""
        tally = await crowd.paced(server, room, seconds, PACE)
        if tally.failures or tally.p95 > limit or len(room) >= largest:
            return {len(room): tally}
        async with crowd.seated(server, options.pages, step) as more:
            return {len(room): tally} | await grow(server, room + more)

    with servers.product() as server:
        tallies = measured(server, options.pages, first, grow)
    for size, tally in tallies.items():
        busy = f"server busy {tally.server_cpu / tally.seconds:.0%} of a core; {tally.note}"
        yield Row(f"p95 with {size} students", tally.p95, "ms", limit, note=busy)
    held = [size for size, each in tallies.items() if each.p95 <= limit and not each.failures]
    note = f"in steps of {step}" if len(held) < len(tallies) else "the largest tried; not saturated"
    yield Row("Largest class within that p95", max(held, default=0), "students", note=note)
