"""A host's screen and phones, in the browser."""

from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.classes import Browser

PROJECTOR = {"viewport": {"width": 1024, "height": 768}}


def light(page):
    page.locator(".lab-class h1:visible, .lab-class iframe").first.wait_for()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def link_of(host):
    return host.get_by_test_id("class-link").inner_text()


def api_of(host):
    """The same host, for setting a scene quickly."""
    code, token = link_of(host)[-6:], host.evaluate("localStorage['regression-lab-token']")
    return Browser(host.url.split("/class?")[0], code, token)


def open_host(open_page, api, address=None):
    """The screen of a class that was started through the API."""
    origin = address or api.address
    page = open_page(f"{origin}/join", PROJECTOR, wait=light)
    page.evaluate("token => localStorage['regression-lab-token'] = token", api.token)
    page.goto(f"{origin}/class?host={api.code}")
    link_of(page)
    return page


def open_phone(open_page, api, address=None):
    return open_page(f"{address or api.address}/join?code={api.code}", lab.PHONE, wait=light)


def click(host, key="PageDown"):
    """One press of the clicker, and the server's reply to it."""
    with host.expect_response("**/presses"):
        host.keyboard.press(key)


def from_menu(host, item):
    press(host, "More")
    host.get_by_role("dialog").get_by_role("button", name=item).click()


def state(phone):
    return phone.get_by_test_id("class-state")


def choose(phone, place, sent=True):
    phone.get_by_role("radio").nth(place).tap()
    press(phone, "Answer")
    if sent:
        expect(state(phone)).to_have_text("Sent. Your answer is in.")


def submit(phone, rise):
    """Tilts the line and submits it with no pause between. Returns the line that was sent."""
    end = lab.handle(phone, "Right end")
    end.wait_for()
    lab.drag(phone, end, 0, -rise, release=False)
    x, y = lab.centre(phone.get_by_role("button", name="Submit my line"))
    with phone.expect_request("**/answers") as sent:
        phone.mouse.up()
        phone.mouse.click(x, y)
    expect(state(phone)).to_contain_text("Your line is in")
    return tuple(sent.value.post_data_json["value"])


def overflow(page):
    """Pixels of the step that are out of sight."""
    lab.next_frame(page)
    return page.locator("html, .lab-step-room, .lab-class-notice").evaluate_all(
        """(boxes) => Math.max(...boxes.flatMap(
            (box) => [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth]))"""
    )
