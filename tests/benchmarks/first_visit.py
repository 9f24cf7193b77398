"""The bytes and the time that a first visit takes, with an empty cache."""

import base64
from statistics import median
from typing import NamedTuple

from . import servers, stopwatch
from .report import Row

MEGABITS, ROUND_TRIP = 10, 40  # One student's share of a hall's Wi-Fi, and its delay in ms.
NETWORKS = {
    "loopback": None,
    f"{MEGABITS} Mbit/s with {ROUND_TRIP} ms of delay": {
        "offline": False,
        "latency": ROUND_TRIP,
        "downloadThroughput": MEGABITS * 1e6 / 8,
        "uploadThroughput": MEGABITS * 1e6 / 8,
    },
}


class Visit(NamedTuple):
    megabytes: float
    milliseconds: float


def visit_once(browser, address, network=None):
    sizes = []
    with stopwatch.new_tab(browser) as page:
        device = page.context.new_cdp_session(page)
        device.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        device.on(
            "Network.webSocketFrameReceived",
            lambda frame: sizes.append(len(base64.b64decode(frame["response"]["payloadData"]))),
        )
        device.send("Network.enable")
        if network:
            device.send("Network.emulateNetworkConditions", network)
        usable = stopwatch.visit(page, address)
        page.wait_for_load_state("networkidle")
    return Visit(sum(sizes) / 1e6, usable)


def visit(options):
    def typical_time(address, network):
        visits = range(1 if options.quick or network else 3)
        return median(visit_once(browser, address, network).milliseconds for _ in visits)

    tried = options.pages[:3] if options.quick else options.pages
    with servers.product() as server, servers.baseline() as usual, stopwatch.chromium() as browser:
        # These visits also do each server's first-time work, which only one student waits for.
        usual_size = visit_once(browser, usual.address).megabytes
        sizes = {
            page: visit_once(browser, server.link(page)).megabytes for page in {*tried, "drag"}
        }
        heaviest = max(sizes, key=sizes.get)
        shown = dict.fromkeys([heaviest, "drag"])
        for page in shown:
            note = f"the heaviest of {len(sizes)} opening views" * (page == heaviest)
            yield Row(f"First visit to /{page}", sizes[page], "MB", usual_size, most=0.4, note=note)
        for name, network in NETWORKS.items():
            usual_time = typical_time(usual.address, network)
            for page in shown:
                time = typical_time(server.link(page), network)
                target = 0.5 if page == "drag" else None
                yield Row(f"/{page} usable, on {name}", time, "ms", usual_time, most=target)
