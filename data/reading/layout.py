"""From a grid to named columns that hold only the data rows."""

from typing import NamedTuple
from unicodedata import normalize

import numpy as np

from .grid import TOO_LONG, TOO_WIDE, Cells, Grid, raw
from .header import Body, find_header
from .model import MAX_COLUMNS, MAX_ROWS, NO_HEADER, TableError
from .ragged import drop_misaligned, header_cells
from .report import Positions, Report, quoted
from .rows import find_rows


class Layout(NamedTuple):
    columns: dict[str, Cells]
    unnamed: set[str]  # columns whose name is blank in a header that names others
    rows: Positions  # where each data row is in the file
    header_row: int

    def without_last_row(self) -> "Layout":
        columns = {name: cells[:-1] for name, cells in self.columns.items()}
        return self._replace(columns=columns, rows=self.rows[:-1])


def lay_out(grid: Grid, separator: str | None, report: Report) -> Layout:
    if not grid.filled.any():
        raise TableError("There are no filled cells: the table is empty.")
    body = Body(grid)
    header, first = find_header(grid, body, report.options.header_row)
    if header is None:
        report.note("No row was taken as a header, so the columns are numbered.")
    else:
        report.note(f"The column names are in row {header + 1}.")
    keep = find_rows(grid, body, header, first, report)
    if not keep.any():
        raise TableError("The file has no rows of data, only a header or text.")
    names, width = header_cells(grid, header, keep, separator)
    drop_misaligned(grid, names, width, keep, " " in (separator or ""), report)
    rows = np.flatnonzero(keep)
    if len(rows) > MAX_ROWS:
        raise TableError(TOO_LONG)

    unbroken = rows[-1] - rows[0] == len(rows) - 1
    cells = [c.slice(rows[0], len(rows)) if unbroken else c.take(rows) for c in grid.columns]
    # A column with neither a name nor a cell is a margin or a trailing separator.
    used = [(n, c) for n, c in zip(names, cells, strict=True) if n or len(raw(c)[0])]
    if len(used) > MAX_COLUMNS:
        raise TableError(TOO_WIDE)
    typed = [normalize("NFC", name) for name, _ in used]
    unique = _unique(typed, report)
    unnamed = {new for old, new in zip(typed, unique, strict=True) if not old and any(typed)}
    columns = {name: column for name, (_, column) in zip(unique, used, strict=True)}
    return Layout(columns, unnamed, rows, NO_HEADER if header is None else header + 1)


def _unique(names: list[str], report: Report) -> list[str]:
    taken = set(names)
    unique: list[str] = []
    for position, name in enumerate(names, start=1):
        new = name
        if not name or name in unique:
            base = new = name or f"Column {position}"
            copy = 1
            while new in taken:
                copy += 1
                new = f"{base} ({copy})"
            taken.add(new)
            if name:
                report.note(
                    f"Another column is also named {quoted(name)}; it is now {quoted(new)}."
                )
            elif any(names):
                report.note(f"Column {position} has no name; it is now {quoted(new)}.")
        unique.append(new)
    return unique
