from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import lab
from tests.browser.relay import Relay

expect.set_options(timeout=15_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    return lab.launch(playwright)


@pytest.fixture(scope="package")
def server():
    with lab.serving() as (address, _):
        yield address


@pytest.fixture
def relay(server):
    with Relay(server) as between:
        yield between


@pytest.fixture
def open_page(browser, server):
    """Opens a path, or a full address, as a new visitor. Any script error, or any request to
    another host, fails the test. Outside Streamlit, pass wait=lab.next_frame."""
    contexts, faults = [], []

    def watch(address):
        parts = urlsplit(address)
        ours = parts.hostname in ("127.0.0.1", lab.PLAIN_HOST)
        if parts.scheme not in ("data", "blob", "file") and not ours:
            faults.append(f"request to {address}")

    def open_one(path, device=lab.DESKTOP, wait=lab.settle, **options):
        contexts.append(browser.new_context(**device, **options))
        contexts[-1].add_init_script(lab.WATCH_SOCKET)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: watch(request.url))
        page.on("websocket", lambda socket: watch(socket.url))
        page.goto(path if "://" in path else server + path)
        wait(page)
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert not faults
