"""The server's answers to a held slider."""

import asyncio
import gzip
import json
from urllib.parse import urlencode

import pytest
from starlette.requests import Request

from pages.lessons import LESSONS
from pages.shell import frames
from tests.pages.visit import draw


def ask(**asked):
    asked = {"page": "simulate", "query": {}, "ticket": None, "name": "noise"} | asked
    query = urlencode({"ask": json.dumps(asked)}).encode()
    answer = asyncio.run(
        frames.Frames(LESSONS).answer(Request({"type": "http", "query_string": query}))
    )
    return json.loads(gzip.decompress(answer.body)) if answer.status_code == 200 else None


def test_a_frame_is_the_picture_that_its_link_shows(monkeypatch):
    monkeypatch.setattr(frames, "SECONDS", 60)
    found = ask(query={"n": "12"}, values=["3", "0.5"])
    expected = [draw("simulate", n=12, noise=noise).packed() for noise in (3, 0.5)]
    assert found == json.loads(json.dumps(expected))


def test_a_server_with_no_time_to_spare_sends_the_most_wanted_frame_alone(monkeypatch):
    monkeypatch.setattr(frames, "SECONDS", 0)
    (found,) = ask(values=["0", "1", "2"])
    assert found["numbers"] == draw("simulate", noise=0).packed()["numbers"]


@pytest.mark.parametrize(
    "asked",
    [
        {"page": "nowhere"},
        {"name": "nothing"},
        {"values": ["11"]},
        {"values": 3},
        {"ticket": "somebody's"},
        {"page": "drag", "query": {"data": "upload"}},
    ],
)
def test_what_cannot_be_drawn_is_refused(asked):
    assert ask(**{"values": ["1"]} | asked) is None
