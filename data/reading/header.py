"""Which row names the columns."""

import re
from typing import NamedTuple

import numpy as np

from .body import Body, has_units
from .grid import Grid, Row
from .model import NO_HEADER
from .spelling import MISSING_VALUE, is_value

_SEARCHED_ROWS = 500
_ENOUGH_DATA = 12
_YEAR = re.compile(r"(1[89]|2[01])\d\d(-?[QM]?\d\d?)?")


class _Line(NamedTuple):
    """One of the first rows, with its count of values and of words where values belong."""

    position: int
    cells: Row
    filled: int
    values: int
    words: int


def find_header(grid: Grid, body: Body, chosen: int | None) -> tuple[int | None, int]:
    """The position of the header, if there is one, and of the first row that may hold data."""
    if chosen is not None and chosen != NO_HEADER:
        return chosen - 1, chosen
    lines, comments = _top(grid, body)
    if not lines:
        return None, grid.height
    if chosen is None and (names := _names_line(grid, body, lines)):
        return names.position, names.position + 1
    # Titles have no number in them, and fewer cells than the data.
    data = (line for line in lines if line.values or line.filled >= body.width)
    first = next(data, lines[0]).position
    if chosen is None and first - 1 in comments and _is_commented_header(grid, body, first - 1):
        return first - 1, first
    return None, first


def _top(grid: Grid, body: Body) -> tuple[list[_Line], set[int]]:
    """The rows down to the first dozen of data, and where comments were."""
    lines, comments, data = [], set(), 0
    filled = np.flatnonzero(grid.filled)[:_SEARCHED_ROWS]
    for start in range(0, len(filled), 16):
        batch = filled[start : start + 16]
        for position, row in zip(batch.tolist(), grid.rows(batch), strict=True):
            if body.is_comment(row):
                comments.add(position)
                continue
            line = _Line(position, row, int(grid.filled[position]), *body.tally(row))
            lines.append(line)
            data += line.values > 0 and 2 * line.filled > body.width
            if data > _ENOUGH_DATA:
                return lines, comments
    return lines, comments


def _names_line(grid: Grid, body: Body, lines: list[_Line]) -> _Line | None:
    """The first row that could name the columns, unless a rule prefers a later one."""
    if not body.value_columns:
        return lines[0]
    best, data = None, 0  # `data` counts the rows of values since `best`
    for i, line in enumerate(lines):
        below = lines[i + 1 : i + 4]
        periods = line.values > (best is not None) and _names_periods(line.cells, below, body)
        if not (_is_wide_enough(line, body) and (periods or _has_names(line, body))):
            data += line.values > 0 and (
                grid.lengths[line.position] == body.length or not grid.spaced
            )
        elif best is None and not data:
            best = line
        elif (periods or not line.values) and any(other.values for other in below[:2]):
            if best and (line.cells == best.cells or (not data and has_units(line.cells))):
                continue
            if best and not data and _is_cut_up_title(best, line, grid, body):
                best = line
            elif best is lines[i - 1] and not _starts_block(line, grid):
                best = line if _heads_groups(lines[i - 1], line) else best
            elif _ends_preamble(line, lines[:i], data, grid):
                best, data = line, 0
    return best


def _is_wide_enough(line: _Line, body: Body) -> bool:
    """One cell is a title, unless the table has only one name to give."""
    return line.filled > 1 or body.width == 1 or (body.width == 2 and not line.cells[0])


def _has_names(line: _Line, body: Body) -> bool:
    """Words above the numbers. In a row of numbers, "mpfi" above "2bbl" or one slip is not."""
    if not (line.words and line.values):
        return line.words > 0
    bare = [line.cells[i] for i, units in body.value_columns.items() if not units]
    if all(is_value(cell, units=False) or cell in MISSING_VALUE for cell in bare):
        return False
    return line.words >= line.values or not is_value(line.cells[0], units=False)


def _is_cut_up_title(above: _Line, line: _Line, grid: Grid, body: Body) -> bool:
    """A sentence that the separator has cut up, above a row that fits the data exactly."""
    fits = grid.lengths[line.position] == body.length and line.words == len(body.value_columns) > 1
    return bool(fits and (grid.spaced or grid.lengths[above.position] != body.length))


def _heads_groups(above: _Line, line: _Line) -> bool:
    """Of two rows of names, the upper one spans groups of columns if it has fewer names."""
    fewer = len(set(above.cells) - {""}) < len(set(line.cells) - {""})
    return fewer or line.words == line.filled <= 2


def _starts_block(line: _Line, grid: Grid) -> bool:
    return bool(grid.filled[line.position - 1] == 0 and grid.filled[line.position + 1] > 0)


def _ends_preamble(line: _Line, above: list[_Line], data: int, grid: Grid) -> bool:
    """What came before was a smaller block, such as "Source, Me" and "Year, 2024"."""
    smaller = data < np.count_nonzero(grid.filled[line.position + 1 :])
    wider = line.filled > max(other.filled for other in above)
    return bool(smaller and (wider or _starts_block(line, grid)))


def _is_commented_header(grid: Grid, body: Body, position: int) -> bool:
    """numpy and gnuplot write the header as a comment. It counts if it has a name for each column.

    Between spaces a lone # is the comment's mark. Between commas it can head the row numbers.
    """
    spare = int(grid.filled[position]) - body.width
    if grid.rows([position])[0][0] != "#":
        return spare == 0
    return spare == 1 or (spare == 0 and not grid.spaced)


def _names_periods(row: Row, below: list[_Line], body: Body) -> bool:
    """Whether a row's numbers name the columns: years, or the 0, 1, 2 that pandas writes."""
    columns = [i for i in body.value_columns if is_value(row[i], units=False)]
    names = [row[i] for i in columns]
    under = [line.cells[i] for line in below for i in columns]
    under = [cell for cell in under if cell not in MISSING_VALUE]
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
