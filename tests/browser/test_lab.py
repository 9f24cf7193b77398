"""The bad conditions that other tests rely on are really bad."""

import http.client
import time
from contextlib import closing

import pytest

from tests.browser import lab


def asking(relay):
    connection = http.client.HTTPConnection(relay.address.removeprefix("http://"), timeout=10)
    connection.request("GET", "/_stcore/health")
    return closing(connection)


def test_a_stalled_relay_holds_the_answer_until_it_is_restored(relay):
    relay.stall()
    with asking(relay) as connection:
        connection.sock.settimeout(0.5)
        with pytest.raises(TimeoutError):
            connection.sock.recv(1)
        connection.sock.settimeout(10)
        relay.restore()
        assert connection.getresponse().read() == b"ok"


def test_a_cut_relay_breaks_connections_old_and_new(relay):
    with asking(relay) as old:
        old.getresponse().read()
        relay.cut()
        with pytest.raises(ConnectionError):
            old.request("GET", "/_stcore/health")
            old.getresponse()
    with pytest.raises(ConnectionError), asking(relay) as new:
        new.getresponse()
    relay.restore()
    with asking(relay) as new:
        assert new.getresponse().read() == b"ok"


def test_a_delay_counts_in_each_direction(relay):
    relay.delay, start = 0.2, time.monotonic()
    with asking(relay) as connection:
        assert connection.getresponse().read() == b"ok"
    assert time.monotonic() - start >= 0.39


def test_the_plain_origin_is_not_a_secure_context_and_takes_taps(relay, open_page):
    page = open_page(f"{lab.insecure(relay.address)}/drag", lab.PHONE)
    assert not page.evaluate("isSecureContext")
    page.evaluate("addEventListener('click', event => (window.by = event.pointerType))")
    lab.tap(page, *lab.centre(page.locator("h1")))
    assert page.evaluate("window.by") == "touch"
