"""What the data rows of a grid look like, so that other rows can be told from them."""

import re

import numpy as np

from .grid import Grid, Row, spread
from .spelling import MISSING_VALUE, is_value

_UNIT = re.compile(
    r"[(\[].*[)\]]|(in )?([%$€£]|°.?|[kmcµ]?[gmsl][²³23]?|[a-z]{1,3}/[a-z]{1,3}\d?|units?|h|min"
    r"|-|yyyy.*|dd.mm.*|years|days|hours|lbs?|ft|usd|eur|gbp|chf|ppm|kwh?|h?pa)",
    re.IGNORECASE,
)


class Body:
    """What the data rows look like, learnt from a sample of the fuller rows."""

    def __init__(self, grid: Grid) -> None:
        rows = np.flatnonzero(grid.filled)
        rows = rows[spread(len(rows), 999)]
        typical = np.median(grid.filled[rows])
        rows = rows[grid.filled[rows] >= typical]
        self.length = int(np.bincount(grid.lengths[rows]).argmax())  # all cells
        rows = rows[grid.lengths[rows] == self.length]
        sample = grid.rows(rows[spread(len(rows), 24)])
        sample = [row for row in sample if not row[0].startswith("# ")] or sample
        self.width = int(np.ceil(typical))  # filled cells
        # The columns of numbers or dates, each with whether its cells carry units.
        self.value_columns: dict[int, bool] = {}
        for position, column in enumerate(list(zip(*sample, strict=True))[: self.length]):
            cells = [cell for cell in column if cell not in MISSING_VALUE]
            bare = sum(is_value(cell, units=False) for cell in cells)
            if cells and (bare >= 0.4 * len(cells) or sum(map(is_value, cells)) >= len(cells) / 2):
                self.value_columns[position] = bare < 0.4 * len(cells)

    def tally(self, row: Row) -> tuple[int, int]:
        """How many values, and how many words, a row has where values belong."""
        cells = [(row[i], units) for i, units in self.value_columns.items()]
        kinds = [is_value(c, units=units) for c, units in cells if c not in MISSING_VALUE]
        return sum(kinds), len(kinds) - sum(kinds)

    def is_comment(self, row: Row) -> bool:
        """A leading # starts a comment, unless it is a colour, a rank or an error in a data row."""
        if not row[0].startswith("#") or row[0] in MISSING_VALUE:
            return False
        values, words = self.tally(row)
        return row[0].startswith("# ") or not values or words > 0


def has_units(row: Row) -> bool:
    cells = [cell for cell in row if cell]
    return 2 * sum(bool(_UNIT.fullmatch(cell)) for cell in cells) >= len(cells)
