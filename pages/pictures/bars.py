"""Figures with a row for each name. Name and value stand above the bar, so neither is ever cut."""

from collections.abc import Sequence

import numpy as np

from core import Vector
from data.text import clipped

from . import marks
from .figures import axis, figure, named_axis, padded
from .marks import Mark, Range
from .picture import Part

LONGEST_NAME = 28
ROW_HEIGHT = 0.12  # The least that holds a bar and its words, as a share of a picture.
THICKNESS = 0.36


def _rows(
    drawn: Sequence[Mark], names: Sequence[str], texts: Sequence[str], title: str, span: Range
) -> Part:
    """Row i has its bar just below height i, and its words just above."""
    rows = np.arange(len(names))
    words = [
        f"{clipped(name, LONGEST_NAME)}:  {text}" for name, text in zip(names, texts, strict=True)
    ]
    zero = marks.segments((0, 0), (rows - 0.04, rows + THICKNESS + 0.04), colour="truth", width=2)
    return figure(
        [*drawn, zero, marks.labels(np.full(len(rows), span[0]), rows - 0.26, words)],
        axis(title, span),
        named_axis("", (len(rows) - 0.5, -0.55), [], []),
        height=max(min(0.2 * len(rows) + 0.15, 0.9), ROW_HEIGHT * len(rows) + 0.12),
    )


def _boxes(starts: Vector, ends: Vector, colours: Sequence[str]) -> list[Mark]:
    groups = {colour: np.flatnonzero(np.array(colours) == colour) for colour in colours}
    return [
        marks.boxes((starts[rows], ends[rows]), (rows, rows + THICKNESS), colour=colour)
        for colour, rows in groups.items()
    ]


def bars(
    names: Sequence[str],
    values: Vector,
    texts: Sequence[str],
    title: str,
    colours: Sequence[str] = (),
) -> Part:
    """A bar from 0 to each value. `texts` word the values, and `title` names their axis."""
    drawn = _boxes(np.zeros(len(values)), values, colours or ["best"] * len(values))
    return _rows(drawn, names, texts, title, padded(0, values, share=0.02))


def waterfall(names: Sequence[str], terms: Vector, texts: Sequence[str], title: str) -> Part:
    """Each term starts where the last one ended. The last name and text are for their sum."""
    ends = np.cumsum(terms)
    colours = ["best" if term >= 0 else "other" for term in terms] + ["picked"]
    drawn = _boxes(np.append(ends - terms, 0), np.append(ends, ends[-1]), colours)
    steps = np.arange(len(ends))
    joins = marks.segments((ends, ends), (steps, steps + 1 + THICKNESS), "", "truth", opacity=0.4)
    return _rows([joins, *drawn], names, texts, title, padded(0, ends, share=0.03))


def intervals(
    names: Sequence[str], values: Vector, margins: Vector, texts: Sequence[str], title: str
) -> Part:
    """Each value, with a stroke as long as its margin on either side."""
    rows, ends = np.arange(len(names)) + THICKNESS / 2, (values - margins, values + margins)
    drawn = [
        marks.segments(ends, (rows, rows), colour="best", width=5),
        marks.points(values, rows, colour="best", size=12),
    ]
    return _rows(drawn, names, texts, title, padded(0, *ends))
