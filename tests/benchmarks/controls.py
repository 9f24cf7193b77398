"""The time from release to picture, for the views and controls of every page."""

from statistics import median
from typing import NamedTuple

from tests.pages.visit import BY_PATH

from . import gestures, habits, servers, stopwatch, tables
from .report import Row

WORST = 8
MOST_ON_A_PAGE = 40
TARGET = 2
ON_EVERY_PAGE = ("The maths", "The code")  # Timed on one of them.
WITHOUT_DATA = ("home", "practice")


def try_page(page, name, quick):
    """Yields (what, response) for opening the page, each of its views, and each control.

    A control is timed in the first view that has it. Each view also times its first control,
    since the same control can cost far more there.
    """
    title = BY_PATH[habits.path(name)].title
    link = page.get_by_test_id("stSidebarNav").get_by_role("link", name=title)
    yield f"/{name}: opening it", stopwatch.respond(page, link.click)
    tried = set() if name == "drag" else set(ON_EVERY_PAGE)
    for place, view in enumerate((gestures.views(page) or [None])[: 2 if quick else None]):
        where = f"/{name}, {view.inner_text()}" if view else f"/{name}"
        if place:
            yield f"{where}: opening it", stopwatch.respond(page, view.click)
        tried -= {label for label, kind, _ in gestures.on_screen(page)[:1] if kind != "stExpander"}
        for _ in range(2 if quick else MOST_ON_A_PAGE):
            untried = [each for each in gestures.on_screen(page) if each[0] not in tried]
            if not untried:
                break
            label, kind, control = untried[0]
            tried.add(label)
            for gesture in gestures.changes(page, kind, control):
                yield f"{where}: {label}", stopwatch.respond(page, gesture)


def on_small_data(page, server, options):
    stopwatch.visit(page, server.link("simulate"))
    for name in options.pages:
        yield from try_page(page, name, options.quick)
        stopwatch.respond(page, page.get_by_role("button", name="Reset everything").click)


def on_an_upload(page, server, options):
    stopwatch.visit(page, server.link("your-data"))
    table = {"name": "large.csv", "mimeType": "text/csv", "buffer": tables.csv(tables.LARGE, 0)}
    box = page.locator("input[type=file]")
    yield "/your-data: uploading", stopwatch.respond(page, lambda: box.set_input_files(table), 60)
    for _ in range(tables.FEATURES - 1):
        menu = page.locator(".st-key-table-features")
        response = stopwatch.respond(page, lambda menu=menu: gestures.add(page, menu))
        yield "/your-data: adding a feature", response
    # That page's own controls come last, since they can replace the table.
    for name in sorted(options.pages, key="your-data".__eq__):
        if name in WITHOUT_DATA:
            continue
        if "data=upload" not in page.url:
            raise RuntimeError(f"The upload was no longer the data before /{name}.")
        yield from try_page(page, name, options.quick)


class Timing(NamedTuple):
    milliseconds: float
    showed_progress: bool
    server_cpu: float
    what: str


def collect(server, trial):
    """The timings, slowest first, and the gestures that led to no run."""
    timings, untimed, before = [], [], server.cpu_seconds()
    for what, response in trial:
        now = server.cpu_seconds()
        if response:
            timings.append(Timing(*response, now - before, what))
        else:
            untimed.append(what)
        before = now
    return sorted(timings, reverse=True), untimed


def summary(data, timings, untimed, usual):
    if untimed:
        note = "; ".join(untimed)
        yield Row(f"{data}: gestures that led to no run", len(untimed), "", most=0, note=note)
    slow = [each for each in timings if each.milliseconds > TARGET * usual]
    silent = [each for each in slow if not each.showed_progress]
    middle = median(each.milliseconds for each in timings)
    yield Row(f"{data}: median of {len(timings)} changes", middle, "ms", usual, most=TARGET)
    note = f"{len(slow) - len(silent)} others take longer and show progress"
    yield Row(f"{data}: over {TARGET}× with no progress shown", len(silent), "", most=0, note=note)
    for each in dict.fromkeys(timings[:WORST] + silent[:WORST]):
        note = "shows progress; " * each.showed_progress
        note += f"server CPU {1000 * each.server_cpu:.0f} ms"
        target = None if each.showed_progress else TARGET
        yield Row(f"{data}, {each.what}", each.milliseconds, "ms", usual, most=target, note=note)


def controls(options):
    usual = stopwatch.usual(options).to_picture
    trials = {"Small data": on_small_data, f"{tables.LARGE:,} rows": on_an_upload}
    with servers.product() as server, stopwatch.chromium() as browser:
        for data, trial in trials.items():
            with (
                stopwatch.new_tab(browser) as page,
                server.profiled(options.profile, trial.__name__),
            ):
                timings, untimed = collect(server, trial(page, server, options))
            yield from summary(data, timings, untimed, usual)
