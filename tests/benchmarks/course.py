"""The export's size, its first step beside /drag, and the wait for each next step."""

import gzip
import tempfile
from pathlib import Path

import numpy as np

from pages.learn import export, lectures
from pages.learn.compiling import compile_step
from tests.browser import stepping

from . import first_visit, servers, stopwatch
from .report import Row

DRAWN = """() => document.querySelector("[data-step] .lab-plot canvas[width]")
    && !document.querySelector("[data-moving]") && performance.now()"""


def first_step_time(browser, address, network):
    with stopwatch.new_tab(browser) as page:
        device = page.context.new_cdp_session(page)
        device.send("Network.enable")
        device.send("Network.emulateNetworkConditions", network)
        page.goto(address, wait_until="commit")
        return page.wait_for_function(DRAWN).json_value()


def waits(browser, address, steps):
    with stopwatch.new_tab(browser) as page:
        page.goto(address)
        for step in steps[:-1]:
            stepping.arrive(page, step.id)
            page.wait_for_timeout(300)  # Far less than anyone takes to read a step.
            yield stepping.time_to_next(page)


def course(options):
    steps = [step for each in lectures.course() for step in each.steps]
    steps = steps[:10] if options.quick else steps
    first = steps[0].id
    name, network = list(first_visit.NETWORKS.items())[-1]
    with tempfile.TemporaryDirectory() as folder:
        files = export.export(Path(folder))
        yield Row("Whole export", sum(map(len, files.values())) / 1e6, "MB", most=5)
        scripts = [f"scripts/{each}" for each in compile_step(steps[0]).asked["scripts"]]
        needed = [files[each] for each in ("index.html", f"steps/{first}.js", *scripts)]
        size = sum(len(gzip.compress(each)) for each in needed) / 1000
        yield Row("First step of the export, compressed", size, "KB", most=120)
        with (
            stepping.hosting(folder) as port,
            servers.product() as server,
            stopwatch.chromium() as browser,
        ):
            site = f"http://127.0.0.1:{port}/#{first}"
            first_visit.visit_once(browser, server.link("drag"))
            drag = first_visit.visit_once(browser, server.link("drag"), network).milliseconds
            time = np.median([first_step_time(browser, site, network) for _ in range(3)])
            note = "the baseline is /drag; the host does not compress"
            yield Row(f"First step usable, on {name}", time, "ms", drag, most=0.25, note=note)
            for where, address in {
                "export": site,
                "app": f"{server.address}/learn?step={first}",
            }.items():
                times = list(waits(browser, address, steps))
                note = f"median {np.median(times):.0f} ms, slowest {max(times):.0f} ms"
                p95 = np.percentile(times, 95)
                yield Row(f"Next step in the {where}, p95", p95, "ms", most=100, note=note)
