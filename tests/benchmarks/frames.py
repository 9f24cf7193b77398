"""Updates per second during drags and playback, and the time from an input to its RMSE."""

from statistics import median

from tests.browser import lab

from . import servers, stopwatch
from .mouse import mouse_of
from .report import Row

DATA = {
    "n = 100": "n=100",
    "n = 2,000": "n=2000",
    "n = 5,000": "n=5000",
    "housing": "data=housing&feature=2",
}


def drag(page, mouse, seconds, handle, way):
    """The button stays down, so that nothing has yet been released when the figures are read."""
    handle.scroll_into_view_if_needed()
    start = lab.centre(handle)
    page.mouse.move(*start)
    page.mouse.down()
    page.evaluate("probe.forget()")
    mouse.sweep(start, way, seconds)


def holding(name, way=(0, 1)):
    def gesture(page, mouse, seconds):
        drag(page, mouse, seconds, page.get_by_role("slider", name=name).first, way)

    return gesture


def turning(page, mouse, seconds):
    drag(page, mouse, seconds, page.locator(".lab-turnable"), (1, 0))


def playing(page, mouse, seconds):
    page.get_by_role("button", name="Play", exact=True).click()
    page.evaluate("probe.forget()")
    page.wait_for_timeout(seconds * 1000)


line = holding("Right end of your line")


# The page, what is done there, the link's settings, the gesture, and the data it is tried on.
# Points cannot be moved in data as large as housing, and a plane needs its two features.
CASES = [
    ("drag", "line", "", line, DATA),
    ("drag", "line, with squares and the map", "marks=squares&map=true&best=true", line, DATA),
    ("drag", "dot on the map", "map=true", holding("on the loss map"), ["n = 5,000"]),
    ("drag", "point", "view=points&best=true", holding("Picked point"), list(DATA)[:3]),
    (
        "drag",
        "point, with squares and the map",
        "view=points&best=true&marks=squares&map=true",
        holding("Picked point"),
        list(DATA)[:3],
    ),
    ("likelihood", "line", "", line, DATA),
    ("likelihood", "line, beside the loss", "view=loss", line, ["n = 5,000"]),
    ("likelihood", "playback", "view=learn", playing, DATA),
    ("descent", "playback", "", playing, DATA),
    ("descent", "turning the bowl", "view=surface&steps=5000", turning, ["n = 100"]),
    ("matrix", "turning the plane", "", turning, ["housing"]),
    ("home", "house size", "", holding("Size of the house", (1, 0)), [None]),
]


def frames(options):
    usual, lags, messages = stopwatch.usual(options), {}, 0
    port = lab.free_port()
    with (
        servers.product() as server,
        stopwatch.chromium(port) as browser,
        stopwatch.new_tab(browser) as page,
        mouse_of(page, port) as mouse,
    ):
        for name, doing, query, gesture, sizes in CASES:
            if name not in options.pages:
                continue
            for size in list(sizes)[-1:] if options.quick else sizes:
                stopwatch.visit(page, f"{server.link(name)}?{query}&{DATA.get(size, '')}")
                gesture(page, mouse, 1 if options.quick else 1.6)
                times, readings, sent, lag = page.evaluate(
                    "[[...probe.frames], probe.readings.size, probe.sent.length, probe.lags]"
                )
                page.mouse.up()
                what = ", ".join(filter(None, [f"/{name}: {doing}", size]))
                # A canvas that is repainted while every number stands still shows no gesture.
                moved = len(times) > 1 and (readings > 2 or gesture is turning)
                rate = 1000 * (len(times) - 1) / (times[-1] - times[0]) if moved else 0
                messages += sent
                note = ""
                if lag and gesture is not playing:
                    lags[what] = median(lag)
                    note = f"input to new RMSE {lags[what]:.0f} ms"
                yield Row(what, rate, "updates/s", least=55, note=note)
    yield Row("Messages to the server during all of these", messages, "", most=0)
    if lags:
        for label, what in ("first", next(iter(lags))), ("slowest", max(lags, key=lags.get)):
            title = f"Input to new RMSE, {label} drag"
            note = f"{what}; the baseline's picture follows at {usual.to_picture:.0f} ms"
            yield Row(title, lags[what], "ms", usual.to_rmse, most=1 / 8, note=note)
