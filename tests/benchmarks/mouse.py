"""A mouse that reports at its own pace.

Playwright's waits for the page after each move, so it would limit the rate that is measured, and
hide the time that an input spends in the queue. This one talks to the same Chromium directly.
"""

import itertools
import json
import time
from contextlib import contextmanager

from websockets.sync.client import connect

REPORTS_PER_SECOND = 125
STROKE, STROKE_SECONDS = 90, 0.4  # Pixels one way, and the time that they take.


class Mouse:
    def __init__(self, socket):
        self.socket, self.numbers = socket, itertools.count(1)

    def sweep(self, start, way, seconds, stroke=STROKE, stroke_seconds=STROKE_SECONDS):
        """Move to and fro from where the button went down."""
        began = time.perf_counter()
        for report in range(1, round(seconds * REPORTS_PER_SECOND)):
            moment = report / REPORTS_PER_SECOND
            time.sleep(max(began + moment - time.perf_counter(), 0))
            reach = stroke * (1 - abs(moment / stroke_seconds % 2 - 1))
            x, y = (at + reach * along for at, along in zip(start, way, strict=True))
            event = {"type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1}
            number = next(self.numbers)
            self.socket.send(
                json.dumps({"id": number, "method": "Input.dispatchMouseEvent", "params": event})
            )
        while json.loads(self.socket.recv(timeout=60)).get("id") != number:
            pass


@contextmanager
def mouse_of(page, port):
    """`port` is the debugging port of the page's own browser."""
    tab = page.context.new_cdp_session(page).send("Target.getTargetInfo")["targetInfo"]["targetId"]
    with connect(
        f"ws://127.0.0.1:{port}/devtools/page/{tab}", proxy=None, max_queue=None
    ) as socket:
        yield Mouse(socket)
