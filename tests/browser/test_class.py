import csv

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.lab import drag, handle, live, settle
from tests.handout import X, Y


def press(page, name):
    page.get_by_role("button", name=name).click()


def start(host, source="Fresh data"):
    host.get_by_text(source, exact=True).click()
    settle(host)
    press(host, "Start a round")
    return host.locator(".st-key-round-link").inner_text().strip()


def count(host):
    return host.locator(".st-key-round-count")


def submit(phone, rise):
    """Tilts the line and submits it with no pause between. Returns the line on the screen."""
    handle(phone, "Right end").wait_for()
    drag(phone, handle(phone, "Right end"), 0, -rise, release=False)
    x, y = lab.centre(phone.get_by_role("button", name="Submit my line"))
    phone.mouse.up()
    phone.mouse.click(x, y)
    settle(phone)
    expect(phone.get_by_text("Your line is in")).to_be_visible()
    return live(phone, "bias"), live(phone, "weight")


def test_a_host_and_three_phones_play_two_rounds(open_page):
    host = open_page("/class")
    link = start(host, "Current data")
    phones = [open_page(link, lab.PHONE), open_page(link, lab.PHONE)]
    phones.append(open_page("/class", lab.PHONE))
    phones[2].get_by_label("Code on the lecturer's screen").fill(f" {link[-6:].lower()} ")
    phones[2].keyboard.press("Enter")
    lines = [submit(phone, rise) for phone, rise in zip(phones, (10, 30, 50), strict=True)]
    expect(phones[0].get_by_test_id("live-rmse")).to_be_hidden()

    phones[0].reload()
    expect(phones[0].get_by_text("Your line is in")).to_be_visible()
    lines[0] = submit(phones[0], 10)
    expect(count(host)).to_contain_text("3 lines in · 3 joined")
    host.reload()
    press(host, "Reveal the lines")
    errors = [np.sqrt(np.mean((Y - bias - weight * X) ** 2)) for bias, weight in lines]
    for phone, error in zip(phones, errors, strict=True):
        expect(phone.get_by_text(f"{sorted(errors).index(error) + 1} of 3")).to_be_visible()
        expect(phone.locator(".lab-number:visible").first).to_have_text(f"Your RMSE{error:.3f}")
        assert phone.evaluate("performance.getEntries().every(e => !/plotly/i.test(e.name))")

    with host.expect_download() as download:
        press(host, "Download the lines as CSV")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {(float(row["bias"]), float(row["weight"])) for row in rows} == set(lines)

    press(host, "Start another round")
    expect(count(host)).to_contain_text("0 lines in")
    for phone in phones:
        expect(phone.get_by_test_id("live-weight")).to_have_text("0.000")
    press(host, "End the round")
    expect(phones[0].get_by_text("There is no round with this code")).to_be_visible()


@pytest.mark.parametrize("device", [lab.PHONE, lab.DESKTOP])
def test_the_principal_axis_is_worked_out_for_the_plot_as_drawn(open_page, device):
    host = open_page("/class")
    phone = open_page(start(host, "Current data"), device)
    submit(phone, 60)
    ends = [handle(phone, end) for end in ("Left end", "Right end")]
    (left, low), (right, high) = map(lab.centre, ends)
    rise = np.diff([float(end.get_attribute("aria-valuenow")) for end in ends])[0]
    across, up = (right - left) / (rise / live(phone, "weight")), (low - high) / rise
    step_across, step_up = np.linalg.eigh(np.cov(X * across, Y * up)).eigenvectors[:, -1]

    press(host, "Reveal the lines")
    shown = host.locator(".lab-number", has_text="Principal axis").locator("b").inner_text()
    weight = float(shown.split()[-1].removesuffix("x"))
    assert weight == pytest.approx((step_up / up) / (step_across / across), abs=0.002)


def test_the_clicker_reveals_the_round(open_page):
    host = open_page("/class?present=true")
    phone = open_page(start(host), lab.PHONE)
    submit(phone, 30)
    host.keyboard.press("PageDown")
    expect(phone.get_by_text("1 of 1")).to_be_visible()


def test_a_waiting_phone_polls_without_running_the_page(open_page):
    phone = open_page(start(open_page("/class")), lab.PHONE)
    sent = []
    phone.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    phone.reload()
    handle(phone, "Left end").wait_for()
    settle(phone)
    sent.clear()
    for _ in range(2):
        with phone.expect_response("**/api/rounds/*") as answer:
            pass
        assert answer.value.text() == "1-open"
    assert not sent


def test_the_host_keeps_the_round_and_never_shows_its_secret(open_page):
    host = open_page("/class")
    link = start(host)
    secret = host.evaluate("localStorage['regression-lab-token']")
    assert secret not in host.url + host.content()
    press(host, "Reset everything")
    settle(host)
    expect(host.locator(".st-key-round-link")).to_have_text(link)
    expect(open_page(host.url).get_by_role("button", name="Start a round")).to_be_enabled()

    tab = host.context.new_page()
    tab.goto(link)
    expect(tab.get_by_role("button", name="Submit my line")).to_be_visible()
    press(tab, "Go to the host's screen")
    expect(tab.get_by_role("button", name="Reveal the lines")).to_be_visible()


def test_a_student_finds_the_round_again_after_a_reset(open_page):
    student = open_page(start(open_page("/class")))
    submit(student, 30)
    press(student, "Reset everything")
    press(student, "Back to round")
    expect(student.get_by_text("Your line is in")).to_be_visible()


def test_a_phone_with_blocked_storage_can_still_submit(open_page):
    host = open_page("/class")
    phone = open_page(start(host), lab.PHONE)
    phone.add_init_script(
        """const store = Storage.prototype.setItem;
        Storage.prototype.setItem = function (name, value) {
            if (name.startsWith("regression-lab")) throw new DOMException("", "QuotaExceededError");
            store.call(this, name, value);
        }"""
    )
    phone.reload()
    submit(phone, 30)
    expect(count(host)).to_contain_text("1 line in")


@pytest.mark.parametrize("query", ["", "&data=housing"])
def test_every_host_screen_fits_a_projector(open_page, query):
    host = open_page(f"/class?present=true{query}")

    def overflow():
        settle(host)
        return host.get_by_test_id("stMain").evaluate("e => e.scrollHeight - e.clientHeight")

    source = "Current data" if query else "Fresh data"
    host.get_by_text(source, exact=True).click()
    assert overflow() == 0
    submit(open_page(start(host, source), lab.PHONE), 30)
    assert overflow() == 0
    press(host, "Reveal the lines")
    expect(host.get_by_role("img", name="1 line from the class")).to_be_visible()
    assert overflow() == 0
