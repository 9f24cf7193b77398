import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import lab

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    if not lab.find_chromium():
        if os.environ.get("CI"):
            pytest.fail("CI must have Chromium")
        pytest.skip("Chromium is not on the PATH; install it or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        yield lab.launch(playwright)


@pytest.fixture(scope="package")
def server(browser):
    with lab.serving() as (address, _):
        yield address


@pytest.fixture
def open_page(browser, server):
    """Opens a path, or a full address, as a new visitor. Any script error, or any request to
    another host, fails the test."""
    contexts, faults = [], []

    def watch(address):
        parts = urlsplit(address)
        if parts.scheme not in ("data", "blob") and parts.hostname != "127.0.0.1":
            faults.append(f"request to {address}")

    def open_one(path, device=lab.DESKTOP, **options):
        contexts.append(browser.new_context(**device, **options))
        contexts[-1].add_init_script(lab.WATCH_SOCKET)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: watch(request.url))
        page.on("websocket", lambda socket: watch(socket.url))
        page.goto(path if "://" in path else server + path)
        lab.settle(page)
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert not faults
