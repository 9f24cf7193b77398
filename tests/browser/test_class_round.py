"""A round: a class whose one question is a line, fitted by eye."""

import csv

import numpy as np
import pytest
from playwright.sync_api import expect

from pages.pictures.picture import unpack
from tests.browser import lab
from tests.browser.classes import Browser
from tests.browser.classroom import api_of, click, light, link_of, overflow, press, state, submit
from tests.handout import X, Y


def start(host, source="Fresh data"):
    host.get_by_text(source, exact=True).click()
    lab.settle(host)
    press(host, "Start a round")
    return link_of(host).replace("join?code=", "class?round=")


def test_a_host_and_three_phones_play_two_rounds(open_page):
    host = open_page("/class")
    link = start(host, "Current data")
    phones = [open_page(link, lab.PHONE, light) for _ in range(2)]
    phones.append(open_page("/class", lab.PHONE))
    phones[2].get_by_label("Code on the lecturer's screen").fill(f" {link[-6:].lower()} ")
    phones[2].keyboard.press("Enter")
    lines = [submit(phone, rise) for phone, rise in zip(phones, (10, 30, 50), strict=True)]
    expect(phones[0].get_by_test_id("live-rmse")).to_be_hidden()

    phones[0].reload()
    expect(state(phones[0])).to_contain_text("Your line is in")
    lab.swipe(
        phones[0], *lab.centre(lab.handle(phones[0], "Left end")), down=20, wait=lab.next_frame
    )
    expect(state(phones[0])).to_contain_text("Your earlier line counts")
    lines[0] = submit(phones[0], 10)
    expect(host.get_by_test_id("class-answers")).to_have_text("3 lines in")
    host.reload()
    press(host, "Reveal the lines")
    errors = [np.sqrt(np.mean((Y - bias - weight * X) ** 2)) for bias, weight in lines]
    for phone, error in zip(phones, errors, strict=True):
        expect(state(phone)).to_contain_text(f"Your rank: {sorted(errors).index(error) + 1} of 3")
        expect(phone.get_by_test_id("live-rmse")).to_have_text(f"{error:.3f}")
    assert phones[1].evaluate("performance.getEntries().every(e => !/_stcore|static/.test(e.name))")

    with host.expect_download() as download:
        press(host, "Download the lines as CSV")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {(float(row["bias"]), float(row["weight"])) for row in rows} == set(lines)

    press(host, "Start another round")
    expect(host.get_by_test_id("class-answers")).to_have_text("0 lines in")
    expect(phones[0].get_by_role("button", name="Submit my line")).to_be_enabled()
    click(host)
    expect(state(phones[0])).to_have_text("No line of yours arrived before the reveal.")
    expect(host.get_by_text("The hidden line was")).to_be_visible()
    host.goto(link.split("?")[0])
    lab.settle(host)
    assert start(host, "Current data") == link


@pytest.mark.parametrize("device", [lab.PHONE, lab.DESKTOP])
def test_the_principal_axis_is_worked_out_for_the_plot_as_drawn(open_page, device):
    host = open_page("/class")
    phone = open_page(start(host, "Current data"), device, light)
    _, weight = submit(phone, 60)
    ends = [lab.handle(phone, end) for end in ("Left end", "Right end")]
    (left, low), (right, high) = map(lab.centre, ends)
    rise = np.diff([float(end.get_attribute("aria-valuenow")) for end in ends])[0]
    across, up = (right - left) / (rise / weight), (low - high) / rise
    step_across, step_up = np.linalg.eigh(np.cov(X * across, Y * up)).eigenvectors[:, -1]

    click(host)
    shown = host.locator(".lab-number", has_text="Principal axis").locator("b").inner_text()
    weight = float(shown.split()[-1].removesuffix("x"))
    assert weight == pytest.approx((step_up / up) / (step_across / across), abs=0.002)


def test_a_student_who_starts_a_round_by_mistake_finds_the_box_for_a_code(open_page, server):
    phone = open_page("/class", lab.PHONE)
    start(phone)
    phone.get_by_role("link", name="Join a class").tap()
    phone.get_by_label("Code on the lecturer's screen").fill(Browser(server).start().code)
    press(phone, "Join")
    expect(phone.get_by_text("You’re in")).to_be_visible()


def test_browsers_with_blocked_storage_can_still_host_and_submit(open_page, server):
    host, phone = open_page("/join", wait=light), open_page("/join", lab.PHONE, light)
    for page in host, phone:
        page.add_init_script(
            "Storage.prototype.getItem = Storage.prototype.setItem = function (name) {"
            "if (name.startsWith('regression-lab')) throw new DOMException(''); return null }"
        )
    host.goto(f"{server}/class")
    phone.goto(start(host))
    expect(host.get_by_text("you lose the class")).to_be_visible()
    submit(phone, 30)
    phone.reload()
    submit(phone, 10)
    expect(host.get_by_test_id("class-answers")).to_have_text("1 line in")


@pytest.mark.parametrize("query", ["", "&data=housing"])
def test_every_screen_of_a_round_fits_a_projector(open_page, query):
    host = open_page(f"/class?present=true{query}")
    submit(open_page(start(host, "Current data" if query else "Fresh data"), lab.PHONE, light), 30)
    assert overflow(host) == 0
    click(host)
    expect(host.get_by_role("img", name="1 line from the class")).to_be_visible()
    assert overflow(host) == 0
    plot = api_of(host).ask()["asked"]["stage"]["screen"]["picture"]["parts"][0]["scene"]
    assert len(unpack(plot["x"])) == (2000 if query else 50)
