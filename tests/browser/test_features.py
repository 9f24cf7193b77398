from playwright.sync_api import expect


def test_raising_the_power_adds_a_column_and_fits_the_curve(open_page):
    page = open_page("/features?shape=curve&noise=0")
    page.get_by_role("slider", name="Highest power").press("ArrowRight")
    expect(page.locator(".lab-number b")).to_have_text(["0.000", "0.000", "3"])
    expect(page.get_by_role("columnheader")).to_have_text(
        ["Matrix X, 100 × 3", "1", "u = x − 1", "u²"]
    )
