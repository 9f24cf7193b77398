"""Samples arriving one at a time, and cautions on a projector."""

import re

from playwright.sync_api import expect

from tests.browser import lab


def test_samples_arrive_one_at_a_time(open_page):
    page = open_page("/inference?view=samples&playhead=end")
    page.get_by_role("button", name="Play").click()
    seen = page.get_by_test_id("live-step").evaluate(
        """async (count) => {
            const seen = new Set();
            while (!seen.size || Number(count.textContent) < 9) {
                if (count.textContent !== "200") seen.add(count.textContent);
                await new Promise(requestAnimationFrame);
            }
            return [...seen];
        }"""
    )
    assert len(seen) >= 4


def test_fanning_noise_lowers_the_classical_catch_rate(open_page):
    page = open_page("/inference?view=samples&samples=1000&playhead=end")
    page.get_by_role("radio", name="Fanning out").click()
    caught = page.locator(".lab-number", has_text="that caught it")
    expect(caught).to_contain_text(re.compile(r"8\d\.\d%"))
    page.get_by_text("Robust errors (HC3)").click()
    expect(caught.last).to_contain_text(re.compile(r"Robust.*9[3-6]\.\d%"))


def test_a_projector_shows_every_caution_without_scrolling(open_page):
    page = open_page("/inference?data=engel&present=true", lab.DESKTOP)
    caution = page.get_by_test_id("caution")
    expect(caution).to_contain_text(re.compile("Curved.*Fanning.*Influential row"))
    expect(caution).to_be_in_viewport(ratio=1)
