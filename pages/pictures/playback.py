"""What `js/playback.js` needs to play a run: where to stand, and what to say at the end."""

import sys
from typing import Any

from . import settings
from .given import Given
from .link import Number, Values
from .markup import html

END = sys.maxsize


class Playhead(Number[int]):
    """A step of a run, or "end" for its last, however long the run is."""

    def parse(self, text: str) -> float:
        try:
            return END if text == "end" else super().parse(text)
        except ValueError as expected:
            raise ValueError(f"end, or {expected}") from None

    def write(self, value: int) -> str:
        return "end" if value == END else str(value)


# A lesson that plays a run imports this into its own settings.
PLAYHEAD = Playhead("playhead", 0, 0, 5000, page_only=True)
WHOLE_RUN: Values = {PLAYHEAD: END, settings.PLAY: False}
FROM_THE_START: Values = {PLAYHEAD: 0, settings.PLAY: True}


def cue(given: Given, run: object, last: int, verdict: str = "") -> dict[str, Any]:
    """`run` tells this run from others, by its text. The verdict is Markdown."""
    return {
        "run": str(run),
        "last": last,
        "at": min(given[PLAYHEAD], last),
        "play": given[settings.PLAY],
        "verdict": html(verdict),
    }
