import csv
import io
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


def test_an_upload_is_followed_through_other_lessons(open_page):
    page = upload(open_page("/your-data"))
    go(page, "Drag a line")
    assert live(page, "rmse") == pytest.approx(2**0.5, abs=1e-3)  # Level, at the mean of y.
    go(page, "Residuals")
    expect(page.get_by_test_id("stSidebar")).to_contain_text("study.csv, 5 rows")
    go(page, "Your data")
    expect(page.get_by_text(LINE)).to_be_visible()


def test_hovering_names_a_points_row(open_page):
    page = upload(open_page("/your-data"))
    page.mouse.move(*lab.centre(page.locator(".stPlotlyChart .point").first))
    expect(page.locator(".stPlotlyChart .hovertext")).to_contain_text("Row 2:")


def test_an_upload_stays_with_its_visitor_and_the_ways_back_hold(open_page):
    page = upload(open_page("/your-data"))
    other = open_page(page.url)
    expect(other.get_by_text("does not travel with a link")).to_be_visible()
    assert not re.search("study|hours", other.content() + page.url)

    sidebar = page.get_by_test_id("stSidebar")
    page.get_by_role("button", name="Back to simulated data").click()
    expect(page).not_to_have_url(re.compile("data=upload"))
    page.get_by_role("button", name="Use this data in every lesson").click()
    expect(sidebar).to_contain_text("study.csv")
    page.get_by_role("button", name="Reset everything").click()
    expect(page.get_by_text(LINE)).to_be_hidden()
    settle(page)
    page.reload()
    expect(page.get_by_text("No table at hand?")).to_be_visible()
    settle(page)
    upload(page)


def test_awkward_names_are_shown_as_typed_and_downloads_are_inert(open_page):
    page = upload(open_page("/your-data"), (AWKWARD, "=1+1"), "*my* $file$.csv")
    main = page.get_by_test_id("stMain")
    for place in (".st-key-table-features", ".lab-preview", ".lab-table"):
        assert AWKWARD in main.locator(place).first.text_content().replace("\u2060", ""), place
    expect(main).to_contain_text("*my* $file$.csv")
    assert not main.locator(".katex, a[href*='x.com'], em").count()

    header, first, *_ = csv.reader(io.StringIO(download(page, "predictions")))
    assert header == ["row", AWKWARD, "'=1+1", "predicted", "residual"]
    assert list(map(float, first)) == pytest.approx([2, 1, 1, 1.4, -0.4])
    *_, weight = csv.reader(io.StringIO(download(page, "coefficient")))
    assert (weight[0], float(weight[1])) == (AWKWARD, pytest.approx(0.8))


def cell(page, row, column):
    return page.get_by_label(f"Row {row}, column {column}", exact=True)


@pytest.mark.parametrize("device", [lab.DESKTOP, lab.PHONE], ids=["desktop", "phone"])
def test_typing_loses_no_key_and_the_last_column_is_the_target(open_page, device):
    page = open_page("/your-data?view=type", device)
    cell(page, 1, 1).click()
    for x, y in [(1, 2), (2, 2), (3, 4), (4, 5), (5, 7)]:
        for key in (str(x), "Tab", str(y), "Tab"):
            page.keyboard.press(key)
        if x == 2:
            expect(page.get_by_text("ŷ = 2.000 + 0.000x")).to_be_visible()
    expect(page.get_by_text("ŷ = 0.100 + 1.300x")).to_be_visible()
    expect(page.locator(".st-key-table-target input")).to_have_value("y")

    cell(page, 1, 1).click()
    cell(page, 1, 1).select_text()
    page.keyboard.type("".join(f"{x}\n" for x in range(11, 20)), delay=150)
    settle(page)
    assert [cell(page, row, 1).input_value() for row in range(1, 10)] == list(
        map(str, range(11, 20))
    )


def test_a_typed_table_takes_a_paste_on_plain_http_and_a_third_column(open_page, server):
    page = open_page(lab.insecure(server) + "/your-data?view=paste")
    assert not page.evaluate("isSecureContext")
    page.locator("textarea").fill("hours\tscore\n1\t2,5\n3\t6,5\n2\t7,5\n")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+c")
    page.get_by_role("radio", name="Type").click()
    cell(page, 1, 1).press("ControlOrMeta+v")
    expect(page.get_by_text("ŷ = 1.500 + 2.000x")).to_be_visible()
    expect(page.get_by_label("Name of column 2")).to_have_value("score")

    page.get_by_role("button", name="Add a column").click()
    cell(page, 1, 2).click()
    page.keyboard.type("0\n0\n1\n")
    expect(page.get_by_role("row", name="x2 3.000")).to_be_visible()  # y = 0.5 + 2x + 3·x2
    page.reload()
    expect(cell(page, 3, 3)).to_have_value("7,5")
    expect(page.get_by_role("row", name="x2 3.000")).to_be_visible()


def test_a_mistyped_cell_is_marked_until_it_is_corrected(open_page):
    page = open_page("/your-data?view=type", lab.PHONE)
    for row, y in enumerate(["52", "55", "6l", "70"], 1):
        cell(page, row, 1).fill(str(row))
        cell(page, row, 2).fill(y)
    marked = page.locator(".lab-typed [aria-invalid=true]")
    expect(page.get_by_text("“6l” counts as missing.")).to_be_visible()
    expect(marked).to_have_value("6l")
    cell(page, 3, 2).fill("61")
    expect(marked).to_have_count(0)
    settle(page)
    expect(page.get_by_test_id("stMain")).not_to_contain_text("missing")
    expect(page.get_by_test_id("stMain")).not_to_contain_text("UTF-8 text")
    weights = page.locator(".st-key-shown-weights")
    save, table = (weights.locator(each).bounding_box() for each in (".lab-save", "table"))
    assert save["y"] + save["height"] <= table["y"]


def test_cells_typed_while_the_server_is_away_are_not_lost(open_page):
    port = lab.free_port()
    with lab.serving(port=port) as (address, _):
        page = open_page(f"{address}/your-data?view=type")
        for row, column, text in [(1, 1, "1"), (1, 2, "2,5"), (2, 1, "3"), (2, 2, "6,5")]:
            cell(page, row, column).fill(text)
        expect(page.get_by_text("ŷ = 0.500 + 2.000x")).to_be_visible()
        settle(page)
    cell(page, 3, 1).fill("2")
    cell(page, 3, 2).fill("7,5")
    with lab.serving(port=port):
        expect(page.get_by_text("ŷ = 1.500 + 2.000x")).to_be_visible(timeout=90_000)


def send(page, text, name="marks.csv"):
    sent = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(sent)


MARKS = "Marks\nid,hours,score\n1,1,1\n2,2,3\n3,3,2\n4,4,5\n5,5,4\n6,6,30\nMean,3.5,7.5\n"


@pytest.mark.parametrize("device", [lab.DESKTOP, lab.PHONE], ids=["desktop", "phone"])
def test_rows_and_columns_can_be_overruled(open_page, device):
    page = open_page("/your-data", device)
    send(page, MARKS)
    expect(page.get_by_text("Row 9 is left out: a summary of the other rows.")).to_be_visible()
    page.get_by_label("Use row 8").uncheck()
    expect(page.get_by_text(LINE)).to_be_visible()
    page.get_by_label("Use row 9").check()
    expect(page.get_by_text("Rows used: 6.")).to_be_visible()
    page.get_by_label("Read hours as").select_option("category")
    expect(page.get_by_text("hours is a category")).to_be_visible()
    page.get_by_label("Read score as").select_option("left out")
    expect(page.get_by_text("Left out column “score”: as you chose.")).to_be_visible()


@pytest.mark.parametrize("padding", [0, 50_000], ids=["small", "large"])
def test_a_table_and_its_corrections_outlast_a_reload_and_a_restart_on_any_page(open_page, padding):
    port = lab.free_port()
    with lab.serving(port=port) as (address, _):
        page = open_page(f"{address}/your-data")
        send(page, MARKS + "\n" * padding)
        page.get_by_label("Use row 8").uncheck()
        expect(page.get_by_text(LINE)).to_be_visible()
        go(page, "Drag a line")
        page.reload()
        expect(page.get_by_test_id("live-rmse")).to_have_text("1.414")
    with lab.serving(port=port):
        page.wait_for_function(
            lab.AT_REST + " && document.querySelector('[data-test-connection-state=CONNECTED]')"
        )
        settle(page)
        go(page, "Your data")
        expect(page.get_by_text(LINE)).to_be_visible()
        expect(page.get_by_label("Use row 8")).not_to_be_checked()


def test_a_file_over_the_limit_says_why_without_hovering(open_page):
    page = open_page("/your-data", lab.PHONE)
    send(page, "1,2\n" * 7_500_000)
    reason = page.get_by_test_id("stFileChip").get_by_role("alert")
    expect(reason).to_contain_text("25")
    assert reason.bounding_box()["width"] > 200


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
