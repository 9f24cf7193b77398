"""From a grid to named columns that hold only the data rows."""

from typing import NamedTuple
from unicodedata import normalize

import numpy as np

from .body import Body
from .grid import TOO_LONG, TOO_WIDE, Cells, Grid, is_filled, raw
from .header import find_header
from .model import MAX_COLUMNS, MAX_ROWS, NO_HEADER, TableError
from .ragged import drop_misaligned, header_cells
from .report import BY_CHOICE, Positions, Report, quoted
from .rows import find_rows
from .spelling import is_value

_MOST_REMARKS = 3


class Layout(NamedTuple):
    columns: dict[str, Cells]
    unnamed: set[str]  # columns whose name is blank in a header that names others
    rows: Positions  # where each data row is in the file
    header_row: int
    places: list[int]  # where each column is in the file

    def without(self, rows: Positions) -> Layout:
        keep = np.flatnonzero(~np.isin(self.rows, rows))
        columns = {name: cells.take(keep) for name, cells in self.columns.items()}
        return self._replace(columns=columns, rows=self.rows[keep])


def lay_out(grid: Grid, report: Report) -> Layout:
    if not grid.filled.any():
        raise TableError("There are no filled cells: the table is empty.")
    for row in (report.options.header_row or 1, *report.options.keep_rows):
        if not 0 < row <= grid.height:
            raise TableError(f"There is no row {row}: the file has {grid.height:,} rows.")
    body = Body(grid)
    header, first = find_header(grid, body, report.options.header_row)
    if header is None:
        report.note("No row was taken as a header, so the columns are numbered.")
    else:
        report.note(f"The column names are in row {header + 1}.")
    keep = find_rows(grid, body, header, first, report)
    if not keep.any():
        raise TableError("The file has no rows of data, only a header or text.")
    names, width = header_cells(grid, header, keep)
    drop_misaligned(grid, names, width, keep, report)
    rows = np.flatnonzero(keep)
    if len(rows) > MAX_ROWS:
        raise TableError(TOO_LONG)

    unbroken = rows[-1] - rows[0] == len(rows) - 1
    cells = [c.slice(rows[0], len(rows)) if unbroken else c.take(rows) for c in grid.columns]
    # A column with neither a name nor a cell is a margin or a trailing separator.
    places = [i for i, column in enumerate(cells) if names[i] or len(raw(column)[0])]
    if len(places) > MAX_COLUMNS:
        raise TableError(TOO_WIDE)
    typed = [normalize("NFC", " ".join(names[i].split())) for i in places]
    unique = _unique(typed, report)
    unnamed = {new for old, new in zip(typed, unique, strict=True) if not old and any(typed)}
    columns = {name: cells[i] for name, i in zip(unique, places, strict=True)}
    layout = Layout(columns, unnamed, rows, NO_HEADER if header is None else header + 1, places)
    _leave_out_columns(layout, report)
    return layout


def _leave_out_columns(layout: Layout, report: Report) -> None:
    """Those that the student does not want, and a few remarks to the right of the table."""
    options = report.options
    for name in (*options.kinds, *options.keep_columns):
        if name not in layout.columns:
            raise TableError(f"There is no column named {quoted(name)}.")
        report.leave_out_column(name, None if options.keep_columns.get(name, True) else BY_CHOICE)
    sparse: list[tuple[str, int, int]] = []
    for name, place in reversed(list(zip(layout.columns, layout.places, strict=True))):
        filled = int(np.count_nonzero(is_filled(layout.columns[name])))
        if 2 * filled > len(layout.rows):
            break
        sparse.insert(0, (name, place, filled))
    else:
        return
    apart = False
    for name, place, filled in sparse:
        apart = apart or place - 1 not in layout.places
        nameless = name in layout.unnamed or (is_value(name, units=False) and "." in name)
        lone = filled == 1 and len(layout.rows) > _MOST_REMARKS
        if filled and (apart or lone or (nameless and filled <= _MOST_REMARKS)):
            report.leave_out_column(name, "it holds only a few cells beside the table")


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
