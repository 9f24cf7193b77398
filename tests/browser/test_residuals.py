"""Leaving rows out by click, box, menu and tap, in a real browser."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser import lab


def left_out(page):
    return parse_qs(urlsplit(page.url).query).get("without", [""])[0]


def plot(page):
    """The box of the residual plot's frame."""
    return page.locator(".lab-picker").last.bounding_box()


def find(page, row):
    """Where a row's point is: the spot at which hovering names it."""
    return page.locator(".lab-picker").last.evaluate(
        """(pad, row) => {
            const box = pad.getBoundingClientRect(), hits = [];
            for (let x = box.left; x < box.right; x += 6)
                for (let y = box.top; y < box.bottom; y += 6) {
                    const at = {clientX: x, clientY: y, pointerType: "mouse"};
                    pad.dispatchEvent(new PointerEvent("pointermove", at));
                    if (pad.ariaValueText.startsWith(`row ${row} `)) hits.push([x, y]);
                }
            return [0, 1].map((i) => hits.reduce((sum, hit) => sum + hit[i], 0) / hits.length);
        }""",
        row,
    )


def test_a_click_leaves_a_row_out_and_another_puts_it_back(open_page):
    page = open_page("/residuals?model=anscombe3")
    expect(page.get_by_test_id("verdict")).to_contain_text("Row 3")
    page.mouse.click(*find(page, 3))
    expect(page.get_by_role("row", name="Without 1 row")).to_contain_text("4.006")
    expect(page.get_by_test_id("verdict")).not_to_contain_text("Row 3")
    lab.settle(page)
    assert left_out(page) == "3"
    page.mouse.click(*find(page, 3))
    expect(page.get_by_test_id("verdict")).to_contain_text("Row 3")


def test_a_row_from_the_menu_joins_those_in_a_box(open_page):
    page = open_page("/residuals?model=anscombe3")
    box = plot(page)
    page.mouse.move(box["x"] + 5, box["y"] + 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 2, box["y"] + 0.25 * box["height"], steps=8)
    page.mouse.up()
    expect(page.get_by_role("row", name="Without 1 row")).to_contain_text("4.006")
    lab.settle(page)
    page.get_by_role("combobox", name="Leave out rows").click()
    page.get_by_role("option", name="Row 6", exact=True).click()
    lab.settle(page)
    assert left_out(page) == "3,6"


def test_on_a_phone_a_tap_picks_a_row_and_a_swipe_only_scrolls(open_page):
    page = open_page("/residuals?model=anscombe3", lab.PHONE)
    x, y = find(page, 3)
    before = plot(page)["y"]
    lab.swipe(page, x, y, down=-120)
    assert plot(page)["y"] < before - 50 and left_out(page) == ""
    page.wait_for_timeout(500)
    lab.tap(page, *find(page, 3))
    assert left_out(page) == "3"
