import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.handout import X, Y


def test_the_simulated_csv_is_the_handouts_data(open_page):
    page = open_page("/simulate")
    page.get_by_text("Shape, seed and download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    table = np.loadtxt(download.value.path(), delimiter=",", skiprows=1, encoding="utf-8-sig")
    assert table == pytest.approx(np.column_stack([X, Y]), rel=1e-15)


def test_samples_come_one_at_a_time_then_faster_and_stay_when_a_slider_moves(open_page):
    page = open_page("/simulate?view=samples&samples=40")
    count = page.get_by_test_id("live-step")
    expect(count).to_have_text("40")
    page.get_by_role("button", name="Play").click()
    seen = count.evaluate(
        """(count) => new Promise((done) => {
            const seen = {};
            const look = (now) => {
                seen[count.textContent] ??= now;
                if (seen[1] && count.textContent === "40") done({...seen, end: now});
                else requestAnimationFrame(look);
            };
            requestAnimationFrame(look);
        })"""
    )
    assert min(seen["3"] - seen["2"], seen["4"] - seen["3"]) > 700
    assert (seen["end"] - seen["4"]) / 36 < 400
    page.get_by_role("slider", name="Noise").press("ArrowRight")
    lab.settle(page)
    assert lab.live(page, "step") == 40
    page.get_by_role("slider", name="Samples").press("ArrowRight")
    expect(count).to_have_text("50")
