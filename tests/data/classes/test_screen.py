import pytest

from data.classes.limits import ClassError, Rate
from data.classes.screen import Screen

PLAN = {"look": False, "ask": True, "last": False}


def test_the_clicker_asks_spreads_asks_again_and_settles():
    screen, seen = Screen(), []
    for _ in range(7):
        screen = screen.next(PLAN)
        seen.append(f"{screen.step} {screen.phase}".strip())
    assert seen == ["look", "ask first", "ask spread", "ask second", "ask settled", "last", "last"]


def test_a_round_is_settled_after_one_vote_and_the_lecture_then_goes_on():
    before = Screen("ask", "spread", position=2)
    aside = before.aside("round", PLAN, once=True)
    assert aside.next(PLAN).phase == "settled"
    assert aside.next(PLAN).next(PLAN) == before
    assert aside.aside("another", PLAN, once=True).resume == before


@pytest.mark.parametrize("mode", ["free", "away"])
def test_the_clicker_calls_the_phones_back_to_the_same_place(mode):
    assert Screen("ask", "second").in_mode(mode, "drag?").next(PLAN) == Screen("ask", "second")


def test_paused_phones_wake_for_a_question_only():
    paused = Screen().in_mode("paused").next(PLAN)
    assert (paused.mode, paused.next(PLAN).mode) == ("paused", "follow")


@pytest.mark.parametrize(
    ("screen", "now", "taken"),
    [
        (Screen("ask", "first"), 0, "first lost"),
        (Screen("ask", "spread"), 0, "lost"),
        (Screen("ask", "second"), 0, "second lost"),
        (Screen("ask", "settled"), 0, "lost"),
        (Screen("other", "first"), 0, "lost"),
        (Screen("look", mode="free"), 0, "own lost"),
        (Screen("ask", "first", mode="homework", due=10), 9, "homework lost"),
        (Screen("ask", "first", mode="homework", due=10), 10, ""),
        (Screen("ask", "first", mode="ended"), 0, ""),
    ],
)
def test_which_votes_are_open(screen, now, taken):
    votes = ["first", "second", "own", "homework", "lost"]
    assert [vote for vote in votes if screen.takes("ask", vote, now)] == taken.split()


def test_a_rate_allows_a_burst_and_then_a_trickle_for_each_asker():
    now = [0.0]
    rate = Rate(3, 0.5, "tries", lambda: now[0])
    for _ in range(3):
        rate.take("one")
    with pytest.raises(ClassError, match="Too many tries"):
        rate.take("one")
    rate.take("another")
    now[0] = 2
    rate.take("one", turns=0)
    rate.take("one")
    with pytest.raises(ClassError):
        rate.take("one", turns=0)
