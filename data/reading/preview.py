"""The rows that show a student what was made of their file."""

import numpy as np

from .grid import Grid
from .layout import Layout
from .model import FileRow
from .report import Report

ROWS_AT_EACH_END = 25
_MOST_FOR_ONE_REASON = 25
_LONGEST_CELL = 60


def preview(grid: Grid, layout: Layout, report: Report) -> tuple[FileRow, ...]:
    """The first and last rows of data, some left out for each reason, and those decided by hand."""
    rows = layout.rows
    decided = [row - 1 for row in report.options.keep_rows][: 10 * _MOST_FOR_ONE_REASON]
    ends = [*rows[:ROWS_AT_EACH_END].tolist(), *rows[-ROWS_AT_EACH_END:].tolist()]
    reasons = dict.fromkeys([*ends, *decided], "")
    for gone, reason in report.left_out_rows:
        shown = np.union1d(gone[:_MOST_FOR_ONE_REASON], np.intersect1d(gone, decided))
        reasons |= dict.fromkeys(shown.astype(int).tolist(), reason.partition(", such as")[0])
    positions = sorted(p for p in reasons if grid.filled[p] and p != layout.header_row - 1)
    return tuple(
        FileRow(
            position + 1, tuple(row[i][:_LONGEST_CELL] for i in layout.places), reasons[position]
        )
        for position, row in zip(positions, grid.rows(positions), strict=True)
    )
