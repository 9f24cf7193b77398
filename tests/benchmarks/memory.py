"""The server's resident memory: per student, over many reruns, and after uploads have ended."""

import asyncio
import itertools
import os
from statistics import median

from pages.shell import hosting

from . import crowd, habits, servers, tables
from .report import Row
from .student import Student

READINGS = 10
SESSION_LIFE = 2  # Seconds for which a closed tab's session is kept, in place of two minutes.
# The allocators then hand freed blocks back at once, so that resident memory shows what is held.
PROMPT_RELEASE = {
    "MALLOC_MMAP_THRESHOLD_": "65536",
    "MALLOC_TRIM_THRESHOLD_": "65536",
    "ARROW_DEFAULT_MEMORY_POOL": "system",
}


async def rerun(server, room, runs):
    """The students take turns, a few at a time."""
    turns = itertools.islice(itertools.cycle(room), runs)
    with crowd.tallied(server) as tally:
        while group := list(itertools.islice(turns, min(len(room), crowd.AT_THE_DOOR))):
            await asyncio.gather(*(tally.attempt(student.act()) for student in group))
    return tally


async def over_reruns(server, pages, size, runs):
    # The first few students stay, and pay for the imports and the data that everyone shares.
    async with crowd.seated(server, pages, len(pages)) as first:
        tallies = [await rerun(server, first, 5 * len(first))]
        empty = server.megabytes()
        async with crowd.seated(server, pages, size) as room:
            readings = []
            for _ in range(READINGS):
                tallies.append(await rerun(server, room, runs // READINGS))
                readings.append(server.megabytes())
    sound = not any(tally.failures for tally in tallies)
    early, late = median(readings[1:4]), median(readings[-3:])
    return [
        Row(
            f"Memory per student, with {size} after {runs:,} reruns",
            (late - empty) / size,
            "MB",
            most=1,
            note=f"from {empty:.0f} MB before they came; the caches that they fill count too",
            sound=sound,
        ),
        Row(
            f"Growth over {runs:,} reruns, from the third tenth to the ninth",
            100 * (late / early - 1),
            "%",
            most=3,
            note=f"MB after each tenth: {', '.join(f'{each:.0f}' for each in readings)}",
            sound=sound,
        ),
    ]


async def study_upload(student, pages, seed):
    await student.open()
    await student.upload("large.csv", tables.csv(tables.LARGE, seed))
    for page in pages:
        await student.go(habits.path(page))


async def after_uploads(server, pages, count):
    stayer, *leavers = (Student(server.address, "your-data") for _ in range(1 + count))
    async with crowd.leaving([stayer]):
        await study_upload(stayer, pages, 0)
        before = server.megabytes()
        async with crowd.leaving(leavers):
            for seed, student in enumerate(leavers, 1):
                await study_upload(student, pages, seed)
            held = server.megabytes() - before
        await asyncio.sleep(SESSION_LIFE + 1)
        unattended = server.megabytes() - before
        # Streamlit drops expired sessions only when another one comes or goes.
        async with crowd.seated(server, ["drag"], 2) as passers:
            await rerun(server, passers, 50)
        await asyncio.sleep(hosting.SECONDS_BETWEEN_COLLECTIONS + 1)
        kept = server.megabytes() - before
    return Row(
        f"Memory still held after {count} uploads of {tables.LARGE:,} rows have ended",
        100 * kept / held,
        "%",
        most=10,
        note=f"{held:.0f} MB while open, {unattended:.0f} once expired, "
        f"{kept:.0f} after two more visitors and the next collection",
    )


def memory(options):
    size, runs, uploads = (28, 300, 2) if options.quick else (300, 10_000, 4)
    with servers.product() as server:
        yield from asyncio.run(over_reruns(server, options.pages, size, runs))
    life = f"--server.disconnectedSessionTTL={SESSION_LIFE}"
    with servers.product(life, env=os.environ | PROMPT_RELEASE) as server:
        yield asyncio.run(after_uploads(server, options.pages, uploads))
