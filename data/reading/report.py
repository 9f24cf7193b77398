"""The account that the reader keeps while it works, and the phrases that it is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from .model import Question, ReadOptions

Positions = NDArray[np.intp]
Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]

BY_CHOICE = "as you chose"


@dataclass
class Report:
    """Collects the notes, questions and left-out columns of one reading."""

    options: ReadOptions
    fault: str = ""  # why cells of the file are unreadable, which explains a refusal best
    left_out: dict[str, str] = field(default_factory=dict)
    left_out_rows: list[tuple[Positions, str]] = field(default_factory=list)
    _notes: dict[str, list[str]] = field(default_factory=dict)
    _questions: dict[str, Question] = field(default_factory=dict)

    def note(self, sentence: str) -> None:
        self._notes[sentence] = []

    def note_column(self, column: str, remark: str) -> None:
        """Columns that share a remark share a sentence: "In “a” and “b”, <remark>"."""
        columns = self._notes.setdefault(remark, [])
        if column not in columns:
            columns.append(column)

    def leave_out_rows(self, rows: Sequence[int] | Positions, reason: str) -> Positions:
        """Those of `rows` that go: all but the ones that the student has brought back."""
        gone = np.asarray(rows, np.intp)
        if back := [row - 1 for row, keep in self.options.keep_rows.items() if keep]:
            gone = np.setdiff1d(gone, back)
        if len(gone):
            self.left_out_rows.append((gone, reason))
            self.note(f"Left out {counted(len(gone), 'row')} ({row_list(gone)}): {reason}.")
        return gone

    def leave_out_column(self, column: str, reason: str | None) -> bool:
        """Whether the column goes: there is a reason, and the student has not brought it back."""
        if reason and not self.options.keep_columns.get(column, column in self.options.kinds):
            self.left_out[column] = reason
        return column in self.left_out

    def ask(self, column: str, topic: str, text: str, choices: tuple[str, ...]) -> int | None:
        """The student's choice; or None, and the column joins the open question on this topic."""
        choice = self.options.choice(column, topic)
        if choice is None:
            asked = self._questions.get(topic, Question(topic, (), text, choices))
            columns = (*asked.columns, column)
            self._questions[topic] = Question(topic, columns, asked.text, asked.choices)
        return choice

    def is_open(self, column: str) -> bool:
        return any(column in question.columns for question in self._questions.values())

    def doubted(self, kind: str) -> bool:
        """Whether a topic that starts with `kind` came up, answered or not."""
        topics = [*self._questions, *(answer.topic for answer in self.options.answers)]
        return any(topic.startswith(kind) for topic in topics)

    def questions(self) -> tuple[Question, ...]:
        return tuple(
            Question(q.topic, q.columns, _about(q.columns, q.text), q.choices)
            for q in self._questions.values()
        )

    def notes(self) -> tuple[str, ...]:
        notes = [_about(columns, text) for text, columns in self._notes.items()]
        notes += [f"Left out column {quoted(c)}: {why}." for c, why in self.left_out.items()]
        return (*notes, *(question.text for question in self.questions()))


def _about(columns: Sequence[str], text: str) -> str:
    each = "each of " if len(columns) > 1 and text[0].isdigit() and " cell" in text else ""
    return f"In {each}{listed([quoted(c) for c in columns], 20)}, {text}" if columns else text


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def quoted_row(cells: Sequence[str]) -> str:
    return quoted(", ".join(filter(None, cells)))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], most: int = 4, total: int = 0) -> str:
    """Join items as in "a, b and c", or "a, b and 7 more". They may be the first of a `total`."""
    if len(items) > most:
        items = [*items[:most], f"{(total or len(items)) - most:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def row_list(rows: Sequence[int] | Positions) -> str:
    """Name ascending positions as a spreadsheet does, counting from 1."""
    if len(rows) > 2 and rows[-1] - rows[0] == len(rows) - 1:
        return f"rows {rows[0] + 1} to {rows[-1] + 1}"
    return (
        f"row{'s' * (len(rows) > 1)} {listed([str(row + 1) for row in rows[:5]], total=len(rows))}"
    )
