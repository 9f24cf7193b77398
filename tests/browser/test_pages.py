"""What must hold on every page: deep links, layout, presenting and access."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pages.lessons import LESSONS
from tests.browser import lab
from tests.browser.lab import handle, settle
from tests.pages.visit import BY_PATH

PATHS = [f"/{path}" for path in BY_PATH]
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
OURS = ".lab, [data-testid=stHtml], .stPlotlyChart"
OVERFLOW = "main => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]"


def overflow(page):
    return page.get_by_test_id("stMain").evaluate(OVERFLOW)


def each_view(page, path):
    """Shows each view of a lesson in turn."""
    yield "the opening view"
    for place, view in list(enumerate(BY_PATH[path[1:]].listed))[1:]:
        page.locator(".st-key-view button, nav[aria-label=Exercises] button").nth(place).click()
        expect(page).to_have_url(re.compile(f"view={view}"))
        settle(page)
        yield view


def test_the_first_visit_to_a_fresh_server_can_be_a_deep_link(open_page):
    with lab.serving() as (address, _):
        page = open_page(f"{address}/drag?n=20")
        expect(page.get_by_test_id("stSidebar")).to_contain_text("20 points")
        expect(page).to_have_title("Drag a line · Regression Lab")


@pytest.mark.parametrize("path", PATHS)
def test_a_presented_page_fits_the_projector(open_page, path):
    page = open_page(f"{path}?present=true")
    expect(page).to_have_title(re.compile(re.escape(BY_PATH[path[1:]].title)))
    expect(page.get_by_test_id("stSidebar")).to_be_hidden()
    for view in each_view(page, path):
        assert overflow(page) == [0, 0], view
    page.set_viewport_size({"width": 1920, "height": 1080})
    settle(page)
    assert overflow(page) == [0, 0]
    title = page.locator("h1:visible")
    assert title.evaluate("h1 => parseFloat(getComputedStyle(h1).fontSize)") > 40


@pytest.mark.parametrize(("scheme", "device"), [("light", lab.PHONE), ("dark", lab.DESKTOP)])
@pytest.mark.parametrize("path", PATHS)
def test_every_view_fits_sideways_and_axe_finds_no_serious_fault(open_page, path, scheme, device):
    if not AXE.exists() and not os.environ.get("CI"):
        pytest.skip("axe-core is not installed; run `npm install`")
    page = open_page(path, device, color_scheme=scheme)
    page.add_script_tag(path=AXE)
    for view in each_view(page, path):
        assert overflow(page)[0] == 0, view
        assert not page.locator(".stPlotlyChart:not([aria-label])").count()
        faults = page.evaluate(
            """async (ours) => (await axe.run({resultTypes: ["violations"]})).violations
                .filter(fault => ["serious", "critical"].includes(fault.impact))
                .flatMap(fault => fault.nodes.map(node => [fault.id, node.target[0], node.html]))
                .filter(([id, target]) => id === "color-contrast"
                    || document.querySelector(target).closest(ours))""",
            OURS,
        )
        assert faults == [], view
    # 1280 × 720 at 200% zoom.
    page.set_viewport_size({"width": 640, "height": 360})
    settle(page)
    assert overflow(page)[0] == 0


@pytest.mark.parametrize("device", [lab.DESKTOP, lab.PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("path", [f"/{lesson.path}" for lesson in LESSONS])
def test_the_picture_and_its_main_control_share_the_first_screen(open_page, path, device):
    page = open_page(path, device)
    for view in each_view(page, path):
        page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, 0)")
        for part in (".lab-shown", ".st-key-panel .lab-slider"):
            if page.locator(part).count():
                box = page.locator(part).first.bounding_box()
                assert box["y"] + box["height"] <= device["viewport"]["height"], (view, part)


def test_tab_reaches_the_line_and_shows_where_the_focus_is(open_page):
    page = open_page("/drag")
    page.get_by_role("radio", name="Move the line").focus()
    page.keyboard.press("Tab")
    expect(handle(page, "Left end")).to_be_focused()
    assert handle(page, "Left end").evaluate("end => getComputedStyle(end).outlineStyle") == "solid"


def test_a_control_shows_its_setting_after_a_change_of_page_or_of_its_range(open_page):
    page = open_page("/simulate?n=30&noise=2&view=predict&at=1.5")
    page.get_by_role("link", name="Previous").click()
    expect(page.get_by_role("radio", name="Predict a price")).to_be_checked()
    for lesson in ("Simulate data", "Inference"):
        page.get_by_test_id("stSidebarNav").get_by_text(lesson).click()
        expect(page).to_have_title(re.compile(lesson))
        settle(page)
        expect(page.locator(".st-key-slider-n b")).to_have_text("30")
        expect(page.locator(".st-key-slider-noise b")).to_have_text("2")
    page.get_by_role("radio", name="Bands").click()
    settle(page)
    page.get_by_text("Change the data").click()
    for seed in (43, 44, 45):
        page.get_by_role("button", name="New sample").click()
        expect(page).to_have_url(re.compile(f"seed={seed}"))
        settle(page)
        expect(page.locator(".st-key-slider-at b")).to_have_text(re.compile(r"^1\.50?$"))
