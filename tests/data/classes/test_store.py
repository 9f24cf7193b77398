"""The store, on SQLite and on PostgreSQL."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from data.classes import limits, schema
from data.classes.batches import Batches
from data.classes.limits import ClassError, NoSuchClassError
from data.classes.screen import Screen
from data.classes.store import Answer, Store
from tests import postgres

ASKING, CLOSED = Screen("q", "first"), Screen("q", "spread")
DAY = 86_400


@pytest.fixture(scope="module", params=["sqlite", pytest.param("pg", marks=pytest.mark.sweep)])
def where(request, tmp_path_factory):
    if request.param == "sqlite":
        yield str(tmp_path_factory.mktemp("store") / "new folder" / "classes.sqlite")
    else:
        with postgres.serving() as url:
            yield url


@pytest.fixture
def store(where):
    opened = Store(where, lambda: opened.now)
    opened.now = 1_000.0
    yield opened
    schema.TABLES.drop_all(opened.engine)
    opened.engine.dispose()


@pytest.fixture
def code(store):
    return store.start("host", "Title", ASKING, {"lecture": "text"})


def test_every_press_is_undone_in_turn(store, code):
    screens = [CLOSED, CLOSED.aside("quick", {"q": True}, once=False), Screen(mode="ended")]
    for version, screen in enumerate(screens):
        store.press(code, version, screen)
    undone = [store.press(code, version, None).screen for version in (3, 4, 5, 6)]
    assert undone == [screens[1], CLOSED, ASKING, ASKING]


def test_a_press_that_is_sent_twice_counts_once(store, code):
    store.press(code, 0, CLOSED)
    assert store.press(code, 0, Screen("later")).screen == CLOSED
    assert store.versions([code, "NOSUCH"]) == {code: 1}


def test_a_browser_keeps_its_seat_and_finds_its_answers(store, code):
    assert [each.seat for each in store.join(code, ["a", "b", "a"])] == [0, 1, 0]
    store.keep(code, [Answer("q", "first", 1, [1.5, -2.0])])
    b, c = store.join(code, ["b", "c"])
    assert (b.seat, b.answers[0].value, c) == (1, [1.5, -2.0], (2, []))


def test_a_full_class_refuses_only_newcomers(store, code, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STUDENTS", 2)
    assert [each and each.seat for each in store.join(code, list("abca"))] == [0, 1, None, 0]


def test_a_later_answer_replaces_an_earlier_whichever_arrives_first(store, code):
    one, two, three = (Answer("q", "first", 0, value, sent=value) for value in (1, 2, 3))
    assert store.keep(code, [two, one]) == [two, two]
    assert store.keep(code, [one]) == [two]
    assert store.keep(code, [three]) == store.answers(code) == [three]


def test_once_the_vote_is_closed_a_retry_is_confirmed_and_a_new_answer_is_not(store, code):
    kept = Answer("q", "first", 0, 1, sent=1)
    store.keep(code, [kept])
    store.press(code, 0, CLOSED)
    late = [kept, kept._replace(value=2, sent=2), kept._replace(seat=1)]
    assert store.keep(code, late) == [kept, kept, None]


def test_in_homework_the_first_answer_stands_until_it_is_due(store, code):
    store.press(code, 0, Screen(mode="homework", due=2_000))
    first = Answer("q", "homework", 0, 1, sent=1)
    store.keep(code, [first])
    assert store.keep(code, [first._replace(value=2, sent=2)]) == [first]
    store.now = 2_000
    assert store.keep(code, [first._replace(seat=1)]) == [None]


def test_what_the_reveal_sees_is_exactly_what_was_acknowledged(store, code):
    def vote(seat):
        if seat == 20:
            store.press(code, 0, CLOSED)
            seen.extend(store.answers(code))
        return store.keep(code, [Answer("q", "first", seat, 1)])[0]

    seen = []
    with ThreadPoolExecutor(4) as threads:
        acknowledged = list(filter(None, threads.map(vote, range(40))))
    assert seen == acknowledged
    assert 17 <= len(seen) < 40


def test_counts_are_of_this_step_and_being_lost_can_be_taken_back(store, code):
    store.join(code, list("abc"))
    lost = [Answer("q", "lost", 0, "hall"), Answer("q", "lost", 1, "hall")]
    store.keep(code, [*lost, Answer("old", "lost", 2, "hall"), Answer("q", "first", 0, 0)])
    store.keep(code, [Answer("q", "lost", 1, False, sent=1)])
    assert store.counts(code, ASKING) == {"joined": 3, "first": 1, "lost": 1}
    assert "lost" not in store.counts(code, Screen(mode="free"))


def test_a_class_expires_30_days_after_its_homework_and_leaves_nothing(store, code):
    store.join(code, ["a"])
    store.keep(code, [Answer("q", "first", 0, 1)])
    store.press(code, 0, Screen(mode="homework", due=7 * DAY))
    store.now = 37 * DAY - 1
    store.expire()
    assert [each.code for each in store.hosted_by("host")] == [code]
    store.now += 1
    with pytest.raises(NoSuchClassError):
        store.find(code)
    store.expire()
    with store.engine.connect() as db:
        rows = {
            name: db.execute(table.select()).all() for name, table in schema.TABLES.tables.items()
        }
    assert [name for name in rows if rows[name]] == ["lab_schema"]


def test_a_store_of_another_version_is_left_alone(store, where):
    with store.engine.begin() as db:
        db.execute(sa.update(schema.schema).values(version=2))
    with pytest.raises(ClassError, match=r"has version 2, .* reads version 1"):
        Store(where)


def test_processes_that_start_together_share_one_set_of_tables(store, where):
    schema.TABLES.drop_all(store.engine)
    with ThreadPoolExecutor(4) as threads:
        stores = list(threads.map(Store, [where] * 4))
    code = stores[0].start("host", "Title", ASKING, {})
    for each in stores:
        assert each.find(code).title == "Title"
        each.engine.dispose()


def test_the_sample_store_of_version_1_is_read(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as db:
        db.executescript(Path(__file__).with_name("version-1.sql").read_text())
    store = Store(f"sqlite:///{tmp_path}/old.sqlite", lambda: 1_800_000_000)
    found = store.find("BCDFGH")
    assert (found.title, found.screen.step, found.screen.resume.step) == (
        "Week 3",
        "extra_000002",
        "pick",
    )
    assert store.answers("BCDFGH", "pick") == [("pick", "first", 0, 1, False, "guessed", 7)]
    assert store.join("BCDFGH", ["student"])[0].seat == 0
    assert store.press("BCDFGH", 2, None).screen == Screen("pick", "first")


@pytest.mark.parametrize("bad", ["mysql://127.0.0.1/lab", "sqlite://", "sqlite:///:memory:", "{}"])
def test_a_store_that_cannot_be_used_gets_a_sentence(bad, tmp_path):
    with pytest.raises(ClassError, match="The class store cannot be opened"):
        Store(bad.format(tmp_path))


def test_the_default_is_in_the_users_data_folder_which_tests_never_use(monkeypatch, tmp_path):
    assert schema.chosen() != str(schema.default_file())
    monkeypatch.delenv(schema.STORE)
    assert Path(schema.chosen()).parts[-2:] == ("regression-lab", "classes.sqlite")


def test_those_who_wait_share_a_write_and_hear_of_its_failure():
    async def write(items):
        writes.append(len(items))
        await asyncio.sleep(0)
        return [1 / each for each in items]

    async def hall():
        batches = Batches(write)
        return await asyncio.gather(*map(batches.put, range(700, -1, -1)), return_exceptions=True)

    writes = []
    results = asyncio.run(hall())
    assert writes == [500, 201]
    assert results[:2] == [1 / 700, 1 / 699]
    assert all(isinstance(each, ZeroDivisionError) for each in results[500:])
