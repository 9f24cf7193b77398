"""Students' runs take turns.

Python runs one thread at a time anyway. Fifty runs that keep interrupting each other all finish
late, and cost more in total than the same runs in a queue. A slow run holds nobody up: after a
moment the next one starts beside it.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

PATIENCE = 0.05  # Seconds. An ordinary run takes a fifth of this.


@dataclass
class _Turn:
    started: threading.Event = field(default_factory=threading.Event)
    finished: threading.Event = field(default_factory=threading.Event)


class Queue:
    def __init__(self, patience: float = PATIENCE) -> None:
        self._patience = patience
        self._lock = threading.Lock()
        self._thread = threading.local()
        self._last: _Turn | None = None

    @contextmanager
    def turn(self) -> Iterator[None]:
        if getattr(self._thread, "has_turn", False):
            yield
            return
        mine = _Turn()
        with self._lock:
            ahead, self._last = self._last, mine
        if ahead:
            ahead.started.wait()
            ahead.finished.wait(self._patience)
        mine.started.set()
        self._thread.has_turn, self._thread.turn = True, mine
        try:
            yield
        finally:
            self._thread.has_turn = False
            mine.finished.set()

    def step_aside(self) -> None:
        """Let the next run start now, since this one is going to be slow."""
        if mine := getattr(self._thread, "turn", None):
            mine.finished.set()


RUNS = Queue()
