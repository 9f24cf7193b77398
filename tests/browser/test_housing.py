import re

from playwright.sync_api import expect

from tests.browser.lab import drag, settle


def test_a_feature_can_be_toggled(open_page):
    page = open_page("/housing?focus=1")
    page.get_by_role("button", name="households").click()
    expect(page.get_by_text("$43.02 lower")).to_be_visible()


def test_a_district_follows_its_slider_and_travels_in_the_link(open_page):
    page = open_page("/housing?view=example")
    numbers = page.locator(".lab-number b")
    drag(page, page.get_by_role("slider", name="median_income"), 20, 0, release=False)
    expect(numbers.last).to_have_text("unknown: edited")
    page.mouse.up()
    expect(page).to_have_url(re.compile("focus_value="))
    settle(page)
    page.get_by_role("combobox", name="Feature to change").click()
    page.get_by_role("option", name="housing_median_age").click()
    settle(page)
    page.get_by_role("slider", name="housing_median_age").press("End")
    expect(page.get_by_test_id("caution").first).to_contain_text("Extrapolation")
    expect(page).to_have_url(re.compile("edited=.*focus_value="))
    settle(page)
    expect(open_page(page.url).locator(".lab-number b")).to_have_text(numbers.all_inner_texts())
