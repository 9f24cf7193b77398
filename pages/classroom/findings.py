"""What a set of answers shows: the mistakes that were made, the commonest first."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from data.classes.store import Answer
from data.text import percent

VOTES = {
    "first": "First vote",
    "second": "Second vote",
    "own": "At their own pace",
    "homework": "Homework",
}
ONLY_VOTE = "The class"
# In pictures, by name.
COLOURS = {VOTES["first"]: "other", VOTES["second"]: "yours", ONLY_VOTE: "yours"}


class Finding(NamedTuple):
    """`did` finishes the sentence "41% …"."""

    did: str
    students: int
    share: float

    @property
    def sentence(self) -> str:
        return f"{percent(self.share)} {self.did}."


def tally(deeds: Sequence[str], among: int) -> list[Finding]:
    return [Finding(did, many, many / among) for did, many in Counter(deeds).most_common()]


def mistakes(answers: Sequence[Answer]) -> list[Finding]:
    """Those that have a name. A share is of all who answered."""
    named = [each.mistake for each in answers if not each.correct and each.mistake != "other"]
    return tally(named, len(answers))
