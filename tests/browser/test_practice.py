import re

import numpy as np
import pytest
from playwright.sync_api import expect

from pages.views.practice_sheet import KINDS, make
from tests.browser import lab
from tests.browser.lab import handle, live, settle


def pick(page, name):
    page.get_by_role("radio", name=name, exact=True).click()
    settle(page)


def test_an_exercise_can_be_done_by_keyboard_and_a_slip_is_named(open_page):
    # Set 1 misses by 7, 3, 6, 5 and 2: the MSE is 24.6 and the MAE 4.6.
    page = open_page("/practice")
    page.get_by_role("textbox", name="RMSE").focus()
    page.keyboard.type("24,6")
    page.keyboard.press("Tab")
    page.keyboard.type("4.6\n")
    expect(page.get_by_text("forgotten the square root")).to_be_visible()
    page.get_by_role("textbox", name="RMSE").fill("4,96")
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 of 8 solved")).to_be_visible()
    page.get_by_role("button", name="New set").click()
    expect(page).to_have_url(re.compile("set=2"))
    expect(page.get_by_role("textbox", name="RMSE")).to_have_value("")


@pytest.mark.parametrize("view", ["errors", "lineup"])
def test_an_unchecked_answer_does_not_carry_over_to_the_next_set(open_page, view):
    page = open_page(f"/practice?view={view}")
    boxes, picked = (
        page.get_by_role("textbox"),
        page.locator("[data-testid=stForm] [data-selected]"),
    )
    if view == "errors":
        boxes.first.fill("4,96")
    else:
        pick(page, "2")
        expect(picked).to_have_count(1)
    page.get_by_role("button", name="New set").click()
    expect(page).to_have_url(re.compile("set=2"))
    settle(page)
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("not yet").first).to_be_visible()
    settle(page)
    assert not picked.count()
    assert not any(box.input_value() for box in boxes.all())


def test_arrow_keys_are_fine_enough_to_get_within_two_percent(open_page):
    data = make("line", 5).data
    weight, bias = np.polyfit(data.x, data.y, 1)
    page = open_page("/practice?view=line&set=5")
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("too flat")).to_be_visible()
    for end, x in [("Left end", 0.2), ("Right end", 1.8)] * 2:
        handle(page, end).focus()

        def gap(x=x):
            return bias - live(page, "bias") + (weight - live(page, "weight")) * x

        up = gap() > 0
        while (gap() > 0) == up:
            page.keyboard.press("ArrowUp" if up else "ArrowDown")
    expect(page.get_by_text("too flat")).to_be_hidden()
    page.wait_for_timeout(500)
    settle(page)
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("1 of 8 solved")).to_be_visible()


def test_a_lineup_can_be_answered_on_a_phone(open_page):
    # In set 1 the second plot is a clear U.
    page = open_page("/practice?view=lineup", lab.PHONE)
    for plot, verdict in (("1", "Plot 1 is pure noise"), ("2", "1 of 8 solved")):
        pick(page, plot)
        page.get_by_role("button", name="Check").click()
        expect(page.get_by_text(verdict)).to_be_visible()


@pytest.mark.parametrize(
    ("query", "device", "side"),
    [("?present=true", lab.DESKTOP, "Height"), ("", lab.PHONE, "Width")],
)
def test_every_exercise_fits_a_projector_and_a_phone(open_page, query, device, side):
    page = open_page(f"/practice{query}", device)
    for kind in KINDS.values():
        pick(page, kind.name)
        expect(page.locator("h1")).to_have_text(kind.question)
        settle(page)
        assert page.get_by_test_id("stMain").evaluate(f"m => m.scroll{side} <= m.client{side}")
