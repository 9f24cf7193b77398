"""Runs docs/nginx.conf in front of two processes, as docs/hosting.md describes."""

import http.client
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.browser import lab, nginx
from tests.browser.test_class import count, press, start, submit


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    ports = {"a": lab.free_port(), "b": lab.free_port()}
    with ExitStack() as running:
        address = running.enter_context(nginx.in_front(tmp_path_factory.mktemp("nginx"), **ports))
        for path, port in ports.items():
            flags = f"--server.baseUrlPath={path}", f"--public-url={address}/{path}"
            running.enter_context(lab.serving(*flags, port=port, base=f"/{path}"))
        yield address


def get(server, path):
    with closing(http.client.HTTPConnection(server.removeprefix("http://"))) as connection:
        connection.request("GET", path)
        answer = connection.getresponse()
        return answer.getheader("Location") or answer.read().decode()


def test_visits_are_spread_over_both_processes_with_their_settings(server):
    assert {get(server, "/drag?n=20") for _ in range(40)} == {"/a/drag?n=20", "/b/drag?n=20"}


def test_a_round_is_played_through_the_proxy(server, open_page):
    host = open_page("/class")
    link = start(host)
    code = link[-6:]
    assert link == f"{host.url}?round={code}"
    assert {get(server, f"/{path}/api/rounds/{code}") for path in "ab"} == {"1-open", "closed"}
    phones = [open_page(link, lab.PHONE) for _ in range(2)]
    for phone, rise in zip(phones, (20, 40), strict=True):
        submit(phone, rise)
    expect(count(host)).to_contain_text("2 lines in")
    host.reload()
    press(host, "Reveal the lines")
    for phone in phones:
        expect(phone.get_by_text("Your rank")).to_be_visible()
