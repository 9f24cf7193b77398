"""How closely the picture follows a held slider, over a network with delay."""

from pages.lessons import LESSONS
from tests.browser import lab
from tests.browser.relay import Relay

from . import servers, stopwatch
from .mouse import mouse_of
from .report import Row

ROUND_TRIP = 0.04
SECONDS = 0.9  # For the whole track, and as long again for the way back.
DATA = {"simulated": "", "housing": "data=housing&feature=2"}
# Notes each frame in which the thumb is at a new stop, and each in which the picture is new.
WATCH = """input => {
    const shown = document.querySelector(".lab-shown");
    const seen = (window.seen = {thumb: [], picture: []});
    let [stop, words] = [input.value, shown.textContent];
    input.addEventListener("input", () => (seen.first ??= performance.now()));
    (function look() {
        const now = performance.now(), painted = probe.frames.size > 0;
        probe.frames.clear();
        if (input.value !== stop) seen.thumb.push(now);
        if (seen.first && (painted || shown.textContent !== words)) seen.picture.push(now);
        [stop, words] = [input.value, shown.textContent];
        requestAnimationFrame(() => setTimeout(look));
    })();
}"""


def swept(page, mouse, slider):
    """Updates a second, and milliseconds to the first change."""
    slider.scroll_into_view_if_needed()
    box, (_, y) = slider.bounding_box(), lab.centre(slider)
    share = slider.evaluate("input => input.value / input.max")
    travel = box["width"] - 20
    start = box["x"] + 10 + share * travel, y
    slider.evaluate(WATCH)
    page.mouse.move(*start)
    page.mouse.down()
    way, reach = ((1, 0), 1 - share) if share < 0.5 else ((-1, 0), share)
    mouse.sweep(start, way, 2 * SECONDS * reach, reach * travel, SECONDS * reach)
    seen = page.evaluate("seen")
    page.mouse.up()
    if not seen["picture"]:
        return 0, float("inf")
    seconds = (seen["thumb"][-1] - seen["thumb"][0]) / 1000
    in_time = [each for each in seen["picture"] if each <= seen["thumb"][-1] + 20]
    return len(in_time) / seconds, seen["picture"][0] - seen["first"]


def of_view(page, mouse, address, what):
    sliders = page.locator(".st-key-panel input[type=range]")
    for place in range(sliders.count()):
        if place:
            stopwatch.visit(page, address)
        label = sliders.nth(place).get_attribute("aria-label")
        # From the track and not from the page, which would lower its own target by being slow.
        thumb = int(sliders.nth(place).get_attribute("max")) / SECONDS
        rate, first = swept(page, mouse, sliders.nth(place))
        note = f"the thumb passes {thumb:.0f} stops/s; first change after {first:.0f} ms"
        least = int(min(55, 0.92 * thumb))
        yield Row(f"{what}: {label}", rate, "updates/s", least=least, note=note, sound=first <= 100)


def sliders(options):
    """Every slider on the first screen of every view, on a server that has not seen it before."""
    port = lab.free_port()
    lessons = [each for each in LESSONS if (each.path or "home") in options.pages]
    with (
        servers.product() as server,
        Relay(server.address) as relay,
        stopwatch.chromium(port) as browser,
        stopwatch.new_tab(browser) as page,
        mouse_of(page, port) as mouse,
    ):
        relay.delay = ROUND_TRIP / 2
        for path, view in [(each.path, view) for each in lessons for view in each.listed]:
            tried = set()
            for data, query in list(DATA.items())[: 1 if options.quick else None]:
                address = f"{relay.address}/{path}?view={view}&{query}"
                stopwatch.visit(page, address)
                shown = page.get_by_test_id("stSidebar").get_by_text("Data:").locator("..")
                title = "".join(shown.all_inner_texts())
                if title not in tried:
                    yield from of_view(page, mouse, address, f"/{path}?view={view}, {data}")
                tried.add(title)
