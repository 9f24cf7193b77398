"""Starts the app on loopback and drives it in Chromium."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "user_agent": "Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/150.0 Mobile",
}
# Browsers trust loopback as they do HTTPS. Under this name they treat it as a classroom's address.
PLAIN_HOST = "lab.test"
ROOT = Path(__file__).parents[2]
COMMAND = [
    sys.executable,
    "-c",
    f"import sys; sys.path[0] = {str(ROOT)!r}; import serve; serve.main()",
]
# Streamlit shows no sign of a run until the server answers, however long that takes.
WATCH_SOCKET = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
    window.unanswered = true;
    this.addEventListener("message", () => (window.unanswered = false), {once: true});
    send.call(this, data);
};"""
AT_REST = """() => !window.unanswered
    && document.querySelector('[data-test-script-state=notRunning]')
    && document.querySelector('h1')
    && !document.querySelector('[data-testid=stSkeleton], [data-stale=true], [data-moving]')
    && !document.querySelector('.lab[aria-busy=true]')
    && !document.querySelector('.stPlotlyChart:not(:has(.main-svg))')
    && !document.querySelector('.stBidiComponent:not(:has(.lab))')"""


def until(condition, what, seconds=60):
    """Waits for something outside the browser, and gives what the condition returned."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(*flags, command=COMMAND, port=None, base="", **options):
    """Yields (address, process) once the server answers."""
    port = port or free_port()
    flags = [
        f"--server.port={port}",
        "--server.address=127.0.0.1",
        "--server.headless=true",
        f"--server.corsAllowedOrigins=http://{PLAIN_HOST}",
        *flags,
    ]
    process = subprocess.Popen([*command, *flags], **{"stdout": subprocess.DEVNULL, **options})
    address = f"http://127.0.0.1:{port}{base}"
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        for _ in range(600):
            try:
                direct.open(f"{address}/_stcore/health", timeout=5).close()
                break
            except OSError:
                assert process.poll() is None, "the server stopped"
                time.sleep(0.1)
        yield address, process
    finally:
        process.kill()
        process.wait()


def insecure(address):
    """The same server on an origin that is not a secure context, as `--classroom` serves it."""
    return address.replace("127.0.0.1", PLAIN_HOST, 1)


def lacking(what):
    """Skips the test, except in CI, which must run everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}")


def program(*names):
    """The path of the first of these programs that is installed."""
    folders = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
    found = (shutil.which(name, path=folders) for name in names)
    return next(filter(None, found), None) or lacking(f"{names[0]} on the PATH")


def find_chromium():
    return program(os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")


def launch(playwright, *flags, executable=None):
    flags = [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server", *flags]
    return playwright.chromium.launch(executable_path=executable or find_chromium(), args=flags)


def next_frame(page):
    """A widget shows what was done to it only in its next frame."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def settle(page):
    """Wait until the run is over and every chart and widget has drawn."""
    page.wait_for_timeout(150)
    while True:
        page.wait_for_function(AT_REST)
        next_frame(page)
        if page.evaluate(AT_REST):
            break
    assert not page.get_by_text("This view could not be drawn").count()


def live(page, name):
    next_frame(page)
    return float(page.get_by_test_id(f"live-{name}").inner_text())


def handle(page, end):
    return page.get_by_role("slider", name=f"{end} of your line")


def centre(locator):
    next_frame(locator.page)
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, locator, across, down, release=True):
    x, y = centre(locator)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y + down, steps=8)
    if release:
        page.mouse.up()
        settle(page)


def swipe(page, x, y, across=0, down=0, wait=settle):
    """A finger, which the browser may take for a scroll. Outside Streamlit, wait=next_frame."""
    device = page.context.new_cdp_session(page)

    def touch(kind, *points):
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", {"x": x, "y": y})
    for step in range(1, 9):
        touch("touchMove", {"x": x + across * step / 8, "y": y + down * step / 8})
    touch("touchEnd")
    device.detach()
    wait(page)


def tap(page, x, y, wait=settle):
    """A finger at a spot, on whatever lies there."""
    page.touchscreen.tap(x, y)
    wait(page)
