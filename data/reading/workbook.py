"""From an XLSX, ODS or XLS workbook to a grid of cells for each sheet."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import chain, repeat
from typing import Any

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from .grid import Grid
from .markup import Extras, OdsSurvey, Span, is_strings, survey_xlsx
from .model import TableError
from .report import Report
from .spelling import spelling
from .unpack import ADVICE

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_STRING_COUNT = re.compile(rb"""\buniqueCount\s*=\s*["'][^"']*["']""")
_LOCKED = "The workbook is protected by a password. Save it without one."
_UNCALCULATED = (
    "The sheet has formulas that were never calculated: open it and save it again in a "
    "spreadsheet program."
)


class Workbook:
    """The sheets of a workbook, visible ones first."""

    def __init__(self, source: bytes | dict[str, bytes]) -> None:
        self._extras: dict[str, Extras] = {}
        self._is_ods = isinstance(source, dict) and "xl/workbook.xml" not in source
        with _damage_reported():
            if isinstance(source, dict):
                ods = self._is_ods
                self._extras = (
                    OdsSurvey(source["content.xml"]).extras if ods else survey_xlsx(source)
                )
                source = _repacked(source)
            else:
                _check_is_xls(source)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(source))
        sheets = [s for s in self._book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        self.sheets = tuple(sheet.name for sheet in sheets)

    def grid(self, name: str, report: Report) -> Grid:
        extras = self._extras.get(name, Extras())
        if extras.uncalculated:
            report.fault = _UNCALCULATED
            report.note(_UNCALCULATED)
        for kind, hidden in (("rows", extras.hidden_rows), ("columns", extras.hidden_columns)):
            if hidden:
                report.note(f"The sheet has hidden {kind}. They were read like the others.")
        with _damage_reported():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=not self._is_ods)
            rows: list[list[Any]] = sheet.to_python()
            top, left = sheet.start or (0, 0)
            if _fill_down(
                rows, extras.merged if self._is_ods else sheet.merged_cell_ranges, top, left
            ):
                report.note("A cell that is merged over several rows counts for each of them.")
        cells = ([cell_text(cell) for cell in row] for row in rows)
        grid = Grid.from_rows(chain(repeat([], top), cells))
        grid.stores_fractions = any(type(c) is float and c % 1 > 0 for row in rows for c in row)
        return grid


def _repacked(parts: dict[str, bytes]) -> bytes:
    """calamine gets the parts that were measured, not an archive that might unpack to more."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as repacked:
        for name, part in parts.items():
            repacked.writestr(name, _STRING_COUNT.sub(b"", part) if is_strings(name) else part)
    return archive.getvalue()


def _check_is_xls(content: bytes) -> None:
    """The container is the same for old Word files and for locked workbooks of any age."""
    if "EncryptedPackage".encode("utf_16_le") in content:
        raise TableError(_LOCKED)
    if not any(name.encode("utf_16_le") in content for name in ("Workbook", "Book")):
        raise TableError(f"This file is an old Office file, but not a workbook. {ADVICE}")


def _fill_down(rows: list[list[Any]], merged: list[Span], top: int, left: int) -> bool:
    """Give a group's label to each of its rows. True if any row got one."""
    filled = False
    for (first, column), (last, _) in merged:
        first, last, column = first - top, last - top, column - left
        if 0 <= first < len(rows) and 0 <= column < len(rows[0]) and rows[first][column] != "":
            for row in rows[first + 1 : last + 1]:
                if row[column] != "":
                    break
                # Below a tall title there is nothing else in the row.
                if row.count("") < len(row):
                    row[column], filled = rows[first][column], True
    return filled


def cell_text(cell: object) -> str:
    """A stored value, written so that it can be read in only one way."""
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(abs(cell).total_seconds(), 60)
        return f"{'-' * (cell.days < 0)}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    if not isinstance(cell, float):
        return str(cell).upper() if isinstance(cell, bool) else str(cell)
    text = repr(cell).removesuffix(".0")
    # A stored 1.234 is beyond doubt, and a fourth decimal says so.
    return text + "0" if text[-4:-3] == "." and (s := spelling(text)) and s.doubt else text


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt, SystemExit, MemoryError, TableError:
        raise
    except PasswordError as error:
        raise TableError(_LOCKED) from error
    except BaseException as error:  # a panic in calamine is not an Exception
        raise TableError("The workbook is damaged. Open it and save it again.") from error
