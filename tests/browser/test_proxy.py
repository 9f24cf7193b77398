"""Runs docs/nginx.conf in front of two processes and PostgreSQL, as docs/hosting.md describes."""

import http.client
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests import postgres
from tests.browser import lab, nginx
from tests.browser.classes import Browser
from tests.browser.classroom import (
    choose,
    click,
    light,
    link_of,
    open_host,
    open_phone,
    press,
    submit,
)


@pytest.fixture(scope="module")
def cluster(browser, tmp_path_factory):
    """nginx's address, and each process's own address with the process."""
    ports = {"a": lab.free_port(), "b": lab.free_port()}
    with ExitStack() as running:
        store = running.enter_context(postgres.serving())
        address = running.enter_context(nginx.in_front(tmp_path_factory.mktemp("nginx"), **ports))
        shared = f"--public-url={address}", f"--store={store}"
        yield (
            address,
            [
                running.enter_context(
                    lab.serving(f"--server.baseUrlPath={path}", *shared, port=port, base=f"/{path}")
                )
                for path, port in ports.items()
            ],
        )


@pytest.fixture(scope="module")
def server(cluster):
    return cluster[0]


def redirect(server, path):
    with closing(http.client.HTTPConnection(server.removeprefix("http://"))) as connection:
        connection.request("GET", path)
        return connection.getresponse().getheader("Location")


def test_visits_are_spread_over_both_processes_with_their_settings(server):
    assert {redirect(server, "/drag?n=20") for _ in range(40)} == {"/a/drag?n=20", "/b/drag?n=20"}


def test_a_round_is_played_through_the_proxy(server, open_page):
    host = open_page("/class")
    press(host, "Start a round")
    link = link_of(host)
    assert link == f"{server}/join?code={link[-6:]}"
    phones = [open_page(each, lab.PHONE, light) for each in (link, f"/class?round={link[-6:]}")]
    for phone, rise in zip(phones, (20, 40), strict=True):
        submit(phone, rise)
    expect(host.get_by_test_id("class-answers")).to_have_text("2 lines in")
    host.reload()
    press(host, "Reveal the lines")
    for phone in phones:
        expect(phone.get_by_text("Your rank")).to_be_visible()


def test_what_one_process_is_told_the_other_knows(cluster):
    (a, _), (b, _) = cluster[1]
    host = Browser(a).start()
    phone = Browser(b, host.code)
    phone.ask("/join", {})
    quick = {"kind": "quick", "say": "How many?", "answer": 3}
    step = host.press("ask", extra=quick)["screen"]["step"]
    assert phone.answer(step, 3)["counted"]
    with phone.listening() as hear:
        assert hear()["step"]["id"] == step
        assert host.press("reveal")["spread"]["legend"][0]["text"] == "First vote: 1, 100% right"
        assert phone.answer(step, 4)["counted"]["value"] == 3
        assert hear()["screen"]["key"]["answer"] == 3


def test_a_class_goes_on_when_one_process_is_killed(cluster, server, open_page):
    api = Browser(server).start()
    api.press("go", step="choose")
    host = open_host(open_page, api)
    phones = [open_phone(open_page, api) for _ in range(3)]
    choose(phones[0], 1)
    cluster[1][0][1].kill()
    for phone in phones[1:]:
        choose(phone, 1)
    expect(host.get_by_test_id("class-answers")).to_have_text("3 answers")
    for _ in range(3):
        click(host)
    for phone in phones:
        expect(phone.get_by_test_id("step-mark")).to_have_attribute("data-mark", "right")
