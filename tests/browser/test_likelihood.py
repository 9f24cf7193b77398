import re

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats

from tests.browser import lab
from tests.browser.lab import drag, handle, live, settle

random = np.random.RandomState(42)
X = 2 * random.rand(100)
Y = 5 + 3 * X + random.randn(100)


def spread(page):
    return page.get_by_role("slider", name="Spread σ")


def test_the_likelihood_follows_the_line_and_sigma_before_release(open_page):
    page = open_page("/likelihood")
    for control in (handle(page, "Right end"), spread(page)):
        before = page.get_by_test_id("live-log-likelihood").inner_text()
        drag(page, control, -30, -30, release=False)
        expect(page.get_by_test_id("live-log-likelihood")).not_to_have_text(before)
        page.mouse.up()
        settle(page)
        line = live(page, "bias") + live(page, "weight") * X
        expected = stats.norm.logpdf(Y, line, live(page, "sigma")).sum()
        assert live(page, "log-likelihood") == pytest.approx(expected, abs=0.006)
    expect(page).to_have_url(re.compile("sigma="))


def test_each_arrow_key_moves_sigma_and_the_best_one_is_noticed(open_page):
    page = open_page("/likelihood?view=sigma&sigma=1.27")
    for sigma in ("1.250", "1.200", "1.150", "1.100", "1.050", "1.000"):
        expect(page.locator(".lab-praise")).to_be_empty()
        spread(page).press("ArrowLeft")
        expect(page.get_by_test_id("live-sigma")).to_have_text(sigma)
    expect(page.locator(".lab-praise")).to_contain_text("likeliest σ")


def test_a_point_tells_its_density(open_page):
    page = open_page("/likelihood?sigma=2")
    page.get_by_role("slider", name="Point to inspect").press("ArrowUp")
    first = X.argmin()
    density = stats.norm.pdf(Y[first], 6 + 2 * X[first], 2)
    expect(page.get_by_text(f"Density {density:.3f}")).to_be_visible()
    expect(page).to_have_url(re.compile(f"point={first + 1}"))


def test_a_line_through_the_origin_keeps_its_bias_at_zero(open_page):
    page = open_page("/likelihood?origin=true")
    drag(page, handle(page, "Right end"), 0, -80)
    assert live(page, "bias") == 0
    assert live(page, "weight") > 3


def test_learning_ends_on_the_best_line(open_page):
    page = open_page("/likelihood?view=learn")
    expect(page.get_by_test_id("verdict")).to_have_count(0)
    page.get_by_label("Speed").select_option("4")
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_test_id("verdict")).to_contain_text("Arrived")
    assert [live(page, name) for name in ("bias", "weight", "sigma")] == [5.215, 2.770, 0.898]


@pytest.mark.parametrize("view", ["bells", "sigma", "loss", "learn"])
def test_a_phone_shows_sigma_with_its_picture(open_page, view):
    page = open_page(f"/likelihood?view={view}", lab.PHONE)
    expect(spread(page)).to_be_in_viewport(ratio=1)
    expect(page.locator(".likelihood-panes")).to_be_in_viewport(ratio=1)
