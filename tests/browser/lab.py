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

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "user_agent": "Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/150.0 Mobile",
}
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
    && !document.querySelector('[data-testid=stSkeleton], [data-stale=true]')
    && !document.querySelector('.stPlotlyChart:not(:has(.main-svg))')
    && !document.querySelector('.stBidiComponent:not(:has(.lab))')"""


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


def find_chromium():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_chromium(), args=list(flags))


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


def touch_drag(page, x, y, down):
    device = page.context.new_cdp_session(page)
    for step in range(9):
        kind = "touchMove" if step else "touchStart"
        touches = [{"x": x, "y": y + down * step / 8}]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(page)
