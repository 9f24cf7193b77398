"""How large and how fast things may be. docs/hosting.md states each of these."""

import time
from collections.abc import Callable, Hashable

from cachetools import LRUCache

DAY = 24 * 60 * 60
KEPT_FOR = 30 * DAY  # After the host's last press, or the homework's close.
LONGEST_HOMEWORK = 180 * DAY
MOST_CLASSES = 20_000
MOST_STUDENTS = 5_000
MOST_EXTRAS = 200  # Quick questions and rounds in one class.
MOST_UNDONE = 2_000


class ClassError(ValueError):
    """Its message is a sentence for the person who asked. `status` is HTTP's number for it."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class NoSuchClassError(ClassError):
    def __init__(self) -> None:
        super().__init__(
            "There is no class with this code: it is mistyped, or the class has expired. "
            "Check the code on the lecturer's screen.",
            404,
        )


class Rate:
    """Lets each asker have `burst` turns at once, and `per_second` from then on."""

    def __init__(
        self, burst: int, per_second: float, what: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._per_second, self._what, self._clock = burst, per_second, what, clock
        self._spent = LRUCache[Hashable, tuple[float, float]](50_000)

    def take(self, asker: Hashable, turns: int = 1) -> None:
        """Raises if the asker has no turn left. With `turns=0` it only looks."""
        now = self._clock()
        spent, since = self._spent.get(asker, (0.0, now))
        spent = max(spent - (now - since) * self._per_second, 0)
        if spent + 1 > self._burst:
            raise ClassError(f"Too many {self._what}. Wait a moment, then try again.", 429)
        self._spent[asker] = spent + turns, now
