import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from data.rounds import RoundError, Rounds

MINUTE, HOUR = 60, 3600


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def rounds(clock):
    return Rounds(clock)


@pytest.fixture
def code(rounds):
    return rounds.start("host", "first data").code


def size_of_bias(data, line):
    return abs(line[0])


def test_a_code_is_found_however_it_is_typed(rounds, code):
    assert rounds.find(f"  {code[:3].lower()} {code[3:]}\n").data == "first data"


def test_a_second_line_replaces_the_first(rounds, code):
    rounds.submit(code, 1, "ann", (1, 2))
    assert rounds.submit(code, 1, "ann", (3, 4)).lines == {"ann": (3, 4)}


def test_equal_errors_share_a_rank(rounds, code):
    for token, bias in {"a": 5, "b": -2, "c": 2, "d": 1}.items():
        rounds.submit(code, 1, token, (bias, 0))
    scores = rounds.reveal(code, "host", size_of_bias).scores
    assert scores == {"d": (1, 1), "b": (2, 2), "c": (2, 2), "a": (5, 4)}


def test_only_a_reveal_or_a_restart_changes_the_version(rounds, code):
    assert rounds.submit(code, 1, "ann", (1, 2)).version == "1-open"
    assert rounds.reveal(code, "host", size_of_bias).version == "1-revealed"
    again = rounds.restart(code, "host", "second data")
    assert (again.version, again.data, again.lines) == ("2-open", "second data", {})
    assert again.students == {"ann"}


def test_a_line_is_refused_after_the_reveal_and_for_earlier_data(rounds, code):
    rounds.reveal(code, "host", size_of_bias)
    with pytest.raises(RoundError, match="after the reveal"):
        rounds.submit(code, 1, "ann", (1, 2))
    rounds.restart(code, "host", "second data")
    with pytest.raises(RoundError, match="after the reveal"):
        rounds.submit(code, 1, "ann", (1, 2))


@pytest.mark.parametrize("value", [float("nan"), float("inf"), -1e300])
def test_a_line_must_be_bounded(rounds, code, value):
    with pytest.raises(RoundError, match="too far"):
        rounds.submit(code, 1, "ann", (0, value))


def test_only_its_host_controls_a_round(rounds, code):
    rounds.start("another host", "other data")
    for act, rest in (rounds.reveal, [size_of_bias]), (rounds.restart, ["x"]), (rounds.end, []):
        with pytest.raises(RoundError, match="Only the browser that started"):
            act(code, "another host", *rest)
    assert rounds.find(code).version == "1-open"


def test_rounds_do_not_see_each_other(rounds, code):
    other = rounds.start("another host", "other data").code
    rounds.submit(code, 1, "ann", (1, 2))
    rounds.end(code, "host")
    assert rounds.find(other).lines == {}
    assert rounds.hosted_by("host") is rounds.joined_by("ann") is None


def test_a_round_that_nobody_joined_expires_first(rounds, code, clock):
    empty = rounds.start("another host", "other data").code
    rounds.join(code, "ann")
    clock.now = 16 * MINUTE
    with pytest.raises(RoundError, match="expired"):
        rounds.find(empty)
    assert rounds.joined_by("ann").code == code
    clock.now = 3 * HOUR + 1
    with pytest.raises(RoundError, match="expired"):
        rounds.find(code)


def test_a_round_lives_while_its_host_looks(rounds, code, clock):
    for _ in range(100):
        clock.now += 10 * MINUTE
        assert rounds.hosted_by("host").code == code


def test_one_browser_hosts_one_round(rounds, code):
    assert {rounds.start("host", "more data").code for _ in range(500)} == {code}


def test_one_address_cannot_take_every_round(rounds):
    for i in range(20):
        rounds.start(f"prankster {i}", "", "192.0.2.1")
    with pytest.raises(RoundError, match="from your network"):
        rounds.start("prankster", "", "192.0.2.1")
    assert rounds.start("lecturer", "data", "192.0.2.2").data == "data"


def test_a_full_server_evicts_nothing_and_keeps_room_for_its_own_computer(rounds, clock):
    codes = [rounds.start(f"host {i}", i, f"192.0.2.{i}").code for i in range(190)]
    with pytest.raises(RoundError, match="no room"):
        rounds.start("late", "", "192.0.2.250")
    assert rounds.start("lecturer", "data").data == "data"
    assert [rounds.find(code).data for code in codes] == list(range(190))
    clock.now = 16 * MINUTE
    assert rounds.start("late", "data", "192.0.2.250").data == "data"


def test_a_full_round_still_hears_those_who_are_in(rounds, code):
    for i in range(2000):
        rounds.join(code, str(i))
    with pytest.raises(RoundError, match="full"):
        rounds.submit(code, 1, "late", (1, 2))
    assert rounds.submit(code, 1, "7", (1, 2)).lines == {"7": (1, 2)}


def test_300_submissions_at_once_lose_none(rounds, code):
    def student(i):
        for attempt in range(5):
            rounds.submit(code, 1, str(i), (i, attempt))
            rounds.hosted_by("host")

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)  # Makes threads interrupt each other as often as they can.
    try:
        with ThreadPoolExecutor(300) as pool:
            list(pool.map(student, range(300)))
    finally:
        sys.setswitchinterval(usual)
    assert rounds.find(code).lines == {str(i): (i, 4) for i in range(300)}
