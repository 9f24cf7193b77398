"""What a workbook's markup says that calamine does not: its cost, and what its sheets hide.

calamine allocates every cell up to the farthest one and copies a shared text into each cell that
uses it. Running out of memory there ends the whole process, so a workbook is measured first.
"""

import re
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.parsers import expat

from .model import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_MB, MEGABYTE, TableError

Span = tuple[tuple[int, int], tuple[int, int]]  # the row and column of two corners, from 0

# The address of a row or cell, unless its element is empty.
_ADDRESS = re.compile(rb"""r(?<=\sr)\s*=\s*["']([A-Za-z]*)(\d+)["'](?![^<>]{0,200}/>)""")
_BARE_CELL = re.compile(rb"<(?:\w+:)?c(?:\s(?![^<>]*\br\s*=)[^<>]*)?>")
_SHARED = re.compile(rb"""t=["']s["'][^<>]*><(?:\w+:)?v>(\d{1,9})<""")
_HIDDEN = re.compile(rb"""<(?:\w+:)?(row|col) [^<>]*\bhidden=["'](?:1|true)""")
_FORMULA = re.compile(rb"(?:</f>|<f [^<>]*/>)(?:<v>([^<]*))?")


@dataclass
class Extras:
    """About one sheet."""

    hidden_rows: bool = False
    hidden_columns: bool = False
    uncalculated: bool = False
    merged: list[Span] = field(default_factory=list)


def _check_cost(area: int, cells: int, text: int) -> None:
    if area > min(MAX_CELLS, 1_000_000 + 50 * cells):
        raise TableError(
            f"A sheet is too large: the workbook spans {area:,} cells (a table can have "
            f"{MAX_ROWS:,} rows, {MAX_COLUMNS} columns and {MAX_CELLS:,} cells). Look for stray "
            "cells far from the table, or save it as CSV."
        )
    if text > MAX_UNPACKED_MB * MEGABYTE:
        raise TableError(
            f"The workbook holds more than the limit of {MAX_UNPACKED_MB} MB of text. "
            "Remove the long text columns."
        )


def is_strings(name: str) -> bool:
    return name.lower().endswith("sharedstrings.xml")


def survey_xlsx(parts: dict[str, bytes]) -> dict[str, Extras]:
    strings = b"".join(part for name, part in parts.items() if is_strings(name))
    sizes = [len(text) for text in re.split(rb"<(?:\w+:)?si\b", strings)[1:]]
    area = cells = text = 0
    for part in parts.values():
        if b"sheetData" in part:
            area, cells = area + _area(part), cells + part.count(b"c>")
            text += _shared_text(part, sizes)
            _check_cost(area, cells, text)
    links = ElementTree.fromstring(parts["xl/_rels/workbook.xml.rels"])
    paths = {link.get("Id"): link.get("Target", "").removeprefix("/xl/") for link in links}
    extras = {}
    for sheet in ElementTree.fromstring(parts["xl/workbook.xml"]).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        part = parts.get(f"xl/{paths.get(link)}", b"")
        hidden = set(_HIDDEN.findall(part)) if b"hidden=" in part else set()
        results = set(_FORMULA.findall(part)) if b"<f" in part else set()
        # Some programs write 0 for every result, and leave the calculation to Excel.
        zeros = results == {b"0"} and b"fullCalcOnLoad" in parts["xl/workbook.xml"]
        blank = b"" in results and (results == {b""} and b't="str"' not in part)
        extras[sheet.get("name", "")] = Extras(b"row" in hidden, b"col" in hidden, zeros or blank)
    return extras


def _shared_text(sheet: bytes, sizes: list[int]) -> int:
    """At least the bytes that the sheet's cells copy from the shared texts."""
    uses, longest = sheet.count(b'"s"') + sheet.count(b"'s'"), max(sizes, default=0)
    if uses * longest < MEGABYTE:
        return uses * longest
    known = [sizes[i] for i in map(int, _SHARED.findall(sheet)) if i < len(sizes)]
    return sum(known) + (uses - len(known)) * longest


def _area(sheet: bytes) -> int:
    lowest: dict[bytes, int] = {}
    for match in _ADDRESS.finditer(sheet):
        letters, row = match[1], int(match[2].lstrip(b"0")[:12] or 0)
        if row > lowest.get(letters, 0):
            lowest[letters] = row
    last_row = lowest.pop(b"", 0)
    width = max(map(_column_number, lowest), default=0)
    height = max(lowest.values(), default=0)
    if _BARE_CELL.search(sheet):  # a cell without an address follows the one before
        rows = sheet.split(b"row>")
        width += max(len(_BARE_CELL.findall(row)) for row in rows)
        height = max(height, last_row, len(rows))
    return width * height


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**i for i, letter in enumerate(letters[:8].upper()[::-1]))


class OdsSurvey:
    """An ODS sheet can repeat a cell or a row any number of times, so its cost is added up."""

    def __init__(self, content: bytes) -> None:
        self.extras: dict[str, Extras] = {}
        self._sheet = Extras()
        self._row = self._rows = self._column = self._columns = self._width = self._height = 0
        self._area = self._cells = self._text = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._add_text
        parser.Parse(content, True)
        _check_cost(self._area + self._width * self._height, self._cells, self._text)

    def _add_text(self, text: str, times: int = 1) -> None:
        self._text += len(text) * times * self._rows * self._columns

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        def count(name: str) -> int:
            return max(1, int(attributes.get(name, 1)))

        hidden = attributes.get("table:visibility", "visible") != "visible"
        if tag == "table:table":
            self._area += self._width * self._height
            self._row = self._rows = self._width = self._height = 0
            self._sheet = self.extras[attributes.get("table:name", "")] = Extras()
        elif tag == "table:table-column":
            self._sheet.hidden_columns |= hidden
        elif tag == "table:table-row":
            self._row, self._rows = self._row + self._rows, count("table:number-rows-repeated")
            self._column = self._columns = 0
            self._sheet.hidden_rows |= hidden
        elif tag == "text:s":
            self._add_text(" ", count("text:c"))
        elif tag.endswith("table-cell"):
            self._column += self._columns
            self._columns = count("table:number-columns-repeated")
            if (down := count("table:number-rows-spanned")) > 1:
                corner = (self._row, self._column)
                self._sheet.merged.append((corner, (self._row + down - 1, self._column)))
            if any(name.endswith(("value", "value-type")) for name in attributes):
                self._cells += 1
                self._add_text(attributes.get("office:string-value", ""))
                self._width = max(self._width, self._column + self._columns)
                self._height = self._row + self._rows
            elif "table:formula" in attributes:
                self._sheet.uncalculated = True
