"""Heavy jobs run one at a time, so that their memory does not add up and others stay quick."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import count

import streamlit as st

from data.dataset import Dataset

from . import turns

LARGE = 200_000  # Cells. No bundled set has as many.
SECONDS_BETWEEN_NEWS = 0.5


class Queue:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._tickets = count()
        self._waiting: list[tuple[bool, int]] = []
        self._running: int | None = None  # The thread.

    @property
    def is_mine(self) -> bool:
        return self._running == threading.get_ident()

    @contextmanager
    def turn(
        self, tell: Callable[[int], None] | None = None, quick: bool = False
    ) -> Iterator[None]:
        """`tell` hears, twice a second, how many jobs are ahead. Quick jobs pass slow ones."""
        if self.is_mine:
            yield
            return
        with self._changed:
            ticket = (not quick, next(self._tickets))
            self._waiting.append(ticket)
        try:
            while ahead := self._wait(ticket):
                if tell:
                    tell(ahead)  # Streamlit raises here if the student has left.
            yield
        finally:
            with self._changed:
                self._waiting.remove(ticket)
                if self.is_mine:
                    self._running = None
                self._changed.notify_all()

    def _wait(self, ticket: tuple[bool, int]) -> int:
        """Take the turn and return 0, or give up for now and return the number of jobs ahead."""
        with self._changed:
            if self._changed.wait_for(
                lambda: self._running is None and min(self._waiting) == ticket, SECONDS_BETWEEN_NEWS
            ):
                self._running = threading.get_ident()
                return 0
            return max(1, sum(other < ticket for other in self._waiting))


READING, VIEWS = Queue(), Queue()


@contextmanager
def in_line(queue: Queue, doing: str, quick: bool = False) -> Iterator[None]:
    """Show the student their place in the queue, and then what is being done."""
    turns.RUNS.step_aside()
    place, first = st.empty(), 0

    def tell(ahead: int) -> None:
        nonlocal first
        first = max(first, ahead)
        jobs = "1 job is" if ahead == 1 else f"{ahead} jobs are"
        place.progress(1 - ahead / (first + 1), f"Waiting for the server: {jobs} ahead of yours.")

    with queue.turn(tell, quick):
        place.empty()
        with st.spinner(doing):
            yield


def is_large(data: Dataset | None) -> bool:
    return data is not None and data.X.size + data.n > LARGE


def working(data: Dataset | None) -> AbstractContextManager[None]:
    """Goes round any work on a student's table. It costs nothing unless the table is large."""
    if data is None or not is_large(data) or VIEWS.is_mine:
        return nullcontext()
    return in_line(VIEWS, f"Working through {data.n:,} rows…")
