"""The memory that all students' tables share. A share ends when its owner is freed."""

import gc
import os
import threading
import time
from weakref import WeakKeyDictionary

MEGABYTE = 2**20
SETTING = "REGRESSION_LAB_TABLES_MB"
SMALL = MEGABYTE
KEPT_FOR_SMALL = 0.15  # So a few large tables cannot turn away a hall of typed ones.


class Full(Exception):
    """The message is a sentence for the student."""


class Budget:
    def __init__(self, megabytes: float) -> None:
        self.megabytes = megabytes
        self._shares: WeakKeyDictionary[object, int] = WeakKeyDictionary()
        self._lock = threading.Lock()
        self._collected = 0.0

    def held_by(self, *owners: object) -> int:
        return sum(self._shares.get(owner, 0) for owner in owners if owner is not None)

    def claim(self, owner: object, size: int, instead_of: int = 0) -> None:
        """Set the owner's share. `instead_of` bytes will be freed if this succeeds."""
        with self._lock:
            growth = size - self.held_by(owner) - instead_of
            room = self.megabytes * MEGABYTE * (1 - KEPT_FOR_SMALL * (size > SMALL))
            if growth > 0 and self._used() + growth > room:
                # Ended sessions sit in reference cycles. A hall of refusals collects only once.
                if time.monotonic() - self._collected > 2:
                    gc.collect()
                    self._collected = time.monotonic()
                if self._used() + growth > room:
                    raise Full(
                        f"The server has no room for it: all students' tables share "
                        f"{self.megabytes:,.0f} MB, and this needs about "
                        f"{max(size / MEGABYTE, 1):,.0f} MB. Try fewer rows or columns, or try "
                        "again in a few minutes."
                    )
            self._shares[owner] = size

    def _used(self) -> int:
        return sum(self._shares.values())


TABLES = Budget(float(os.environ.get(SETTING, 600)))
