import re

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.lab import live, settle
from tests.browser.test_sliders import hold

DRAWN = "canvas => canvas.toDataURL()"


def rate(page):
    return page.get_by_role("slider", name="Learning rate η")


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_playback_plays_pauses_steps_scrubs_and_restarts(open_page):
    page = open_page("/descent")
    step, verdict = page.get_by_test_id("live-step"), page.get_by_test_id("verdict")
    expect(verdict).to_have_count(0)
    expect(page.get_by_text("0.9685")).to_have_count(0)
    page.get_by_label("Speed").select_option("0.25")  # So that the run cannot end before Pause.
    press(page, "Play")
    expect(step).to_have_text(re.compile(r"\d\d"))
    press(page, "Pause")
    paused = int(live(page, "step"))
    press(page, "Step forward")
    expect(step).to_have_text(str(paused + 1))
    press(page, "Step back")
    expect(page).to_have_url(re.compile(f"playhead={paused}$"))
    settle(page)
    assert live(page, "step") == paused == live(open_page(page.url), "step")
    page.get_by_role("slider", name="Step", exact=True).press("End")
    assert [live(page, name) for name in ("step", "bias", "weight")] == [500, 4.549, 3.358]
    expect(verdict).to_contain_text("Still moving")
    expect(page.get_by_text("Rates above η = 0.96851")).to_be_visible()
    press(page, "Restart")
    expect(page.get_by_text("b ← 0.000 − 0.01 × (−7.82) = 0.078")).to_be_visible()
    expect(verdict).to_have_count(0)


@pytest.mark.parametrize(
    ("link", "options"),
    [("play=true", {}), ("play=true", {"reduced_motion": "reduce"}), ("playhead=end", {})],
)
def test_a_link_reaches_the_verdict_and_stays_as_it_is(open_page, link, options):
    page = open_page(f"/descent?{link}", **options)
    expect(page.get_by_test_id("verdict")).to_contain_text("Still moving after 500 steps")
    settle(page)
    assert page.url.endswith(f"?{link}")


def test_a_held_rate_shows_the_whole_path_on_a_map_that_stands_still(open_page):
    page = open_page("/descent")
    back, front = (page.locator(".descent-panes canvas").nth(i) for i in (0, 1))
    rings, paths = back.evaluate(DRAWN), [front.evaluate(DRAWN)]
    for share, verdict in [(0.6, "Converged"), (0.99, "Diverged")]:
        hold(page, rate(page), share)
        expect(page.get_by_test_id("verdict")).to_contain_text(verdict)
        lab.next_frame(page)
        paths.append(front.evaluate(DRAWN))
        assert back.evaluate(DRAWN) == rings
        page.mouse.up()
        settle(page)
    assert len(set(paths)) == 3
    expect(page).to_have_url(re.compile("playhead=end"))
    page.go_back()
    page.go_back()
    expect(page.get_by_test_id("live-step")).to_have_text("0")


def test_a_preset_plays_from_the_start(open_page):
    page = open_page("/descent?playhead=end")
    press(page, "Good")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    expect(page.get_by_test_id("verdict")).to_contain_text("Converged at step 99")


def test_a_pinned_run_outlives_a_reload(open_page):
    page = open_page("/descent?rate=0.39&playhead=end")
    press(page, "Pin this run")
    expect(page.get_by_test_id("verdict")).to_contain_text("This run is pinned")
    rate(page).press("ArrowRight")
    compared = re.compile("with η = 0.39 instead of η = 0.41, converged at step 99")
    expect(page.get_by_test_id("verdict")).to_contain_text(compared)
    expect(page).to_have_url(re.compile("rate=0.41"))
    page.reload()
    expect(page.get_by_test_id("verdict")).to_contain_text(compared)


@pytest.mark.parametrize("link", ["", "?standardise=true"])
def test_a_click_on_the_map_starts_the_run_there(open_page, link):
    page = open_page(f"/descent{link}")
    box = page.locator(".lab-clickable").bounding_box()
    page.mouse.click(box["x"] + 0.9 * box["width"], box["y"] + 0.1 * box["height"])
    expect(page).to_have_url(re.compile("start=map"))
    settle(page)
    assert live(page, "bias") > 7
    assert live(page, "weight") > 4


def test_the_bowl_turns_by_keyboard_and_a_link_keeps_the_angle(open_page):
    page = open_page("/descent?view=surface&playhead=end")
    first = page.locator(".lab-turnable").evaluate(DRAWN)
    page.get_by_role("group", name="3-D view").press("ArrowRight")
    expect(page).to_have_url(re.compile("angle="))
    settle(page)
    turned = page.locator(".lab-turnable").evaluate(DRAWN)
    assert first != turned == open_page(page.url).locator(".lab-turnable").evaluate(DRAWN)


@pytest.mark.parametrize("link", ["", "?playhead=end", "?view=surface"])
def test_a_phone_shows_the_rate_with_its_picture(open_page, link):
    page = open_page(f"/descent{link}", lab.PHONE)
    expect(rate(page)).to_be_in_viewport(ratio=1)
    expect(page.locator(".descent-panes")).to_be_in_viewport(ratio=1)


def test_the_clicker_plays_the_run_and_takes_it_back(open_page):
    page = open_page("/descent?present=true", reduced_motion="reduce")
    page.keyboard.press("PageDown")
    expect(page.get_by_test_id("verdict")).to_contain_text("Still moving")
    page.keyboard.press("PageUp")
    expect(page.get_by_test_id("live-step")).to_have_text("0")
