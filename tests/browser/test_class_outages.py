"""Nothing that was acknowledged is lost, and nothing is acknowledged that was not stored."""

from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.classes import Browser
from tests.browser.classroom import choose, click, open_host, open_phone, state
from tests.browser.stepping import arrive


@pytest.fixture
def api(server):
    started = Browser(server).start()
    started.press("go", step="choose")
    return started


def test_on_a_stalled_connection_a_phone_says_sent_only_once_it_is(open_page, api, relay):
    phone = open_phone(open_page, api, relay.address)
    relay.stall()
    choose(phone, 1, sent=False)
    expect(state(phone)).to_have_text("Sending…")
    expect(state(phone)).to_have_text("Not sent yet. Still trying…")
    assert "first" not in api.ask()["counts"]
    relay.restore()
    expect(state(phone)).to_have_text("Sent. Your answer is in.")
    assert api.ask()["counts"]["first"] == 1


def test_an_answer_that_comes_after_the_reveal_is_told_so(open_page, api, relay):
    phone = open_phone(open_page, api, relay.address)
    choose(phone, 0)
    relay.cut()
    expect(phone.get_by_text("No connection")).to_be_visible()
    choose(phone, 1, sent=False)
    api.press("reveal")
    relay.restore()
    expect(phone.get_by_role("alert")).to_contain_text("is not counted. Your earlier one is.")
    expect(phone.get_by_test_id("step-mark")).to_have_attribute("data-mark", "wrong")


def test_an_unsent_answer_outlasts_the_page(open_page, api, relay):
    phone = open_phone(open_page, api, relay.address)
    relay.cut()
    choose(phone, 2, sent=False)
    address = phone.url
    phone.goto("about:blank")
    relay.restore()
    phone.goto(address)
    expect(state(phone)).to_have_text("Sent. Your answer is in.")
    expect(phone.get_by_role("radio").nth(2)).to_be_checked()


def test_a_phone_that_slept_opens_a_new_stream_and_catches_up(open_page, api):
    phone = open_phone(open_page, api)
    # Its old stream stays open but hears nothing more, as when the network has forgotten it.
    phone.add_init_script(
        """window.EventSource = class extends EventSource {
            constructor(address) { super(address); window.stream = this; }
        }"""
    )
    phone.reload()
    arrive(phone, "choose")
    phone.evaluate("stream.close()")
    api.press("go", step="fit")
    phone.evaluate("{ const now = Date.now; Date.now = () => now() + 600000; }")
    expect(phone.get_by_test_id("step")).to_have_attribute("data-step", "fit", timeout=5000)


def test_after_kill_9_every_acknowledged_answer_is_there_and_all_carry_on(open_page, tmp_path):
    port, flag = lab.free_port(), f"--store={tmp_path / 'classes.sqlite'}"

    def vote(number):
        if number == 150:
            process.kill()
        try:
            return api.student().answer("choose", 2)["counted"] and number
        except OSError, HTTPException:
            return None

    with lab.serving(flag, "--server.baseUrlPath=lab", port=port, base="/lab") as (
        address,
        process,
    ):
        api = Browser(address).start()
        api.press("go", step="choose")
        host, phones = open_host(open_page, api), [open_phone(open_page, api) for _ in range(2)]
        choose(phones[0], 1)
        with ThreadPoolExecutor(16) as threads:
            acknowledged = len(list(filter(None, threads.map(vote, range(1, 300)))))
    assert 100 < acknowledged < 200
    expect(host.get_by_text("No connection")).to_be_visible()
    choose(phones[1], 0, sent=False)

    with lab.serving(flag, "--server.baseUrlPath=lab", port=port, base="/lab"):
        expect(state(phones[1])).to_have_text("Sent. Your answer is in.")
        assert api.ask("/report/answers.csv").count("left out the square root") >= acknowledged
        for _ in range(3):
            click(host)
        for phone, mark in zip(phones, ("right", "wrong"), strict=True):
            expect(phone.get_by_test_id("step-mark")).to_have_attribute("data-mark", mark)
        for _ in range(4):
            click(host, "PageUp")
        expect(phones[0].get_by_text("You’re in")).to_be_visible()


def test_ctrl_c_stops_a_server_that_has_phones():
    with lab.serving() as (address, process), Browser(address).start().listening() as hear:
        hear()
        process.send_signal(2)
        process.wait(timeout=20)
