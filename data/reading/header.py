"""Which row names the columns."""

import re

import numpy as np

from .grid import Grid, Row, spread
from .model import NO_HEADER, TableError
from .spelling import MISSING_VALUE, is_value

_SEARCHED_ROWS = 500
_ENOUGH_DATA = 12
_YEAR = re.compile(r"(1[89]|2[01])\d\d(-?[QM]?\d\d?)?")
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
        sample = grid.rows(rows[spread(len(rows), 24)])
        sample = [row for row in sample if not row[0].startswith("# ")] or sample
        self.width = int(np.ceil(typical))  # filled cells
        self.length = int(np.bincount(grid.lengths[rows]).argmax())  # all cells
        # The columns of numbers or dates, each with whether its cells carry units.
        self.value_columns: dict[int, bool] = {}
        for position, column in enumerate(zip(*sample, strict=True)):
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


def find_header(grid: Grid, body: Body, chosen: int | None) -> tuple[int | None, int]:
    """The position of the header, if there is one, and of the first row that may hold data."""
    if chosen is not None and chosen != NO_HEADER:
        if not 0 < chosen <= grid.height:
            raise TableError(f"There is no row {chosen}: the file has {grid.height:,} rows.")
        return chosen - 1, chosen
    positions, rows, comment = _top(grid, body)
    if not rows:
        return None, grid.height
    if chosen is None and (header := _names_row(grid, body, positions, rows)) is not None:
        return header, header + 1
    # Titles have no number in them, and fewer cells than the data.
    data = (p for p, r in zip(positions, rows, strict=True) if _is_data(r, body))
    first = next(data, positions[0])
    # numpy and gnuplot write the header as a comment, where the # can be a cell of its own.
    if chosen is None and first - 1 in comment and 0 <= grid.filled[first - 1] - body.width <= 1:
        return first - 1, first
    return None, first


def _is_data(row: Row, body: Body) -> bool:
    return body.tally(row)[0] > 0 or sum(map(bool, row)) >= body.width


def _top(grid: Grid, body: Body) -> tuple[list[int], list[Row], set[int]]:
    """The positions and cells of the rows down to the first data, and where comments were."""
    positions, rows, comments, data = [], [], set(), 0
    filled = np.flatnonzero(grid.filled)[:_SEARCHED_ROWS]
    for start in range(0, len(filled), 16):
        batch = filled[start : start + 16]
        for position, row in zip(batch.tolist(), grid.rows(batch), strict=True):
            if body.is_comment(row):
                comments.add(position)
                continue
            positions.append(position)
            rows.append(row)
            data += body.tally(row)[0] > 0 and 2 * grid.filled[position] > body.width
            if data > _ENOUGH_DATA:
                return positions, rows, comments
    return positions, rows, comments


def _names_row(grid: Grid, body: Body, positions: list[int], rows: list[Row]) -> int | None:
    """The first row with words above the numbers, unless a later one shows it to be a preamble."""
    if not body.value_columns:
        return positions[0]
    tallies = [body.tally(row) for row in rows]
    best, data, widest = None, 0, 0
    for i, (position, row) in enumerate(zip(positions, rows, strict=True)):
        values, words = tallies[i]
        filled = int(grid.filled[position])
        periods = values > (best is not None) and _names_periods(row, rows[i + 1 : i + 4], body)
        enough = filled > 1 or body.width == 1 or (body.width == 2 and not row[0])
        if not (enough and (words or periods)):
            data += values > 0
        elif best is None and not data:
            best = i
        elif (periods or not values) and any(tally[0] for tally in tallies[i + 1 : i + 3]):
            new_block = grid.filled[position - 1] == 0 and grid.filled[position + 1] > 0
            smaller_above = data < np.count_nonzero(grid.filled[position + 1 :])
            if best is not None and row == rows[best]:
                continue
            misfit = best is not None and grid.lengths[positions[best]] != body.length
            if (
                misfit
                and grid.lengths[position] == body.length
                and words == len(body.value_columns) > 1
                and not data
            ):
                best = best if has_units(row) else i  # a title that the separator has cut up
            elif best == i - 1 and not new_block:  # two rows of names, or names and their units
                groups = len(set(rows[best]) - {""}) < len(set(row) - {""})
                if (groups or words == filled <= 2) and not has_units(row):
                    best = i
            elif smaller_above and (filled > widest or new_block):
                best, data = i, 0
        widest = max(widest, filled)
    return None if best is None else positions[best]


def _names_periods(row: Row, below: list[Row], body: Body) -> bool:
    """Whether a row's numbers name the columns: years, or the 0, 1, 2 that pandas writes."""
    columns = [i for i in body.value_columns if is_value(row[i], units=False)]
    names = [row[i] for i in columns]
    under = [other[i] for other in below for i in columns if other[i] not in MISSING_VALUE]
    if names == [str(i) for i in range(len(names))] and not any(row[: columns[0]] if names else ""):
        fractions_below = not any(cell.lstrip("-").isdecimal() for cell in under)
        return len(names) > 1 if not row[0] else len(names) > 2 and fractions_below
    if not names or not all(map(_YEAR.fullmatch, names)):
        return False
    ordered = names in (sorted(set(names)), sorted(set(names), reverse=True))
    labelled = len(names) > 2 or len(names) < len(row) - row.count("") or not row[0]
    beside_values = len(names) < body.tally(row)[0]
    years_below = 2 * sum(bool(_YEAR.fullmatch(cell)) for cell in under) > len(under)
    return ordered and labelled and not beside_values and not years_below
