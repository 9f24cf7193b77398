import re

import pytest
from playwright.sync_api import expect

from tests.browser import lab


def test_moving_the_size_changes_the_price_and_the_class_and_travels_in_the_link(open_page):
    page = open_page("/")
    price = page.get_by_test_id("live-price").inner_text()
    lab.drag(page, page.get_by_role("slider", name="Size of the house"), 220, 0)
    expect(page.get_by_test_id("live-class")).to_have_text("Large")
    moved = page.get_by_test_id("live-price").inner_text()
    assert moved > price
    expect(page).to_have_url(re.compile(r"size=1\d\d$"))
    expect(open_page(page.url).get_by_test_id("live-price")).to_have_text(moved)
    page.get_by_role("link", name="Next: Simulate data").click()
    expect(page.get_by_text("ŷ = 5.215 + 2.770x")).to_be_visible()


def test_on_a_phone_a_key_moves_the_size_by_one_and_a_swipe_only_scrolls(open_page):
    page = open_page("/", lab.PHONE)
    dot = page.get_by_role("slider", name="Size of the house")
    dot.press("ArrowRight")
    lab.settle(page)
    x, y = lab.centre(dot)
    lab.swipe(page, x + 80, y + 60, down=-100)
    expect(page.get_by_test_id("live-size")).to_have_text("121 m²")


@pytest.mark.parametrize("device", [lab.DESKTOP, lab.PHONE], ids=["desktop", "phone"])
def test_the_guided_course_is_offered_above_all_else(open_page, device):
    page = open_page("/", device)
    offer = page.get_by_role("link", name="Start the guided course")
    assert lab.centre(offer)[1] < lab.centre(page.locator("h1"))[1]
    offer.click(position={"x": 4, "y": 12})
    expect(page).to_have_url(re.compile("/learn"))
