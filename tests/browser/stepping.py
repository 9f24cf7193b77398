"""Works a step as a student does, with a pointer or with the keyboard alone."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from pages.learn.marking import mark
from pages.learn.screens import parts_of
from tests.browser import lab

AXE = lab.ROOT / "node_modules" / "axe-core" / "axe.min.js"
# From a press to the end of the frame in which the new step is drawn.
TIME_NEXT = """async () => {
    const step = document.querySelector("[data-testid=step]");
    const [before, start] = [step.dataset.step, performance.now()];
    const buttons = [...step.querySelectorAll(".lab-step-actions button")];
    // Unlike Next on a projector, Skip does not first work the step's control.
    buttons.find((each) => each.textContent === "Skip").click();
    do await new Promise(requestAnimationFrame); while (step.dataset.step === before);
    await new Promise((done) => setTimeout(done));
    return performance.now() - start;
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    """A plain web host on loopback. Yields its port."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host.server_port
        finally:
            host.shutdown()


def time_to_next(page):
    return page.evaluate(TIME_NEXT)


def axe(page):
    """What axe objects to in the player."""
    if not AXE.exists():
        lab.lacking("axe-core: run `npm install`")
    if not page.evaluate("Boolean(window.axe)"):
        page.add_script_tag(path=AXE)
    return page.evaluate(
        """async () => (await axe.run(".lab-course", {resultTypes: ["violations"]})).violations
            .flatMap((fault) => fault.nodes.map((node) => `${fault.id} ${node.target}`))"""
    )


def faults(page):
    """What is wrong with the step on the screen, each with its id."""
    lab.next_frame(page)
    step = page.get_by_test_id("step")
    found = axe(page) + re.findall(r"\b(?:NaN|undefined|null|Infinity)\b|\{\{", step.inner_text())
    if page.locator(".lab-step-room").evaluate("room => room.scrollWidth > room.clientWidth"):
        found.append("wider than the screen")
    return [f"{step.get_attribute('data-step')}: {each}" for each in found]


def scrolls(page):
    return page.locator(".lab-step-room").evaluate("room => room.scrollHeight > room.clientHeight")


def arrive(page, id):
    page.wait_for_selector(f'[data-testid=step][data-step="{id}"]:not([data-moving])')


def press(page, name, keyboard=False):
    button = page.locator(".lab-step-actions").get_by_role("button", name=name, exact=True)
    button.press("Enter") if keyboard else button.click()


def finish_derivation(page, asked, keyboard=False):
    stage = asked["stage"]
    presses = len(stage["frames"]) - 1 if (stage["control"] or {}).get("kind") == "lines" else 0
    for _ in range(presses):
        press(page, "Next", keyboard)
    return presses


def answer(page, asked, key, right, keyboard=False):
    """Gives a right or a wrong answer, and returns how the page marked it."""
    question = asked["question"]
    if question["kind"] == "choice":
        _choose(page, question, key, right, keyboard)
    elif question["kind"] == "line":
        _drag(page, asked, key, right, keyboard)
    elif question["using"]:
        _use_control(page, asked["stage"]["control"], key, right)
    else:
        slips = [band[0] / 2 + band[1] / 2 for band in key["bands"][1:-2]]
        value = key["answer"] if right else [*slips, 3 * key["bands"][0][1] + 1000][0]
        # More than three decimals, so that the point cannot be taken for a thousands mark.
        page.get_by_test_id("step").get_by_role("textbox").fill(f"{value:.12f}")
    press(page, "Answer", keyboard)
    return page.get_by_test_id("step-mark").get_attribute("data-mark")


def _choose(page, question, key, right, keyboard):
    ids = [each["id"] for each in question["choices"]]
    place = next(at for at, id in enumerate(ids) if (id == key["answer"]) == right)
    radios = page.get_by_test_id("step").get_by_role("radio")
    if not keyboard:
        return radios.nth(place).click()
    radios.first.press("Space")
    for _ in range(place):
        page.keyboard.press("ArrowDown")


def _use_control(page, control, key, right):
    place = next(at for at, each in enumerate(control["values"]) if mark(key, each).right == right)
    if control["kind"] == "slider":
        return page.locator(".lab-step-control input").fill(str(place))
    picker = page.locator(".lab-picker:visible").first
    picker.focus()
    for _ in range(2 * len(control["values"])):
        page.keyboard.press("ArrowRight")
        if picker.get_attribute("aria-valuetext").startswith(f"row {control['values'][place]:g} "):
            return page.keyboard.press("Enter")
    raise AssertionError("no point has that id")


def _drag(page, asked, key, right, keyboard):
    """Brings each end to the best line, or far from it."""
    parts = parts_of(asked["stage"]["screen"]["picture"])
    grips = next(each["scene"]["grips"] for each in parts if "scene" in each)
    for end, x in zip(("Left end", "Right end"), grips, strict=True):
        handle = lab.handle(page, end)
        target = key["answer"][0] + key["answer"][1] * x
        low, high = (float(handle.get_attribute(f"aria-value{each}")) for each in ("min", "max"))
        if not right:
            target = low if target > (low + high) / 2 else high
        (_nudge if keyboard else _bring)(page, handle, target)


def _height(page, handle):
    lab.next_frame(page)
    return float(handle.get_attribute("aria-valuenow"))


def _bring(page, handle, target):
    start = _height(page, handle)
    x, y = lab.centre(handle)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + (probe := 20 if start > target else -20))
    page.mouse.move(x, y + probe * (target - start) / (_height(page, handle) - start))
    page.mouse.up()


def _nudge(page, handle, target):
    start = _height(page, handle)
    handle.press(arrow := "ArrowDown" if start > target else "ArrowUp")
    presses = round((target - start) / (_height(page, handle) - start)) - 1
    for key in [f"Shift+{arrow}"] * (presses // 10) + [arrow] * (max(presses, 0) % 10):
        page.keyboard.press(key)
