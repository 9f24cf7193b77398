"""What goes into the reader and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # A dataclass would wake a lazy import, to read its fields' types.
    import pandas as pd

    from .report import Positions

Kind = Literal["number", "category", "date"]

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
ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "cp1252": "Western European (Windows-1252)",
    "mac_roman": "Western European (old Mac)",
    "cp1250": "Central European (Windows-1250)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8_r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp1258": "Vietnamese (Windows-1258)",
    "gb18030": "Simplified Chinese (GBK)",
    "cp950": "Traditional Chinese (Big5)",
    "cp932": "Japanese (Shift-JIS)",
    "euc_jp": "Japanese (EUC-JP)",
    "cp949": "Korean (EUC-KR)",
}

MAX_UPLOAD_MB = 25
MAX_UNPACKED_MB = 100
MAX_ROWS = 500_000
MAX_COLUMNS = 200
MAX_CELLS = 13_000_000
MEGABYTE = 2**20
TOO_COSTLY = "The file needs too much memory or time to read. Save just the table, as CSV."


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
    # The student's corrections. True brings a column or a row back, and False leaves it out.
    kinds: Mapping[str, Kind] = field(default_factory=dict, hash=False)
    keep_columns: Mapping[str, bool] = field(default_factory=dict, hash=False)
    keep_rows: Mapping[int, bool] = field(default_factory=dict, hash=False)  # counted from 1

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


class FileRow(NamedTuple):
    """A row as the file has it."""

    number: int  # counted from 1
    cells: tuple[str, ...]  # one for each of the table's `names`
    left_out: str  # the reason, or "" for a row of data


@dataclass(frozen=True, eq=False)
class Table:
    """A file's data, and an account of how it was read. Names in the texts are not escaped."""

    frame: pd.DataFrame  # float64 or int64 numbers, datetime64 dates, str text
    notes: tuple[str, ...]
    used: ReadOptions  # reading again with these gives the same frame
    sheets: tuple[str, ...]  # empty unless the file is a workbook
    left_out: dict[str, str]  # the reason for each column that is not in the frame
    questions: tuple[Question, ...]  # only those still open
    file_rows: Positions  # where each row of the frame is in the file, from 1
    names: tuple[str, ...] = ()  # all columns in the file's order, whether left out or not
    preview: tuple[FileRow, ...] = ()  # the first rows, the last, and some of those left out
    units: dict[str, str] = field(default_factory=dict)  # of durations
    codes: tuple[str, ...] = ()  # columns of numbers that may stand for categories
