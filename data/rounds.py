"""Class rounds: who hosts each, who has joined, and the lines that they sent.

A browser is known by a secret token. Every change makes a new `Round`, under one lock, so whoever
holds a `Round` can read it in peace while 300 others submit.
"""

import secrets
import threading
import time
from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeVar

from core import Line

Data = TypeVar("Data")

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # No vowels, so that a code never spells a word.
CODE_LENGTH = 6
LARGEST_NUMBER = 1e30
MOST_STUDENTS = 2000
MOST_ROUNDS = 200
MOST_FROM_ONE_ADDRESS = 20
KEPT_FOR_OWN_COMPUTER = 10
# Seconds that a round lasts after its host last looked at it.
LIFETIME = 3 * 60 * 60
LIFETIME_UNJOINED = 15 * 60


class RoundError(ValueError):
    """Its message is a sentence for the person who asked."""


class Score(NamedTuple):
    error: float
    rank: int  # 1 is best. Equal errors share a rank.


@dataclass(frozen=True, eq=False)
class Round(Generic[Data]):
    code: str
    host: str = field(repr=False)
    address: str | None  # Where it was started from; None is the server's own computer.
    data: Data
    host_seen: float
    number: int = 1  # Counts up each time the host restarts it on new data.
    students: frozenset[str] = field(default=frozenset(), repr=False)
    lines: Mapping[str, Line] = field(default_factory=dict, repr=False)
    scores: Mapping[str, Score] | None = field(default=None, repr=False)  # Set by the reveal.

    @property
    def version(self) -> str:
        """Changes only when the students' screens must."""
        return f"{self.number}-{'open' if self.scores is None else 'revealed'}"


class Rounds(Generic[Data]):
    """All the rounds of one process."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._rounds: dict[str, Round[Data]] = {}

    def find(self, code: str) -> Round[Data]:
        """The round with this code, however it is spaced or capitalised. Never waits."""
        found = self._rounds.get("".join(code.split()).upper())
        if found is None or not self._is_live(found):
            raise RoundError(
                "There is no round with this code: it is mistyped, or the round has ended or "
                "expired. Check the code on the lecturer's screen, or open the link shown there."
            )
        return found

    def hosted_by(self, token: str) -> Round[Data] | None:
        """The round that this browser hosts. Asking keeps it alive."""
        with self._lock:
            found = next((each for each in self._live() if each.host == token), None)
            return found and self._keep(replace(found, host_seen=self._clock()))

    def joined_by(self, token: str) -> Round[Data] | None:
        """The newest round that this browser has joined."""
        return next((each for each in reversed(self._live()) if token in each.students), None)

    def start(self, host: str, data: Data, address: str | None = None) -> Round[Data]:
        """A new round, or the one that this browser already hosts."""
        with self._lock:
            live = self._live()
            self._rounds = {each.code: each for each in live}
            if own := next((each for each in live if each.host == host), None):
                return own
            if address and sum(each.address == address for each in live) >= MOST_FROM_ONE_ADDRESS:
                raise RoundError("Too many rounds are open from your network. End one first.")
            if len(live) >= MOST_ROUNDS - (KEPT_FOR_OWN_COMPUTER if address else 0):
                raise RoundError("This server has no room for another round. Try again later.")
            while (code := _random_code()) in self._rounds:
                pass
            return self._keep(Round(code, host, address, data, self._clock()))

    def join(self, code: str, token: str) -> Round[Data]:
        with self._lock:
            return self._keep(_with_student(self.find(code), token))

    def submit(self, code: str, number: int, token: str, line: Line) -> Round[Data]:
        """Keep this line in place of the student's last. `number` says which data it fits."""
        if not all(abs(value) < LARGEST_NUMBER for value in line):
            raise RoundError("This line is too far from the data to be counted.")
        with self._lock:
            found = _with_student(self.find(code), token)
            if found.number != number or found.scores is not None:
                raise RoundError("This line came after the reveal, so it is not counted.")
            return self._keep(replace(found, lines={**found.lines, token: line}))

    def reveal(self, code: str, host: str, error: Callable[[Data, Line], float]) -> Round[Data]:
        """Stop taking lines, and rank them by their error."""
        with self._lock:
            found = self._own(code, host)
            errors = {token: error(found.data, line) for token, line in found.lines.items()}
            ordered = sorted(errors.values())
            scores = {token: Score(e, 1 + bisect_left(ordered, e)) for token, e in errors.items()}
            return self._keep(replace(found, scores=scores))

    def restart(self, code: str, host: str, data: Data) -> Round[Data]:
        """New data for the same students, under the same code."""
        with self._lock:
            old = self._own(code, host)
            return self._keep(replace(old, data=data, number=old.number + 1, lines={}, scores=None))

    def end(self, code: str, host: str) -> None:
        with self._lock:
            del self._rounds[self._own(code, host).code]

    def _own(self, code: str, host: str) -> Round[Data]:
        found = self.find(code)
        if found.host != host:
            raise RoundError("Only the browser that started this round can do that.")
        return found

    def _keep(self, changed: Round[Data]) -> Round[Data]:
        self._rounds[changed.code] = changed
        return changed

    def _live(self) -> list[Round[Data]]:
        return [each for each in list(self._rounds.values()) if self._is_live(each)]

    def _is_live(self, each: Round[Data]) -> bool:
        return self._clock() - each.host_seen < (LIFETIME if each.students else LIFETIME_UNJOINED)


def _random_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def _with_student(found: Round[Data], token: str) -> Round[Data]:
    if token in found.students:
        return found
    if len(found.students) >= MOST_STUDENTS:
        raise RoundError(f"This round is full: it has {MOST_STUDENTS:,} students.")
    return replace(found, students=found.students | {token})
