"""What a view returns. `js/picture.js` shows it: on a lesson's page, in a step, in an export."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from data.dataset import Dataset

from .markup import html

# A figure, a widget, a table or a formula, as a dictionary that JSON can hold.
Part = dict[str, Any]


class Readout(NamedTuple):
    """A number in large type. `colour` names its part of the picture, and `id` is a test id."""

    label: str
    text: str
    colour: str = ""
    id: str = ""


@dataclass(frozen=True)
class Picture:
    """The parts stand one under another. Sentences are Markdown, and empty ones are left out.

    `verdict` judges the result, `cautions` say why it may mislead, and `notes` say why something
    is missing or is not what was asked for. All three show wherever the picture does. `words`
    explain, and are left to the lecturer or the step. `data` is what the picture is about.
    """

    alt: str
    parts: Sequence[Part]
    _: KW_ONLY
    numbers: Sequence[Readout] = ()
    verdict: str = ""
    cautions: Sequence[str] = ()
    notes: Sequence[str] = ()
    words: Sequence[str] = ()
    data: Dataset | None = None

    def packed(self, words: bool = True) -> dict[str, Any]:
        """As the browser gets it."""
        return {
            "alt": self.alt,
            "parts": list(self.parts),
            "numbers": [list(each) for each in self.numbers],
            "verdict": html(self.verdict),
            "cautions": _paragraphs(self.cautions),
            "notes": _paragraphs(self.notes),
            "words": _paragraphs(self.words if words else ()),
        }


def _paragraphs(sentences: Sequence[str]) -> list[str]:
    return [html(each) for each in sentences if each.strip()]


def widget(script: str, scene: Mapping[str, Any]) -> Part:
    """Something to drag or play. `script` is its module's path from `pages/`."""
    return {"kind": "widget", "script": script, "scene": scene}


def beside(*parts: Part, stack: bool = True) -> Part:
    """Parts of equal width in a row. With `stack`, a phone puts them under each other."""
    return {"kind": "beside", "parts": list(parts), "stack": stack}


def pack(values: ArrayLike) -> str:
    """An array as text that is quick to write and read, and keeps every digit."""
    return base64.b64encode(np.ascontiguousarray(values, dtype="<f8").tobytes()).decode()


def unpack(packed: str) -> Any:
    return np.frombuffer(base64.b64decode(packed), dtype="<f8")
