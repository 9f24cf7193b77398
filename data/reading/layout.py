"""From a grid to named columns that hold only the data rows."""

import re
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .grid import TOO_LONG, TOO_WIDE, Cells, Grid, Row, raw
from .header import Body, find_header
from .model import MAX_COLUMNS, MAX_ROWS, NO_HEADER, TableError
from .report import Mask, Positions, Report, quoted
from .rows import drop_misaligned, find_rows


class Layout(NamedTuple):
    columns: dict[str, Cells]
    unnamed: set[str]  # columns whose name is blank in a header that names others
    rows: Positions  # where each data row is in the file
    header_row: int


def lay_out(grid: Grid, separator: str | None, report: Report) -> Layout:
    if not grid.filled.any():
        raise TableError("There are no filled cells: the table is empty.")
    body = Body(grid)
    header, first = find_header(grid, body, report.options.header_row)
    if header is None:
        report.note("No row was taken as a header, so the columns are numbered.")
    elif header:
        report.note(f"The column names are in row {header + 1}.")
    keep = find_rows(grid, body, header, first, report)
    if not keep.any():
        raise TableError("The file has no rows of data, only a header or text.")
    names, width = _header_cells(grid, header, keep, separator)
    drop_misaligned(grid, names, width, keep, " " in (separator or ""), report)
    rows = np.flatnonzero(keep)
    if not len(rows):
        raise TableError("No row has as many cells as the header. Check the separator.")
    if len(rows) > MAX_ROWS:
        raise TableError(TOO_LONG)

    unbroken = rows[-1] - rows[0] == len(rows) - 1
    cells = [c.slice(rows[0], len(rows)) if unbroken else c.take(rows) for c in grid.columns]
    # A column with neither a name nor a cell is a margin or a trailing separator.
    used = [(n, c) for n, c in zip(names, cells, strict=True) if n or len(raw(c)[0])]
    if len(used) > MAX_COLUMNS:
        raise TableError(TOO_WIDE)
    typed = [name for name, _ in used]
    unique = _unique(typed, report)
    unnamed = {new for old, new in zip(typed, unique, strict=True) if not old and any(typed)}
    columns = {name: column for name, (_, column) in zip(unique, used, strict=True)}
    return Layout(columns, unnamed, rows, NO_HEADER if header is None else header + 1)


def _header_cells(
    grid: Grid, header: int | None, keep: Mask, separator: str | None
) -> tuple[Row, int]:
    """A name or a blank for each column of the grid, and the length of a full row."""
    usual = int(np.bincount(grid.lengths[keep])[::-1].argmax())
    usual = int(grid.lengths[keep].max()) - usual  # of equally common lengths, the longest
    if header is None:
        return ("",) * len(grid.columns), usual
    names, width = grid.rows([header])[0], int(grid.lengths[header])
    if names[0] == "#" and width == usual + 1:
        return (*names[1:], ""), usual
    names = (re.sub(r"^# +(?!of )", "", names[0]), *names[1:])
    if usual <= width or not len(raw(grid.columns[usual - 1].filter(pa.array(keep)))[0]):
        return names, width
    # R's write.table leaves the row names without a header. Unquoted decimal commas look alike.
    first, *_, last = (column.filter(pa.array(keep)) for column in grid.columns[:usual])
    torn = separator == "," and pc.all(pc.utf8_is_digit(last)).as_py()
    if usual == width + 1 and len(first.unique()) == len(first) and not torn:
        return ("", *names[:-1]), usual
    raise TableError(
        f"Row {header + 1} has {width} names, but most rows have {usual} cells. Check the "
        "separator and the header row; numbers with commas in them need quotation marks."
    )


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
