"""A full room: students stay apart, nobody can stall the others, and a view survives a break."""

import asyncio
import io
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from playwright.sync_api import expect

from pages.common import settings
from tests.benchmarks import crowd, servers, tables
from tests.benchmarks.student import Student
from tests.browser import lab
from tests.browser.lab import drag, handle, live, settle
from tests.pages.visit import VIEWS

# In ordinary runs' worth of the server's CPU time, which a busy machine hardly changes.
COSTLIEST_RUN, LONGEST_WAIT = 150, 50
COUNTS = (settings.N, settings.SAMPLES, settings.STEPS, settings.DEGREE, settings.JUNK)
COSTLY = {"batch": "single", "robust": "true", "waves": "true", "map": "true", "best": "true"}
LARGEST = COSTLY | {each.name: each.high for each in COUNTS}
KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.addEventListener("open", () => sockets.push(this));
    }
};"""


@pytest.fixture(scope="module")
def hall():
    with servers.product() as server:
        yield server


def run(coroutine):
    """In a thread of its own, since Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def simulated(seed, n, noise):
    random = np.random.RandomState(seed)
    x = 2 * random.rand(n)
    return x, 5 + 3 * x + noise * random.randn(n)


def test_students_under_load_see_only_their_own_numbers(hall):
    # Many pairs differ in one setting alone, which a cache with too short a key would mix up.
    async def simulating(student, seed, n):
        for noise in student.random.sample([0.5, 1.5, 2.5, 3.5], 4):
            await student.set("noise", [noise])
            x, y = simulated(seed, n, noise)
            best = np.sqrt(np.mean((y - np.polyval(np.polyfit(x, y, 1), x)) ** 2))
            assert float(student.large_type("RMSE")) == pytest.approx(best, abs=6e-4)

    async def dragging(student, x, y):
        for _ in range(4):
            bias, weight = student.random.uniform(4, 6), student.random.uniform(2, 4)
            await student.send("drag", line={"bias": bias, "weight": weight})
            widget = student.control("lab-drag")
            assert widget.data["line"] == {"bias": bias, "weight": weight}
            np.testing.assert_allclose(widget.points, [x, y])
            misses = y - bias - weight * x
            ratio = np.sqrt(np.mean(misses**2)) / np.abs(misses).mean()
            said = re.search(r"RMSE is ([\d.]+) times", student.words())[1]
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
    beyond = COSTLY | {each.name: 10**9 for each in COUNTS}
    every_view = [(path, {"view": view}) for path, views in VIEWS.items() for view in views]
    links = [(path, LARGEST | view) for path, view in every_view]
    links += [(path, LARGEST | view | {"data": "housing"}) for path, view in every_view]
    links += [(path, beyond | view) for path, view in every_view if path in ("simulate", "descent")]
    async with crowd.leaving([Student(address)]) as (student,):
        await student.open()
        for path, query in links:
            yield f"/{path} {query}", student.go(path, query)


async def costliest_controls(address):
    """Yields (what, its run): sliders at their far end, and sent a value far beyond it."""
    for path, view, name in [
        ("simulate", "samples", "n"),
        ("descent", "run", "steps"),
        ("features", "test", "degree"),
        ("inference", "junk", "junk"),
    ]:
        query = {key: value for key, value in LARGEST.items() if key != name} | {"view": view}
        async with crowd.leaving([Student(address, path, query)]) as (student,):
            await student.open()
            slider = student.control(name)
            is_ladder = slider.kind == "select_slider"
            for value in (slider.options[-1], "1000000") if is_ladder else (slider.proto.max, 1e6):
                student.values[slider.proto.id] = [value]
                yield f"/{path} {name}={value}", student.run()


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


def test_a_reload_and_a_dropped_connection_bring_back_the_dragged_line(open_page):
    def view():
        squares = page.get_by_role("radio", name="Squares").is_checked()
        return [squares, *(live(page, name) for name in ("bias", "weight", "rmse"))]

    def assert_comes_back(sockets):
        page.wait_for_function(f"sockets.length >= {sockets}", timeout=30_000)
        settle(page)
        # The old picture stays up meanwhile, so only a fresh run shows what the server knows.
        page.get_by_text("Show the best line", exact=True).click()
        settle(page)
        expect(page.get_by_label("Weight w")).to_have_value(f"{before[2]:g}")
        assert view() == before

    port = lab.free_port()
    with lab.serving(port=port) as (address, _):
        page = open_page(f"{address}/drag?n=30&seed=7&marks=squares")
        untouched = view()
        drag(page, handle(page, "Left end"), 0, 35)
        expect(page).to_have_url(re.compile("b="))
        before = view()
        assert before != untouched

        page.add_init_script(KEEP_SOCKETS)
        page.reload()
        assert_comes_back(sockets=1)
        page.evaluate("sockets.forEach((socket) => socket.close())")
        assert_comes_back(sockets=2)
    # A long break loses the session too, as a restart does.
    with lab.serving(port=port):
        assert_comes_back(sockets=3)
