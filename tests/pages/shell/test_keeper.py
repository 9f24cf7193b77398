"""The route by which a browser hands back work, and fetches its sealed files."""

import asyncio
import json

import pytest
from starlette.routing import Router

from pages.shell import keeper
from pages.shell.budget import TABLES
from pages.shell.sealing import BLOCK, Seal
from pages.shell.work import Work

SEAL = Seal("id", "key")
STORED = {"tab": {"edits": {"A": 1}}, "files": {"table": SEAL}}


@pytest.fixture
def work():
    mine = keeper._by_ticket["ticket"] = Work()
    return mine


def ask(method, body=b"", ticket="ticket"):
    """The status of the answer."""
    sent = []
    scope = {"type": "http", "method": method, "path": f"/base/api/work/{ticket}"}
    scope |= {"query_string": b"file=id", "headers": [(b"content-length", b"%d" % len(body))]}

    async def receive():
        return {"type": "http.request", "body": body}

    async def send(message):
        sent.append(message)

    asyncio.run(Router([keeper.ROUTE])(scope, receive, send))
    return sent[0]["status"]


def test_no_two_blocks_of_a_sealed_file_share_a_pad():
    first, second, rest = Seal.new().apply(bytes(2 * BLOCK + 5))
    assert first != second
    assert len(set(first)) == 256
    assert len(rest) == 5


def test_what_was_stored_wins_over_the_blanks_that_a_page_filled_in(work):
    work.tab["edits"] = {"A": 0, "B": 0}
    assert ask("POST", json.dumps(STORED).encode()) == 204
    keeper._take_in(work)
    assert work.tab == {"edits": {"A": 1, "B": 0}}


@pytest.mark.parametrize("body", [b"", b"[]", b'{"tab": 1, "files": {}}', b"\xff"])
def test_what_is_not_stored_work_is_refused(work, body):
    assert ask("POST", body) == 400
    assert work.posted is None


def test_an_ended_session_takes_nothing():
    assert ask("POST", json.dumps(STORED).encode(), ticket="other") == 404


def test_a_file_waits_in_the_browser_while_the_server_has_no_room(work, monkeypatch):
    ask("POST", json.dumps(STORED).encode())
    sealed = b"".join(SEAL.apply(b"x,y"))
    with monkeypatch.context() as patch:
        patch.setattr(TABLES, "megabytes", 0)
        assert ask("PUT", sealed) == 507
    assert ask("PUT", sealed) == 204
    assert (work.files, work.awaited) == ({"table": b"x,y"}, {})


def test_a_file_above_25_mb_is_refused(work):
    ask("POST", json.dumps(STORED).encode())
    assert ask("PUT", bytes(25 * 2**20 + 1)) == 400
    assert not work.files
