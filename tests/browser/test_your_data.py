import csv
import io
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.lab import live, settle

# By hand: the slope is 8/10, the line passes through (3, 3), and the RMSE is √0.72.
POINTS = [(1, 1), (2, 3), (3, 2), (4, 5), (5, 4)]
LINE = "ŷ = 0.600 + 0.800x"
AWKWARD = '$x_1$ *a* <b>b</b> "q" :smile: a->b www.x.com'


def upload(page, names=("hours", "score"), file="study.csv"):
    text = io.StringIO()
    csv.writer(text).writerows([names, *POINTS])
    sent = {"name": file, "mimeType": "text/csv", "buffer": text.getvalue().encode()}
    page.locator("input[type=file]").set_input_files(sent)
    expect(page.get_by_text(LINE)).to_be_visible()
    expect(page).to_have_url(re.compile("data=upload"))
    settle(page)
    return page


def go(page, lesson):
    title = page.locator("h1").inner_text()
    page.get_by_test_id("stSidebarNav").get_by_text(lesson).click()
    expect(page.locator("h1")).not_to_have_text(title)
    settle(page)


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    return started.value.path().read_text(encoding="utf-8-sig")


def test_an_upload_is_followed_through_drag_descent_and_residuals(open_page):
    page = upload(open_page("/your-data"))
    go(page, "Drag a line")
    assert live(page, "rmse") == pytest.approx(2**0.5, abs=1e-3)  # Level, at the mean of y.
    page.get_by_text("Show the best line", exact=True).click()
    expect(page.get_by_test_id("live-best")).to_have_text("0.849")
    go(page, "Gradient descent")
    page.get_by_role("slider", name="Step").first.press("End")
    expect(page.get_by_test_id("live-rmse")).to_have_text("0.849")
    assert live(page, "weight") == pytest.approx(0.8, abs=0.005)
    go(page, "Residuals")
    expect(page.locator(".stPlotlyChart")).to_contain_text("predicted score")
    expect(page.locator(".lab-numbers")).to_contain_text("0.849")
    go(page, "Your data")
    expect(page.get_by_text(LINE)).to_be_visible()


def test_an_upload_stays_with_its_visitor_and_the_ways_back_hold(open_page):
    page = upload(open_page("/your-data"))
    other = open_page(page.url)
    expect(other.get_by_text("does not travel with a link or a reload")).to_be_visible()
    assert not re.search("study|hours|score", other.content() + page.url)

    sidebar = page.get_by_test_id("stSidebar")
    page.get_by_role("button", name="Back to simulated data").click()
    expect(sidebar).to_contain_text("Simulated data")
    page.get_by_role("button", name="Use this data in every lesson").click()
    expect(sidebar).to_contain_text("study.csv")
    page.get_by_role("button", name="Reset everything").click()
    expect(page.get_by_text(LINE)).to_be_hidden()
    page.get_by_role("button", name="Share this view").click()
    settle(page)
    expect(sidebar).to_contain_text("Simulated data")
    upload(page)


def test_awkward_names_are_shown_as_typed_and_downloads_are_inert(open_page):
    page = upload(open_page("/your-data"), (AWKWARD, "=1+1"), "*my* $file$.csv")
    main = page.get_by_test_id("stMain")
    for place in (".st-key-table-features", ".stPlotlyChart", ".lab-table", "li:has(strong)"):
        assert AWKWARD in main.locator(place).first.text_content().replace("\u2060", ""), place
    expect(main.get_by_test_id("stCaptionContainer")).to_contain_text("*my* $file$.csv")
    assert not main.locator(".katex, a[href*='x.com'], em").count()

    header, first, *_ = csv.reader(io.StringIO(download(page, "predictions")))
    assert header == ["row", AWKWARD, "'=1+1", "predicted", "residual"]
    assert list(map(float, first)) == pytest.approx([1, 1, 1, 1.4, -0.4])
    *_, weight = csv.reader(io.StringIO(download(page, "coefficient")))
    assert (weight[0], float(weight[1])) == (AWKWARD, pytest.approx(0.8))
    scope = {}
    for cell in json.loads(download(page, "notebook"))["cells"][1:]:
        exec("".join(cell["source"]), scope)
    assert (scope["names"], scope["bias"]) == ([AWKWARD], pytest.approx(0.6))


def type_row(page, row, *cells):
    """A cell given as None is left as it is."""
    grid = page.get_by_test_id("stDataFrame").bounding_box()
    for column, cell in enumerate(cells):
        if cell is None:
            continue
        share = (column + 0.6) / len(cells)
        page.mouse.click(grid["x"] + share * grid["width"], grid["y"] + 35 * row + 18)
        expect(page.locator("[data-testid^=glide-cell]:focus")).to_have_count(1)
        page.keyboard.press("Enter")
        page.locator("#portal textarea").fill(cell)
        page.keyboard.press("Enter")
        page.wait_for_timeout(200)
        settle(page)


def test_a_typed_table_is_fitted_outlasts_another_lesson_and_takes_another_column(open_page):
    page = open_page("/your-data?view=type")
    type_row(page, 1, "1", "2,5")
    type_row(page, 2, "3", "6,5")
    expect(page.get_by_text("ŷ = 0.500 + 2.000x")).to_be_visible()
    go(page, "Drag a line")
    go(page, "Your data")
    page.get_by_role("radio", name="Type").click()
    settle(page)
    type_row(page, 3, "2", "7,5")
    expect(page.get_by_text("ŷ = 1.500 + 2.000x")).to_be_visible()

    page.get_by_role("radio", name="3", exact=True).click()
    expect(page.get_by_label("What is x2 called?")).to_be_visible()
    settle(page)
    # Upwards, since Enter selects the cell below, and a click on a selected cell opens it.
    for row, cell in (3, "1"), (2, "0"), (1, "0"):
        type_row(page, row, None, cell, None)
    page.locator(".st-key-table-features").get_by_role("combobox").click()
    page.get_by_role("option", name="x2").click()
    page.locator("h1").click()
    expect(page.get_by_role("row", name="x2 3.000")).to_be_visible()  # y = 0.5 + 2x + 3·x2


def test_a_bar_shows_while_an_upload_is_slow_and_not_after_it(open_page):
    page, held = open_page("/your-data"), []
    bar_is_on_screen = """() => {
        const { transform } = getComputedStyle(document.querySelector(".stApp"), "::before");
        return new DOMMatrix(transform).m41 > 0;
    }"""
    assert not page.evaluate(bar_is_on_screen)
    page.route("**/upload_file/**", lambda route: held.append(route))
    sent = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"x,y\n1,3\n2,5\n4,9\n"}
    page.locator("input[type=file]").set_input_files(sent)
    page.wait_for_function(bar_is_on_screen)
    while not held:
        lab.next_frame(page)
    held[0].continue_()
    expect(page.get_by_text("ŷ = 1.000 + 2.000x")).to_be_visible()
    settle(page)
    page.wait_for_function("!document.getAnimations().length")
    assert not page.evaluate(bar_is_on_screen)


@pytest.mark.parametrize(
    ("query", "device", "side"),
    [("?present=true", lab.DESKTOP, "Height"), ("", lab.PHONE, "Width")],
)
def test_the_page_fits_a_projector_and_a_phone(open_page, query, device, side):
    page = open_page(f"/your-data{query}", device)
    fits = f"m => m.scroll{side} <= m.client{side}"
    for view in ("Paste", "Examples", "Upload"):
        page.get_by_role("radio", name=view).click()
        settle(page)
        assert page.get_by_test_id("stMain").evaluate(fits), view
    assert upload(page).get_by_test_id("stMain").evaluate(fits)
