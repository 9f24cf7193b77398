"""From an XLSX workbook to a grid of cells for each sheet."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from .grid import Grid
from .model import MAX_COLUMNS, MAX_ROWS, TableError
from .spelling import spelling

MAX_AREA = 12_000_000
MAX_TEXT = 2**31
# The address of a row or cell, unless its element is empty.
_ADDRESS = re.compile(rb"""r(?<=\sr)\s*=\s*["']([A-Za-z]*)(\d+)["'](?![^<>]{0,200}/>)""")
_BARE_CELL = re.compile(rb"<(?:\w+:)?c(?:\s(?![^<>]*\br\s*=)[^<>]*)?>")
_STRING_COUNT = re.compile(rb"""\buniqueCount\s*=\s*["'][^"']*["']""")


class Workbook:
    """The sheets of a workbook, visible ones first."""

    def __init__(self, parts: dict[str, bytes]) -> None:
        _check_size(parts)
        # calamine gets the parts that were measured, not an archive that might unpack to more.
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as repacked:
            for name, part in parts.items():
                repacked.writestr(name, _STRING_COUNT.sub(b"", part) if _strings(name) else part)
        archive.seek(0)
        with _damage_reported():
            self._book = CalamineWorkbook.from_filelike(archive)
        sheets = [s for s in self._book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        self.sheets = tuple(sheet.name for sheet in sheets)

    def grid(self, name: str) -> tuple[Grid, bool]:
        """The sheet's cells, and whether any of them is a fraction stored as a number."""
        with _damage_reported():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            rows = sheet.to_python(skip_empty_area=False)
        fractions = any(type(c) is float and not c.is_integer() for row in rows for c in row)
        return Grid.from_rows([_text(cell) for cell in row] for row in rows), fractions


def _text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell).upper() if isinstance(cell, bool) else str(cell)
    text = repr(cell).removesuffix(".0")
    # A stored 1.234 is beyond doubt, and a fourth decimal says so.
    return text + "0" if text[-4:-3] == "." and (s := spelling(text)) and s.doubt else text


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        raise TableError("The workbook is damaged. Open it and save it again.") from error


def _strings(name: str) -> bool:
    return name.lower().endswith("sharedstrings.xml")


def _check_size(parts: dict[str, bytes]) -> None:
    """Refuse what would exhaust memory, which in calamine ends the whole process.

    It allocates every cell up to the farthest one, and copies a shared text into each cell.
    """
    texts = (part.split(b"si>") for name, part in parts.items() if _strings(name))
    longest = max((len(text) for part in texts for text in part), default=0)
    for part in parts.values():
        if b"sheetData" not in part:
            continue
        if _area(part) > MAX_AREA:
            raise TableError(
                f"A sheet is too large: it spans more than {MAX_AREA:,} cells (the limits are "
                f"{MAX_ROWS:,} rows and {MAX_COLUMNS} columns). Look for stray cells far from "
                "the table, or save it as CSV."
            )
        if longest * (part.count(b'"s"') + part.count(b"'s'")) > MAX_TEXT:
            raise TableError("A sheet holds too much text. Remove the long text columns.")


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
