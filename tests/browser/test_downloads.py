"""A download holds what the page was just told, whatever other students do."""

from tests.browser import lab


def open_fold(open_page, *device):
    page = open_page("/simulate", *device)
    page.get_by_text("download", exact=False).first.click()
    lab.settle(page)
    return page


def rows_of(saving):
    return len(saving.value.path().read_text().splitlines()) - 1


def test_a_number_typed_just_before_the_tap_is_in_the_file(open_page):
    page = open_fold(open_page, lab.PHONE)
    page.get_by_role("spinbutton", name="Exact n").fill("20")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Download CSV").tap()
    assert (rows_of(saving), saving.value.suggested_filename) == (20, "simulated.csv")


def test_other_students_runs_do_not_take_a_waiting_file_away(open_page):
    page, other = open_fold(open_page), open_page("/simulate")
    held = []
    page.route("**/api/downloads/*", lambda route: held.append(route))
    with page.expect_download() as saving:
        page.get_by_role("button", name="Download CSV").click()
        lab.settle(page)
        for _ in range(3):
            other.get_by_role("button", name="New sample").click()
            lab.settle(other)
        held[0].continue_()
    assert rows_of(saving) == 100


def test_an_emptied_or_impossible_box_changes_nothing_and_says_why(open_page):
    page = open_fold(open_page)
    box = page.get_by_role("spinbutton", name="Exact n")
    for text in ("", "0"):
        box.fill(text)
        box.press("Enter")
        lab.settle(page)
        assert "Exact n must be a whole number from 2 to 5000" in page.inner_text("body")
        assert (box.input_value(), "n=" in page.url) == ("100", False)
