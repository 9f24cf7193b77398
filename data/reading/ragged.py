"""Rows with more or fewer cells than the header."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .grid import Grid, Row, is_filled, raw
from .model import TableError
from .report import Mask, Report, counted, row_list


def header_cells(
    grid: Grid, header: int | None, keep: Mask, separator: str | None
) -> tuple[Row, int]:
    """A name or a blank for each column of the grid, and the length of a full row."""
    counts = np.bincount(grid.lengths[keep])
    usual = int(np.flatnonzero(counts == counts.max())[-1])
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


def drop_misaligned(
    grid: Grid, names: Row, width: int, keep: Mask, spaces: bool, report: Report
) -> None:
    """Leave out rows whose cells may sit in the wrong columns. `width` is a full row's length."""
    before = keep.sum()
    last = max((i for i, name in enumerate(names) if name), default=width - 1)
    long = keep & (grid.lengths > width)
    if long.any():
        long &= np.any([is_filled(column) for column in grid.columns[last + 1 :]], axis=0)
        report.note_rows(np.flatnonzero(long), f"more cells than the table's {width} columns")
        keep &= ~long
    short = np.flatnonzero(keep & (grid.lengths <= last))
    if spaces:
        report.note_rows(short, "too few cells, and spaces do not show which one is missing")
        keep[short] = False
    elif len(short):
        report.note(
            f"Found too few cells in {counted(len(short), 'row')} ({row_list(short)}), "
            "and took the last ones to be missing."
        )
    if 2 * keep.sum() <= before:
        raise TableError(
            "The rows have different numbers of cells, so this does not look like a table. "
            "If it is one, check the separator and the header row."
        )
