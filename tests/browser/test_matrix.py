import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PHONE, drag, live, next_frame, settle

PAINTING = "canvas => canvas.toDataURL()"


def test_the_plane_follows_a_held_slider_and_reaches_the_best(open_page):
    page = open_page("/matrix?best=true")
    flat = page.get_by_test_id("live-rmse").inner_text()
    drag(page, page.get_by_role("slider", name="median_income"), 40, 0, release=False)
    expect(page.get_by_test_id("live-rmse")).not_to_have_text(flat)
    page.mouse.up()
    expect(page).to_have_url(re.compile("plane_w1"))
    settle(page)
    page.get_by_role("button", name="Move mine onto it").click()
    expect(page.get_by_test_id("verdict")).to_contain_text("You found it")
    assert live(page, "rmse") == live(page, "best")


def test_a_turned_plane_is_the_same_from_its_link_and_back_undoes_the_turn(open_page):
    page = open_page("/matrix")
    canvas = page.locator(".lab-turnable")
    before = canvas.evaluate(PAINTING)
    drag(page, canvas, 60, 20)
    expect(page).to_have_url(re.compile("angle="))
    assert canvas.evaluate(PAINTING) != before
    assert open_page(page.url).locator(".lab-turnable").evaluate(PAINTING) == canvas.evaluate(
        PAINTING
    )
    page.go_back()
    settle(page)
    assert canvas.evaluate(PAINTING) == before


def test_typing_over_entries_redoes_the_dot_product(open_page):
    page = open_page("/matrix?view=shapes")
    page.get_by_label("xᵀ, row 1, column 1").click()
    page.keyboard.type("-12", delay=60)
    page.keyboard.press("Tab")
    page.keyboard.type("2.5", delay=60)
    expect(page.locator(".lab-working")).to_have_text("(−12)×4 + 2.5×(−2) + (−5)×(−1) = −48")
    expect(page.get_by_label("xᵀ, row 1, column 2")).to_be_focused()
    expect(page).to_have_url(re.compile("x_entries=-12"))
    expect(open_page(page.url).get_by_label("xᵀ, row 1, column 2")).to_have_value("2.5")


@pytest.mark.parametrize(
    "link", ["view=equations&solve=5", "view=product", "view=shapes&x_columns=4"]
)
def test_nothing_is_cut_on_a_phone(open_page, link):
    page = open_page(f"/matrix?{link}", PHONE)
    next_frame(page)
    box = page.locator(".matrix-rows, .lab-formula")
    assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
