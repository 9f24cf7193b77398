"""Reads and writes classes. Once a call has returned, what it wrote is on the disk.

Each change first locks its class's row. So across any number of processes, an answer is either in
before the press that closes its vote, or refused.
"""

import json
import secrets
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import sqlalchemy as sa

from . import limits, schema
from .limits import ClassError, NoSuchClassError
from .schema import answers, classes, contents, history, students
from .screen import Screen, Vote

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # No vowels, so that a code never spells a word.
CODE_LENGTH = 6


class Class(NamedTuple):
    code: str
    host: str
    title: str
    started: float
    expires: float
    version: int
    screen: Screen


class Answer(NamedTuple):
    step: str
    vote: Vote
    seat: int
    value: Any
    correct: bool = False
    mistake: str = ""
    sent: int = 0


class Student(NamedTuple):
    seat: int
    answers: list[Answer]


class Store:
    def __init__(self, where: str, clock: Callable[[], float] = time.time) -> None:
        self.engine, self.clock = schema.connect(where), clock

    def start(self, host: str, title: str, screen: Screen, texts: Mapping[str, str]) -> str:
        """Returns the new class's code."""
        now = self.clock()
        row = {"host": host, "title": title, "started": now, "expires": now + limits.KEPT_FOR}
        if self._read(sa.select(sa.func.count(classes.c.code)))[0][0] >= limits.MOST_CLASSES:
            raise ClassError("This server has no room for another class.", 429)
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if not self._read(sa.select(classes.c.code).filter_by(code=code)):
                break
        with self.engine.begin() as db:
            db.execute(classes.insert().values(code=code, version=0, screen=screen.packed(), **row))
            _add_texts(db, code, texts)
        return code

    def find(self, code: str) -> Class:
        with self.engine.connect() as db:
            return self._find(db, code)

    def hosted_by(self, host: str) -> list[Class]:
        """The newest first."""
        query = self._living().filter_by(host=host).order_by(classes.c.started.desc())
        return [_class(row) for row in self._read(query)]

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        query = self._living().with_only_columns(classes.c.code, classes.c.version)
        return {row.code: row.version for row in self._read(query.where(classes.c.code.in_(codes)))}

    def texts(self, code: str, but: Collection[str] = ()) -> dict[str, str]:
        query = contents.select().filter_by(code=code).where(contents.c.name.not_in(but))
        return {row.name: row.text for row in self._read(query)}

    def press(
        self, code: str, version: int, screen: Screen | None, texts: Mapping[str, str] | None = None
    ) -> Class:
        """Show `screen`, or with None undo the last press.

        Nothing happens unless the class is still at `version`, so a press may be sent twice.
        """
        with self._locked(code) as (db, old):
            if old.version != version or screen == old.screen:
                return old
            if screen is None:
                past = history.select().filter_by(code=code).order_by(history.c.version.desc())
                if not (last := db.execute(past.limit(1)).first()):
                    return old
                screen, gone = Screen.unpacked(last.screen), history.c.version == last.version
            else:
                before = {"code": code, "version": version, "screen": old.screen.packed()}
                db.execute(history.insert(), before)
                gone = history.c.version <= version - limits.MOST_UNDONE
            db.execute(history.delete().filter_by(code=code).where(gone))
            _add_texts(db, code, texts or {})
            expires = max(self.clock(), screen.due or 0) + limits.KEPT_FOR
            change = {"version": version + 1, "screen": screen.packed(), "expires": expires}
            db.execute(classes.update().filter_by(code=code), change)
        return old._replace(version=version + 1, screen=screen, expires=expires)

    def join(self, code: str, tokens: Sequence[str]) -> list[Student | None]:
        """Each browser's seat and its answers so far, or None if the class is full."""
        with self._locked(code) as (db, _):
            seats = _seats(db, code, tokens)
            taken = db.execute(_counting(students, code)).scalar_one()
            newcomers = [token for token in dict.fromkeys(tokens) if token not in seats]
            new = dict(zip(newcomers, range(taken, limits.MOST_STUDENTS), strict=False))
            if new:
                rows = [{"code": code, "token": token, "seat": new[token]} for token in new]
                db.execute(students.insert(), rows)
            found = {token: Student(seat, []) for token, seat in (seats | new).items()}
            by_seat = {each.seat: each for each in found.values()}
            for answer in _answers(db, code, answers.c.seat.in_(seats.values())):
                by_seat[answer.seat].answers.append(answer)
        return [found.get(token) for token in tokens]

    def keep(self, code: str, sent: Sequence[Answer]) -> list[Answer | None]:
        """Store those whose vote is open. Returns what now counts for each one's seat and vote.

        In the hall a later answer replaces an earlier one. Where the student is marked at once,
        the first stands.
        """
        with self._locked(code) as (db, found):
            steps, seats = {each.step for each in sent}, {each.seat for each in sent}
            earlier = _answers(db, code, answers.c.step.in_(steps), answers.c.seat.in_(seats))
            before = {each[:3]: each for each in earlier}
            fresh: dict[tuple[str, Vote, int], Answer] = {}
            for each in sent:
                old = fresh.get(each[:3]) or before.get(each[:3])
                replaces = not old or (old.sent < each.sent and old.vote not in ("own", "homework"))
                if replaces and found.screen.takes(each.step, each.vote, self.clock()):
                    fresh[each[:3]] = each
            if stale := fresh.keys() & before.keys():
                key = sa.tuple_(answers.c.step, answers.c.vote, answers.c.seat)
                db.execute(answers.delete().filter_by(code=code).where(key.in_(stale)))
            if fresh:
                rows = [
                    each._asdict() | {"code": code, "value": json.dumps(each.value)}
                    for each in fresh.values()
                ]
                db.execute(answers.insert(), rows)
        return [fresh.get(each[:3]) or before.get(each[:3]) for each in sent]

    def answers(self, code: str, step: str | None = None) -> list[Answer]:
        with self.engine.connect() as db:
            return _answers(db, code, sa.true() if step is None else answers.c.step == step)

    def counts(self, code: str, screen: Screen) -> dict[str, int]:
        """How many have joined, and how many have each kind of vote.

        Votes are counted on the screen's step, or on any step while students go their own way.
        """
        # "I'm lost" holds the pace at which it was said, or false once it is taken back.
        now = (answers.c.vote != "lost") | (answers.c.value == json.dumps(screen.pace))
        query = sa.select(answers.c.vote, sa.func.count(answers.c.seat.distinct()))
        query = query.filter_by(code=code).where(now)
        if screen.pace == "hall":
            query = query.filter_by(step=screen.step)
        votes = dict(self._read(query.group_by(answers.c.vote)))
        return {"joined": self._read(_counting(students, code))[0][0], **votes}

    def delete(self, code: str) -> None:
        with self.engine.begin() as db:
            db.execute(classes.delete().filter_by(code=code))

    def expire(self) -> None:
        with self.engine.begin() as db:
            db.execute(classes.delete().where(classes.c.expires <= self.clock()))

    @contextmanager
    def _locked(self, code: str) -> Iterator[tuple[sa.Connection, Class]]:
        with self.engine.begin() as db:
            # SQLite has no SELECT FOR UPDATE, but a write takes the lock in both databases.
            db.execute(classes.update().filter_by(code=code).values(version=classes.c.version))
            yield db, self._find(db, code)

    def _living(self) -> sa.Select[Any]:
        return classes.select().where(classes.c.expires > self.clock())

    def _find(self, db: sa.Connection, code: str) -> Class:
        if row := db.execute(self._living().filter_by(code=code)).first():
            return _class(row)
        raise NoSuchClassError

    def _read(self, query: sa.Executable) -> Sequence[Any]:
        with self.engine.connect() as db:
            return db.execute(query).all()


def _class(row: Any) -> Class:
    return Class(**row._asdict() | {"screen": Screen.unpacked(row.screen)})


def _counting(table: sa.Table, code: str) -> sa.Select[Any]:
    return sa.select(sa.func.count(table.c.code)).where(table.c.code == code)


def _add_texts(db: sa.Connection, code: str, texts: Mapping[str, str]) -> None:
    for name, text in texts.items():
        if db.execute(_counting(contents, code)).scalar_one() > limits.MOST_EXTRAS:
            raise ClassError(f"A class holds {limits.MOST_EXTRAS} quick questions and rounds.")
        db.execute(contents.insert(), {"code": code, "name": name, "text": text})


def _seats(db: sa.Connection, code: str, tokens: Collection[str]) -> dict[str, int]:
    query = students.select().filter_by(code=code).where(students.c.token.in_(tokens))
    return {row.token: row.seat for row in db.execute(query)}


def _answers(db: sa.Connection, code: str, *conditions: Any) -> list[Answer]:
    query = sa.select(*answers.c[Answer._fields]).filter_by(code=code).where(*conditions)
    return [
        Answer(step, vote, seat, json.loads(value), *rest)
        for step, vote, seat, value, *rest in db.execute(query.order_by(answers.c.seat))
    ]
