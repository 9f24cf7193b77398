"""What goes into the reader and what comes out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import pandas as pd

NO_HEADER = 0
SEPARATORS = {
    ",": "commas",
    ";": "semicolons",
    "\t": "tabs",
    "|": "vertical bars",
    " ": "spaces",
    "  ": "two or more spaces",
}
DECIMALS = {".": "point", ",": "comma"}
ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252"}

MAX_UPLOAD_MB = 25
MAX_UNPACKED_MB = 100
MAX_ROWS = 500_000
MAX_COLUMNS = 200
MEGABYTE = 2**20


class TableError(ValueError):
    """The file cannot be read as a table. The message is a sentence for the student."""


class Answer(NamedTuple):
    """The position of the choice that a student made about one column."""

    column: str
    topic: str
    choice: int


@dataclass(frozen=True)
class ReadOptions:
    """How to read a file. None means "work it out"."""

    separator: str | None = None  # a key of SEPARATORS, or any other ASCII sign
    decimal: str | None = None  # a key of DECIMALS
    header_row: int | None = None  # counted from 1, as in a spreadsheet, or NO_HEADER
    encoding: str | None = None  # a key of ENCODINGS, or any other Python codec
    sheet: str | None = None
    day_first: bool | None = None
    answers: tuple[Answer, ...] = ()  # filled in by Question.answer

    def choice(self, column: str, topic: str) -> int | None:
        """The position of the choice made about this column and topic, if one was made."""
        return next((a.choice for a in self.answers if a[:2] == (column, topic)), None)


@dataclass(frozen=True)
class Question:
    """Something that the file does not settle, and that changes the numbers in `columns`."""

    topic: str  # unique among a table's questions, so it can serve as a widget key
    columns: tuple[str, ...]
    text: str
    choices: tuple[str, ...]

    def answer(self, choice: str, options: ReadOptions | None = None) -> ReadOptions:
        """`options` with this question settled by one of its `choices`, ready to read again."""
        options = options or ReadOptions()
        others = [
            a for a in options.answers if a.topic != self.topic or a.column not in self.columns
        ]
        mine = [Answer(column, self.topic, self.choices.index(choice)) for column in self.columns]
        return replace(options, answers=tuple(sorted(others + mine)))


@dataclass(frozen=True, eq=False)
class Table:
    """A file's data, and an account of how it was read. Names in the texts are not escaped."""

    frame: pd.DataFrame  # float64 or int64 numbers, datetime64 dates, str text
    notes: tuple[str, ...]
    used: ReadOptions  # reading again with these gives the same frame
    sheets: tuple[str, ...]  # empty unless the file is a workbook
    left_out: dict[str, str]  # the reason for each column that is not in the frame
    questions: tuple[Question, ...]  # only those still open
