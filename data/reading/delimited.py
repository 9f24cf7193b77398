"""From the bytes of a text file to a grid of cells."""

import codecs
import csv
import io
import re
from typing import NamedTuple

import charset_normalizer
import numpy as np
import pyarrow as pa
from pyarrow import csv as arrow_csv

from .grid import MAX_FIELDS, MAX_LINES, TOO_LONG, Grid
from .model import ENCODINGS, TableError
from .report import Report
from .separator import split
from .unpack import ADVICE

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1e]")


class Text(NamedTuple):
    """A file's text, with one kind of line end."""

    string: str
    utf8: bytes
    encoding: str  # that of the file


def decode(content: bytes, encoding: str | None) -> Text:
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
        text = utf8.decode()
    return Text(text, utf8, encoding)


def _detected(content: bytes) -> tuple[str, str]:
    # The test for natural language is turned down: a table is mostly signs, and the test would
    # refuse "£5" or take a typographic minus for three Windows-1252 letters.
    match = charset_normalizer.from_bytes(
        content, cp_isolation=list(ENCODINGS), steps=1, chunk_size=1, threshold=10
    ).best()
    if match is None:
        known = ", ".join(ENCODINGS.values())
        raise TableError(f"The file is not text in a known encoding ({known}). {ADVICE}")
    return str(match), match.encoding


def to_grid(decoded: Text, separator: str, report: Report) -> Grid:
    text, content, _ = decoded
    lines = int(np.count_nonzero(np.frombuffer(content, np.uint8)[:-1] == ord("\n"))) + 1
    if lines > MAX_LINES:
        raise TableError(TOO_LONG)
    try:
        grid = _regular_grid(text, content, separator)
        grid = grid or Grid.from_rows(split(io.StringIO(text), separator))
    except csv.Error as error:
        _check_quotes(text, separator)
        raise TableError("A cell is far too long for a table.") from error
    if grid.height < lines:
        _check_quotes(text, separator)
        report.note(f"Quoted cells hold line breaks, so {lines:,} lines make {grid.height:,} rows.")
    return grid


def _regular_grid(text: str, content: bytes, separator: str) -> Grid | None:
    """The fast way, for files in which every row has the same number of cells."""
    if '"' in text and ' "' in text and re.search(f'(^|{re.escape(separator)}) +"', text, re.M):
        return None  # pyarrow does not see a quote that follows a space
    if " " in separator and any(gap in text for gap in (separator + " ", "\t", " \n", "\n ")):
        return None
    width = len(next(split(io.StringIO(text[:100_000]), separator)))
    if not 0 < width <= MAX_FIELDS or len(separator) > 1 or text.startswith(" "):
        return None
    names = [str(i) for i in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(content),
            arrow_csv.ReadOptions(column_names=names, use_threads=False),
            arrow_csv.ParseOptions(
                delimiter=separator, newlines_in_values=True, ignore_empty_lines=False
            ),
            arrow_csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()), check_utf8=False
            ),
        )
    except pa.ArrowInvalid:
        return None
    return Grid([column.combine_chunks() for column in table.columns])


def _check_quotes(text: str, separator: str) -> None:
    """A quote that is never closed would swallow the rows below it."""
    row = 1
    try:
        for _ in split(io.StringIO(text), separator, strict=True):
            row += 1
    except csv.Error as error:
        raise TableError(
            f'Row {row} has a quotation mark (") that is not closed, or a cell that is far too '
            "long. Correct that row and try again."
        ) from error
