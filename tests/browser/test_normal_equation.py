from playwright.sync_api import expect

from tests.browser.lab import drag


def test_stepping_through_the_normal_equation_reaches_the_weights(open_page):
    page = open_page("/normal-equation")
    page.get_by_role("radio", name="Weights").click()
    expect(page.locator(".lab-lit")).to_have_text(["5.215", "2.770"])


def test_the_textbook_inverse_recovers_while_the_shift_is_held(open_page):
    page = open_page("/normal-equation?view=solvers")
    expect(page.get_by_test_id("verdict")).to_contain_text("Textbook inverse misses")
    drag(page, page.get_by_role("slider", name="Shift of x"), -60, 0, release=False)
    expect(page.get_by_test_id("verdict")).to_contain_text("All four")
