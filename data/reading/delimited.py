"""From the bytes of a text file to a grid of cells."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

import charset_normalizer
import numpy as np
import pyarrow as pa
from pyarrow import csv as arrow_csv

from .grid import MAX_FIELDS, MAX_LINES, TOO_LONG, TOO_MANY, Grid
from .model import ENCODINGS, MAX_CELLS, MAX_COLUMNS, MEGABYTE, TableError
from .report import Report
from .separator import split
from .unpack import ADVICE

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1e]")
# Short headers are too little to tell the other encodings apart, so those are chosen by hand.
_DETECTED = ["utf_8", "utf_16", "cp1252"]
_HEAD = 100_000


class Text(NamedTuple):
    """A file's text, with one kind of line end."""

    utf8: bytes
    encoding: str  # that of the file

    @property
    def head(self) -> str:
        return self.utf8[:_HEAD].decode(errors="ignore")

    def lines(self) -> Iterator[str]:
        return io.TextIOWrapper(io.BytesIO(self.utf8), "utf_8", newline="\n")


def decode(content: bytes, encoding: str | None) -> Text:
    _check_lines(content)
    try:
        text, encoding = (content.decode(encoding), encoding) if encoding else _detected(content)
    except (UnicodeError, LookupError) as error:
        name = ENCODINGS.get(encoding or "", encoding or "text")
        raise TableError(f"The file cannot be read as {name}. Try another encoding.") from error
    text = text.removeprefix("\ufeff")
    if not text or text.isspace():
        raise TableError("The file is empty.")
    if len(_CONTROL.findall(text[:2_000])) > max(3, len(text[:2_000]) // 20):
        raise TableError(f"The file holds binary data, or is in another encoding. {ADVICE}")
    utf8 = content.removeprefix(codecs.BOM_UTF8) if encoding == "utf_8" else text.encode()
    if b"\r" in utf8:
        utf8 = utf8.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return Text(utf8, encoding)


def _check_lines(content: bytes) -> None:
    for start in range(MEGABYTE, len(content), MEGABYTE):
        if all(content.find(end, start - MEGABYTE, start) < 0 for end in (b"\n", b"\r")):
            raise TableError(
                "A line is over 1 MB long, which is too much for a row within the limit of "
                f"{MAX_COLUMNS} columns."
            )


def _detected(content: bytes) -> tuple[str, str]:
    # The test for natural language is turned down: a table is mostly signs, and the test would
    # refuse "£5" or take a typographic minus for three Windows-1252 letters.
    match = charset_normalizer.from_bytes(
        content, cp_isolation=_DETECTED, steps=1, chunk_size=1, threshold=10
    ).best()
    if match is None:
        raise TableError(
            "The file is not text in UTF-8, UTF-16 or Windows-1252. If it is in another encoding, "
            f"such as Shift-JIS or GBK, choose that one. {ADVICE}"
        )
    return str(match), match.encoding


def to_grid(text: Text, separator: str, report: Report) -> Grid:
    lines = int(np.count_nonzero(np.frombuffer(text.utf8, np.uint8)[:-1] == ord("\n"))) + 1
    if lines > MAX_LINES:
        raise TableError(TOO_LONG)
    try:
        grid = _regular_grid(text, separator, lines)
        grid = grid or Grid.from_rows(split(text.lines(), separator))
    except csv.Error as error:
        _check_quotes(text, separator)
        raise TableError("A cell is far too long for a table.") from error
    if grid.height < lines:
        _check_quotes(text, separator)
        report.note(f"Quoted cells hold line breaks, so {lines:,} lines make {grid.height:,} rows.")
    grid.separator = separator
    grid.quotes_first_cell = text.head.count('\n"') > text.head.count("\n") / 2
    return grid


def _regular_grid(text: Text, separator: str, lines: int) -> Grid | None:
    """The fast way, for files in which every row has the same number of cells."""
    content, sign = text.utf8, separator.encode()
    spaced_quote = rb'(^|%s) +"' % re.escape(sign)
    quotes = b'"' in content
    if quotes and b' "' in content and re.search(spaced_quote, content, re.M):
        return None  # pyarrow does not see a quote that follows a space
    if b" " in sign and any(gap in content for gap in (sign + b" ", b"\t", b" \n", b"\n ")):
        return None
    width = len(next(split(text.lines(), separator)))
    if not 0 < width <= MAX_FIELDS or len(sign) > 1 or content.startswith(b" "):
        return None
    if width * lines > MAX_CELLS and content.count(sign) > MAX_CELLS:
        raise TableError(TOO_MANY)
    names = [str(i) for i in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(content),
            arrow_csv.ReadOptions(column_names=names, use_threads=False),
            arrow_csv.ParseOptions(
                delimiter=separator, newlines_in_values=quotes, ignore_empty_lines=False
            ),
            arrow_csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()), check_utf8=False
            ),
        )
    except pa.ArrowInvalid:
        return None
    return Grid([column.combine_chunks() for column in table.columns])


def _check_quotes(text: Text, separator: str) -> None:
    """A quote that is never closed would swallow the rows below it."""
    row = 1
    try:
        for _ in split(text.lines(), separator, strict=True):
            row += 1
    except csv.Error as error:
        raise TableError(
            f'Row {row} has a quotation mark (") that is not closed, or a cell that is far too '
            "long. Correct that row and try again."
        ) from error
