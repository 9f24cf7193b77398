"""Rows with more or fewer cells than the header."""

import re
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .grid import Grid, Row, is_filled, raw
from .model import TableError
from .report import Mask, Report, counted, row_list


def header_cells(grid: Grid, header: int | None, keep: Mask) -> tuple[Row, int]:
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
    if usual == width + 1 and _has_row_names(grid, keep, usual):
        return ("", *names[:-1]), usual
    raise TableError(
        f"Row {header + 1} has {width} names, but most rows have {usual} cells, so this does not "
        "look like a table. Check the separator and the header row; numbers with commas in them "
        "need quotation marks."
    )


def _has_row_names(grid: Grid, keep: Mask, length: int) -> bool:
    """R's write.table leaves the row names without a header. Unquoted decimal commas look alike."""
    columns = [column.filter(pa.array(keep)) for column in grid.columns[:length]]
    whole = [pc.all(pc.match_substring_regex(c, r"^-?\d*$")).as_py() for c in columns]
    torn = grid.separator == "," and any(left and right for left, right in pairwise(whole))
    return len(columns[0].unique()) == len(columns[0]) and (grid.quotes_first_cell or not torn)


def drop_misaligned(grid: Grid, names: Row, width: int, keep: Mask, report: Report) -> None:
    """Leave out rows whose cells may sit in the wrong columns. `width` is a full row's length."""
    before = keep.sum()
    last = max((i for i, name in enumerate(names) if name), default=width - 1)
    long = keep & (grid.lengths > width)
    if long.any():
        # Cells beyond an empty one are remarks beside the table, and have pushed nothing along.
        long &= is_filled(grid.columns[last + 1])
        reason = f"more cells than the table's {width} columns"
        keep[report.leave_out_rows(np.flatnonzero(long), reason)] = False
    if any(names) and "" in names[1:last]:  # remarks beside the header make no other row short
        last = min(last, names.index("", 1) - 1)
    short = np.flatnonzero(keep & (grid.lengths <= last))
    if grid.spaced:
        reason = "too few cells, and spaces do not show which one is missing"
        keep[report.leave_out_rows(short, reason)] = False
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
