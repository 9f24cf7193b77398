"""A full room: students stay apart, and nobody can stall the others."""

import asyncio
import io
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from pages.lessons import LESSONS
from pages.pictures.picture import unpack
from tests.benchmarks import crowd, servers, sweep, tables
from tests.benchmarks.student import Student

# In ordinary runs' worth of the server's CPU time, which a busy machine hardly changes.
COSTLIEST_RUN, LONGEST_WAIT = 150, 50
COUNTS = {"n": 5000, "samples": 1000, "steps": 5000, "degree": 15, "junk": 50}
COSTLY = {"batch": "single", "robust": "true", "waves": "true", "map": "true", "best": "true"}
LARGEST = COSTLY | COUNTS


@pytest.fixture(scope="module")
def hall():
    with servers.product() as server:
        yield server


def run(coroutine):
    """In a thread of its own, since Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def picture(student):
    return student.control("lab-stage").data["picture"]


def simulated(seed, n, noise):
    random = np.random.RandomState(seed)
    x = 2 * random.rand(n)
    return x, 5 + 3 * x + noise * random.randn(n)


def test_students_under_load_see_only_their_own_numbers(hall):
    # Many pairs differ in one setting alone, which a cache with too short a key would mix up.
    async def simulating(student, seed, n):
        for noise in student.random.sample([0.5, 1.5, 2.5, 3.5], 4):
            await student.send("stage", noise=noise)
            x, y = simulated(seed, n, noise)
            best = np.sqrt(np.mean((y - np.polyval(np.polyfit(x, y, 1), x)) ** 2))
            assert float(picture(student)["numbers"][-1][1]) == pytest.approx(best, abs=6e-4)

    async def dragging(student, x, y):
        for _ in range(4):
            bias, weight = student.random.uniform(4, 6), student.random.uniform(2, 4)
            await student.send("stage", b=bias, w=weight)
            scene = picture(student)["parts"][0]["scene"]
            assert scene["line"] == {"bias": bias, "weight": weight}
            np.testing.assert_allclose([unpack(scene["x"]), unpack(scene["y"])], [x, y])
            misses = y - bias - weight * x
            ratio = np.sqrt(np.mean(misses**2)) / np.abs(misses).mean()
            said = re.search(r"RMSE is ([\d.]+) times", " ".join(picture(student)["words"]))[1]
            assert float(said) == pytest.approx(ratio, abs=6e-3)

    async def attend(page, seed, n):
        student = Student(hall.address, page, {"seed": seed, "n": n}, f"{page}{seed}-{n}")
        async with crowd.leaving([student]):
            await student.open()
            if page == "simulate":
                await simulating(student, seed, n)
            elif page == "drag":
                await dragging(student, *simulated(seed, n, 1))
            else:
                content = tables.csv(n, seed)
                await student.upload("same-name.csv", content)
                await student.set("table-features", ["area"])
                await student.go("drag")
                columns = np.loadtxt(
                    io.BytesIO(content), delimiter=",", skiprows=1, usecols=(0, -1)
                )
                await dragging(student, *columns.T)

    async def room():
        pages = ("simulate", "drag", "your-data")
        seats = [(page, seed, n) for page in pages for seed in range(5) for n in (30, 50)]
        await asyncio.gather(*(attend(*seat) for seat in seats))

    run(room())


async def costliest_links(address):
    """Yields (what, its run): every view with every count at its limit, and far beyond it."""
    beyond = COSTLY | dict.fromkeys(COUNTS, 10**9)
    every_view = [(each.path, {"view": view}) for each in LESSONS for view in each.listed]
    links = [(path, LARGEST | view) for path, view in every_view]
    links += [(path, LARGEST | view | {"data": "housing"}) for path, view in every_view]
    links += [(path, beyond | view) for path, view in every_view if path in ("simulate", "descent")]
    async with crowd.leaving([Student(address)]) as (student,):
        await student.open()
        for path, query in links:
            yield f"/{path} {query}", student.go(path, query)


async def costliest_controls(address):
    """Yields (what, its run): a slider's frames from its far end down, and its release there."""
    for path, view, name in [
        ("simulate", "samples", "n"),
        ("descent", "run", "steps"),
        ("features", "test", "degree"),
        ("inference", "junk", "junk"),
    ]:
        query = {key: value for key, value in LARGEST.items() if key != name} | {"view": view}
        async with crowd.leaving([Student(address, path, query)]) as (student,):
            await student.open()
            values = student.control(f"slider-{name}").data["values"][::-1]
            ask = student.control("lab-stage").data["live"] | {"name": name, "values": values}
            yield f"/{path} frames of {name}", sweep.fetch(student, ask)
            yield f"/{path} {name}={values[0]}", student.send("stage", **{name: values[0]})


@pytest.mark.parametrize("costliest", [costliest_links, costliest_controls])
def test_the_costliest_settings_do_not_stall_the_room(hall, costliest):
    async def cpu_during(action):
        before = hall.cpu_seconds()
        await action
        return hall.cpu_seconds() - before

    async def room():
        async with crowd.seated(hall, ["drag"], 1) as (neighbour,):
            ordinary = (await crowd.in_waves(hall, [neighbour], 30)).server_cpu / 30
            async for what, action in costliest(hall.address):
                costly = asyncio.create_task(cpu_during(action))
                waits = [await cpu_during(neighbour.act())]
                while not costly.done() and sum(waits) < 2 * COSTLIEST_RUN * ordinary:
                    waits.append(await cpu_during(neighbour.act()))
                assert costly.done(), f"{what} is still running"
                own_share = costly.result() / ordinary - (len(waits) - 1)
                assert own_share < COSTLIEST_RUN, what
                assert max(waits) / ordinary < LONGEST_WAIT, what

    run(room())
