"""Chromium with probe.js in each page, which times the product and the baseline alike."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import sync_playwright

from tests.browser import lab

from . import servers

PROBE = Path(__file__).with_name("probe.js")
QUIET = 200  # Milliseconds without a message or a change, after which a page counts as drawn.


@contextmanager
def chromium(debugging_port=None):
    with sync_playwright() as playwright:
        flags = [f"--remote-debugging-port={debugging_port}"] if debugging_port else []
        yield lab.launch(playwright, *flags)


@contextmanager
def new_tab(browser):
    """A blank tab with an empty cache."""
    with browser.new_context(**lab.DESKTOP) as context:
        context.set_default_timeout(60_000)
        context.add_init_script(path=PROBE)
        yield context.new_page()


def drawn_at(page):
    """Wait until the page is at rest. Returns when it last changed, in ms since it was opened."""
    at_rest = f"performance.now() - Math.max(probe.heard, probe.changed) > {QUIET}"
    while True:
        page.wait_for_function("probe.heard > probe.sent.at(-1)")
        lab.settle(page)
        page.wait_for_function(at_rest, polling=25)
        if page.locator("[data-test-script-state=notRunning]").count():
            return page.evaluate("probe.changed")


def visit(page, address):
    page.goto(address)
    return drawn_at(page)


class Response(NamedTuple):
    milliseconds: float
    showed_progress: bool


def respond(page, gesture, patience=4):
    """The time from the end of a gesture until its run has ended and its last change is drawn.

    None if the gesture asks for no run.
    """
    page.evaluate("probe.forget()")
    gesture()
    try:
        page.wait_for_function("probe.sent.length", timeout=patience * 1000)
    except PlaywrightTimeoutError:
        return None
    changed = drawn_at(page)
    released, heard, progress = page.evaluate("[probe.released, probe.heard, probe.progress]")
    return Response(max(changed, heard) - released, progress > released)


def slide(page, slider):
    """Drag a Streamlit slider to 70% of its track, or to 30% if it is already near there."""
    slider.scroll_into_view_if_needed()
    track = slider.bounding_box()
    x, y = lab.centre(slider.get_by_test_id("stSliderThumbValue").locator(".."))
    share = 0.3 if x > track["x"] + 0.55 * track["width"] else 0.7
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(track["x"] + share * track["width"], y, steps=2)
    page.mouse.up()


class Baseline(NamedTuple):
    to_rmse: float
    to_picture: float


@cache
def baseline(releases):
    """Median milliseconds from the release of the baseline's slider."""
    with servers.baseline() as server, chromium() as browser, new_tab(browser) as page:
        visit(page, server.address)
        times = []
        for _ in range(releases):
            server.wait_until_idle()
            response = respond(page, lambda: slide(page, page.get_by_test_id("stSlider").first))
            times.append((page.evaluate("probe.lags")[0], response.milliseconds))
    return Baseline(*map(median, zip(*times, strict=True)))


def usual(options):
    return baseline(3 if options.quick else 11)
