"""Rows that sum up the others, known by their values and so in any language."""

import math
import re
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from .grid import Row, spread
from .layout import Layout
from .model import ReadOptions
from .report import Floats, Report, row_list
from .spelling import MISSING_VALUE, is_value

_MOST_SUMMARIES = 15
_SMALL = 2_000  # In a longer table, only rows that stand out are worth a pass over the columns.
_SAMPLE = 50
# An ordinary row seldom equals one of these, while it often equals a median or a maximum.
_COMPUTED = {"sum", "mean", "standard deviation", "variance", "standard error"}
_NAMED = re.compile(r"(?i)\b(mean|average|avg|median|std|st\.? ?dev|deviation|variance|total)\b")


class _Row(NamedTuple):
    """One row, compared with the rows that it might sum up."""

    matches: set[str]  # the statistics that all its numbers equal
    numbers: int  # how many numbers that is
    label: str  # a word that no other row has
    stands_out: bool  # by a gap, a word among numbers, more decimals or sheer size


class Summaries(NamedTuple):
    """Positions in the file."""

    sure: list[int]
    unsure: list[int]  # these could be data

    def ask(self, columns: list[str], report: Report) -> None:
        text = (
            f"the values of {row_list(self.unsure)} may sum up the other rows. Is that so? "
            "Until you say, they count as data."
        )
        for name in columns if self.unsure else ():
            report.ask(
                name, _topic(self.unsure), text, ("A summary: leave it out", "Data: keep it")
            )


def _topic(rows: list[int]) -> str:
    return f"summary in {row_list(rows)}"


def find_summaries(layout: Layout, numbers: dict[str, Floats], options: ReadOptions) -> Summaries:
    count = len(layout.rows)
    if count < 4 or not numbers:
        return Summaries([], [])
    if subtotals := _subtotals(numbers, count):
        return Summaries(layout.rows[subtotals].tolist(), [])
    table = _Table(layout, numbers)
    sure, unsure = table.at_the_foot()
    top = table.row(0, slice(1, min([*sure, *unsure, count])))
    if top.matches & {"sum", "mean"} and top.numbers > 1 and count > 5:
        (sure if top.stands_out else unsure if top.label else []).insert(0, 0)
    gone = layout.rows[sure].tolist()
    asked = sorted(row for row in layout.rows[unsure].tolist() if row + 1 not in options.keep_rows)
    if any(answer[1:] == (_topic(asked), 0) for answer in options.answers):
        return Summaries(sorted(gone + asked), [])
    return Summaries(gone, asked)


class _Table:
    def __init__(self, layout: Layout, numbers: dict[str, Floats]) -> None:
        self.rows, self.numbers, self.names = layout.rows, numbers, list(layout.columns)
        count = len(self.rows)
        self.start = max(3, count - _MOST_SUMMARIES)
        shown = np.union1d(spread(self.start, _SAMPLE), np.arange(self.start, count))
        texts = zip(
            *(cells.take(shown).to_pylist() for cells in layout.columns.values()), strict=True
        )
        self.cells: dict[int, Row] = dict(zip(shown.tolist(), texts, strict=True))

    def at_the_foot(self) -> tuple[list[int], list[int]]:
        """The positions of the last rows that surely are summaries, and of those that may be."""
        count = len(self.rows)
        if count > _SMALL and not any(self._looks(count - 1, slice(0, self.start))):
            return [], []
        for first in range(self.start, count):
            data = slice(0, first)
            lead = self.row(first, data)
            if not lead.matches and not _NAMED.search(lead.label):
                continue
            block = [lead, *(self.row(i, data, always=True) for i in range(first + 1, count))]
            matched = [first + i for i, row in enumerate(block) if row.matches]
            others = [first + i for i, row in enumerate(block) if not row.matches]
            unbroken = takewhile(lambda row: row.matches, block)
            if 2 * len(matched) >= len(block) and any(map(_is_sure, unbroken)):
                return matched, others
            if all(_NAMED.search(row.label) or self._is_odd(row, first) for row in block):
                return [], matched + others
        return [], []

    def _is_odd(self, row: _Row, first: int) -> bool:
        """Whether a match is too rare to pass over, given how often such values occur."""
        if not row.matches or not (row.label or row.matches & _COMPUTED) or first < 5:
            return False
        shares = [
            (np.count_nonzero(v[:first] == v[first]) + 1) / first for v in self.numbers.values()
        ]
        return row.numbers > 1 and float(np.prod(shares)) < 0.045

    def row(self, position: int, data: slice, *, always: bool = False) -> _Row:
        label, stands_out = self._looks(position, data)
        filled = [values for values in self.numbers.values() if not np.isnan(values[position])]
        if not filled or not (
            always or stands_out or len(self.rows) <= _SMALL or _NAMED.search(label)
        ):
            return _Row(set(), 0, label, stands_out)
        each: list[set[str]] = []
        for values in filled:
            each.append(_statistics_equal_to(float(values[position]), values[data]))
            if not each[-1]:
                break
        matches = set.intersection(*each)
        if not matches and label and all(found & {"sum", "mean"} for found in each):
            matches = {"mean"}  # one row with the total of one column and the mean of another
        return _Row(matches, len(filled), label, stands_out)

    def _looks(self, position: int, data: slice) -> tuple[str, bool]:
        """The row's label, and whether it differs in form from the rows of `data`."""
        others = [i for i in self.cells if data.start <= i < data.stop]
        label, stands_out = "", position > 0 and self.rows[position] - self.rows[position - 1] > 1
        columns = zip(*(self.cells[i] for i in others), strict=True)
        for name, cell, column in zip(self.names, self.cells[position], columns, strict=False):
            if not cell:
                stands_out |= all(column)
            elif cell not in column and cell not in MISSING_VALUE and not is_value(cell):
                label = label or cell
                stands_out |= all(map(is_value, column[:3]))
            elif name in self.numbers and not np.isnan(value := self.numbers[name][position]):
                usual = np.nan_to_num(self.numbers[name][others])
                finer = value % 1 != 0 and len(cell) > max(map(len, column)) and (usual != 0).any()
                finer = finer or (value % 1 != 0 and not (usual % 1).any())
                stands_out |= finer or abs(value) / 2.5 > np.abs(usual).max()
        return label, bool(stands_out)


def _subtotals(numbers: dict[str, Floats], count: int) -> list[int]:
    """Rows that cut the whole table into groups, each ending with its sums; and their total."""
    if count > _SMALL:
        return []
    table = np.nan_to_num(np.column_stack(list(numbers.values())))
    found, start, sums = [], 0, [0.0] * len(numbers)
    for i, row in enumerate(table.tolist()):
        if i - start > 1 and any(row) and all(map(math.isclose, row, sums)):
            found.append(i)
            start, sums = i + 1, [0.0] * len(numbers)
        else:
            sums = [total + value for total, value in zip(sums, row, strict=True)]
    rest = table[start:]
    total = len(rest) == 1 and np.allclose(rest[0], table[found].sum(axis=0))
    if len(found) < 2 or len(found) * len(numbers) < 3 or (len(rest) and not total):
        return []
    return [*found, *range(start, count)]


def _is_sure(row: _Row) -> bool:
    """A match is no accident if the row is also named or shaped like a summary."""
    if row.label:
        return bool(row.matches and (row.stands_out or _NAMED.search(row.label)))
    return row.stands_out and bool(row.matches & (_COMPUTED if row.numbers > 1 else {"sum"}))


def _statistics_equal_to(value: float, column: Floats) -> set[str]:
    """The statistics of `column` that give `value`, when they are rounded as it is."""
    column = np.sort(column[~np.isnan(column)])
    n = len(column)
    if n < 3:
        return set()
    with np.errstate(over="ignore", invalid="ignore"):
        variance, (low, high) = column.var(ddof=1), column[[0, -1]]
        statistics = {
            "sum": [column.sum()],
            "mean": [column.mean()],
            "variance": [variance, variance * (n - 1) / n],
            "standard deviation": np.sqrt([variance, variance * (n - 1) / n]),
            "standard error": [np.sqrt(variance / n)],
            "quartile": np.interp(np.array([0.25, 0.75]) * (n - 1), np.arange(n), column),
            "median": [(column[n // 2] + column[(n - 1) // 2]) / 2],
            "minimum": [low],
            "maximum": [high],
            "range": [high - low],
            "count": [n],
        }
        half_digit = 0.5001 * 10.0 ** min(0, int(Decimal(f"{value:.12g}").as_tuple().exponent))
        return {
            name
            for name, results in statistics.items()
            if any(
                abs(value - r) <= min(half_digit + 1e-11 * abs(r), 0.1 * abs(r)) for r in results
            )
        }
