"""What every page has: Back, reset, links, the sidebar, sharing and the clicker."""

import io
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.lab import drag, handle, live, settle

PUBLIC = "https://regression-lab.statistics.example.edu"


@pytest.fixture(scope="module")
def server():
    with lab.serving(f"--public-url={PUBLIC}") as (address, _):
        yield address


def press(page, label, role="button"):
    page.get_by_role(role, name=label).first.click()
    settle(page)


def where(page):
    address = urlsplit(page.url)
    return address.path, dict(parse_qsl(address.query))


def back(page):
    page.go_back()
    settle(page)
    return where(page)


def entries(page):
    return page.evaluate("history.length")


def screen(width, height):
    return {"viewport": {"width": width, "height": height}}


def test_the_first_visit_to_a_fresh_server_can_be_a_deep_link(open_page):
    page = open_page("/drag?n=20")
    expect(page.get_by_test_id("stSidebar")).to_contain_text("20 points")
    expect(page).to_have_title("Drag a line · Regression Lab")


def test_back_undoes_the_first_change_and_forward_makes_it_again(open_page):
    page = open_page("/drag")
    drag(page, handle(page, "Left end"), 0, 35)
    dragged = live(page, "bias")
    assert back(page) == ("/drag", {})
    assert live(page, "bias") == 6
    page.go_forward()
    settle(page)
    assert live(page, "bias") == dragged != 6


def test_a_change_of_page_is_one_entry_and_back_returns_to_the_view(open_page):
    page = open_page("/normal-equation?view=break&twin=copy")
    before = entries(page)
    press(page, "Next:", "link")
    assert where(page) == ("/descent", {"twin": "copy"})
    assert entries(page) == before + 1
    assert back(page) == ("/normal-equation", {"view": "break", "twin": "copy"})
    expect(page.locator(".st-key-view button").last).to_be_checked()


def test_a_run_of_arrow_presses_is_one_entry(open_page):
    page = open_page("/simulate?n=30")
    for _ in range(4):
        page.get_by_role("slider", name="Noise").press("ArrowRight")
        page.wait_for_timeout(500)
        settle(page)
    assert where(page)[1]["noise"] == "1.4"
    assert back(page) == ("/simulate", {"n": "30"})


def test_an_untidy_link_is_tidied_in_place_and_its_fault_is_named(open_page):
    usual = entries(open_page("/simulate"))
    page = open_page("/simulate?n=many&seed=42&noise=2&unknown=1")
    expect(page).to_have_url(re.compile(r"\?noise=2$"))
    settle(page)
    assert entries(page) == usual
    expect(page.get_by_text("n is “many”")).to_be_visible()


@pytest.mark.parametrize("link", ["", "?data=housing"])
def test_nothing_returns_after_a_reset(open_page, link):
    page = open_page(f"/drag{link}")
    drag(page, handle(page, "Left end"), 0, 35)
    press(page, "Reset everything")
    press(page, "Squares", "radio")
    assert where(page) == ("/drag", {"marks": "squares"})
    assert (live(page, "bias"), live(page, "rmse")) == (6, 1.009)


def test_the_frames_controls_work_straight_from_a_box_that_is_being_typed_in(open_page):
    page = open_page("/drag")
    page.get_by_text("Type the line").click()
    page.get_by_label("Bias b").fill("4")
    press(page, "Share this view")
    expect(page.get_by_role("dialog")).to_contain_text(f"{PUBLIC}/drag?b=4")
    page.keyboard.press("Escape")
    page.get_by_label("Bias b").fill("3")
    press(page, "Reset everything")
    assert (where(page), live(page, "bias")) == (("/drag", {}), 6)


def test_edits_stay_under_new_noise_and_are_announced_in_later_lessons(open_page):
    page = open_page("/drag?view=points")
    press(page, "Add an outlier")
    page.get_by_text("Change the data").click()
    page.get_by_role("slider", name="Noise").press("ArrowRight")
    expect(page).to_have_url(re.compile("noise=1.1"))
    settle(page)
    expect(page.get_by_test_id("stSidebar")).to_contain_text("101 points")
    press(page, "Normal equation", "link")
    page.get_by_test_id("stSidebar").get_by_text("Present").click()
    expect(page.get_by_test_id("stSidebar")).to_be_hidden()
    settle(page)
    expect(page.get_by_text("edited these points")).to_be_in_viewport(ratio=1)
    press(page, "Restore the points")
    expect(page.get_by_text("edited these points")).to_be_hidden()


def test_a_link_opened_in_a_new_tab_keeps_the_line_and_settings(open_page):
    page = open_page("/drag?n=30&best=true")
    drag(page, handle(page, "Left end"), 0, 35)
    carried = {name: text for name, text in where(page)[1].items() if name != "best"}
    for how in ({"button": "middle"}, {"modifiers": ["Control"]}):
        with page.context.expect_page() as opened:
            page.get_by_role("link", name="Simulate data").first.click(**how)
        settle(opened.value)
        assert where(opened.value) == ("/simulate", carried)
        assert where(page)[0] == "/drag"
        opened.value.close()
    assert set(carried) == {"n", "b", "w"}


def test_a_control_shows_its_setting_after_a_change_of_page(open_page):
    page = open_page("/simulate?noise=2&view=predict")
    press(page, "Drag a line", "link")
    expect(page.get_by_role("radio", name="Move the line")).to_be_checked()
    press(page, "Simulate data", "link")
    expect(page.get_by_role("slider", name="Noise")).to_have_attribute("aria-valuetext", "2")


def test_the_sidebar_fits_720_pixels(open_page):
    sidebar = open_page("/drag?data=engel").get_by_test_id("stSidebar")
    sidebar.get_by_role("link").last.click(trial=True)
    assert sidebar.get_by_test_id("stSidebarContent").evaluate("all => all.scrollHeight") <= 720
    for label in ("Present", "Share this view", "Reset everything"):
        expect(sidebar.get_by_text(label)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("user_agent", [lab.PHONE["user_agent"], None])
def test_on_a_phone_the_sidebar_gets_out_of_the_way_of_the_chosen_page(open_page, user_agent):
    page = open_page("/simulate", lab.PHONE | {"user_agent": user_agent})
    for title in ("Drag a line", "Drag a line", "Simulate data"):
        page.get_by_test_id("stExpandSidebarButton").tap()
        page.get_by_test_id("stSidebarNav").get_by_text(title).tap()
        settle(page)
        expect(page).to_have_title(re.compile(title))
        expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")


@pytest.mark.parametrize(
    ("device", "present"),
    [
        (screen(1280, 720), False),
        (screen(1024, 768), False),
        (screen(1366, 768), False),
        (screen(1280, 720), True),
        (lab.PHONE, False),
    ],
)
def test_the_shared_code_scans_with_its_link_and_warning_in_sight(open_page, device, present):
    query = "b=4.512&marks=squares&n=30&seed=7&view=points&w=3.25"
    page = open_page(f"/drag?{query}&present={present}", device)
    press(page, "Add an outlier")
    if device is lab.PHONE:
        page.get_by_test_id("stExpandSidebarButton").tap()
    press(page, "Share this view")
    for text in (f"{PUBLIC}/drag?{query}", "do not travel with this link"):
        expect(page.get_by_role("dialog").get_by_text(text)).to_be_in_viewport(ratio=1)
    expect(page.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    found = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot(animations="disabled"))))
    assert [each.text for each in found] == [f"{PUBLIC}/drag?{query}"]


def test_copy_buttons_work_on_plain_http(open_page, server):
    def pasted():
        page.evaluate("document.body.append(document.createElement('textarea'))")
        box = page.locator("body > textarea").last
        box.press("Control+v")
        return box.input_value()

    page = open_page(lab.insecure(server) + "/drag?n=30")
    assert not page.evaluate("isSecureContext")
    press(page, "Share this view")
    page.get_by_role("dialog").get_by_role("button", name="Copy").click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert pasted() == f"{PUBLIC}/drag?n=30"
    page.get_by_text("The code", exact=True).click()
    press(page, "Copy")
    assert "def rmse(" in pasted()


def click(page, key, expected):
    page.keyboard.press(key)
    expect(page).to_have_url(re.compile(expected))
    settle(page)


def test_the_clicker_reveals_then_moves_on_and_comes_back_to_the_end(open_page):
    page = open_page("/drag?present=true&n=50")
    drag(page, handle(page, "Left end"), 0, 20)
    for step in range(1, 5):
        click(page, "PageDown", f"reveal={step}")
    expect(page.get_by_test_id("live-best")).to_be_visible()
    end, before = where(page), entries(page)
    click(page, "PageDown", r"/matrix\?.*n=50.*present=true")
    assert entries(page) == before + 1
    click(page, "PageUp", r"/drag\?.*reveal=4")
    assert where(page) == end


def test_no_quick_press_of_the_clicker_is_lost(open_page):
    page = open_page("/drag?present=true")
    for key in ["PageDown"] * 5 + ["PageUp"] * 3:
        page.keyboard.press(key)
    page.wait_for_url(re.compile("/matrix|reveal=[34]"))
    expect(page).to_have_url(re.compile(r"/drag\?.*reveal=2"))


def test_the_clicker_works_after_the_mouse_has_used_a_slider_or_a_menu(open_page):
    page = open_page("/simulate?present=true")
    page.get_by_role("slider", name="Noise").click()
    expect(page).to_have_url(re.compile("noise="))
    noise = where(page)[1]["noise"]
    click(page, "PageDown", "view=samples")
    assert where(page)[1]["noise"] == noise

    page = open_page("/drag?present=true&data=housing")
    page.get_by_role("combobox").click()
    page.get_by_role("option").last.click()
    settle(page)
    click(page, "PageDown", "feature=3.*reveal=1")
    page.get_by_role("combobox").click()
    click(page, "PageDown", "feature=3.*reveal=2")
    expect(page.get_by_role("listbox")).to_be_hidden()


def test_the_clicker_plays_a_run_and_goes_on_without_changing_its_speed(open_page):
    page = open_page("/descent?present=true&steps=20")
    page.get_by_label("Speed").click()
    page.keyboard.press("Escape")
    click(page, "PageDown", "reveal=1")
    expect(page.get_by_test_id("live-step")).to_have_text("20")
    expect(page.get_by_label("Speed")).to_have_value("1")
    click(page, "PageUp", r"\?present=true&steps=20$")
    assert live(page, "step") == 0
    click(page, "PageDown", "reveal=1")
    click(page, "PageDown", "view=surface")


def test_the_clicker_leaves_its_keys_to_a_slider_reached_by_keyboard(open_page):
    page = open_page("/simulate?present=true")
    page.get_by_role("slider", name="Noise").press("PageUp")
    expect(page).to_have_url(re.compile(r"/simulate\?noise="))


def test_a_page_can_take_over_the_clicker_and_the_toolbars_buttons(open_page):
    page = open_page("/drag?present=true")
    page.evaluate("""() => { document.querySelector("h1").dataset.clicker = ""; window.keys = [];
        addEventListener("keydown", (event) => keys.push(event.key)); }""")
    page.keyboard.press("PageDown")
    press(page, "Back")
    assert page.evaluate("keys") == ["PageDown", "PageUp"]
    assert where(page) == ("/drag", {"present": "true"})
