"""How much one row resembles a summary of other rows, in its values and in its form."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np

from .grid import Row, spread
from .layout import Layout
from .report import Floats
from .spelling import MISSING_VALUE, is_value

_MOST_SUMMARIES = 15
SMALL = 2_000  # In a longer table, only rows that stand out are worth a pass over the columns.
_SAMPLE = 50
# An ordinary row seldom equals one of these, while it often equals a median or a maximum.
COMPUTED = {"sum", "mean", "standard deviation", "variance", "standard error"}
NAMED = re.compile(r"(?i)\b(mean|average|avg|median|std|st\.? ?dev|deviation|variance|total)\b")


class Likeness(NamedTuple):
    """One row, compared with the rows that it might sum up."""

    matches: set[str]  # the statistics that all its numbers equal
    numbers: int  # how many numbers that is
    label: str  # a word that no other row has
    stands_out: bool  # by a gap, a word among numbers, more decimals or sheer size


class Comparison:
    """A table's numbers, with the text of its last rows and of a sample of the others."""

    def __init__(self, layout: Layout, numbers: dict[str, Floats]) -> None:
        self.rows, self.numbers, self.names = layout.rows, numbers, list(layout.columns)
        count = len(self.rows)
        self.start = max(3, count - _MOST_SUMMARIES)
        shown = np.union1d(spread(self.start, _SAMPLE), np.arange(self.start, count))
        texts = zip(
            *(cells.take(shown).to_pylist() for cells in layout.columns.values()), strict=True
        )
        self.cells: dict[int, Row] = dict(zip(shown.tolist(), texts, strict=True))

    def row(self, position: int, data: slice, *, always: bool = False) -> Likeness:
        label, stands_out = self.looks(position, data)
        filled = [values for values in self.numbers.values() if not np.isnan(values[position])]
        if not filled or not (
            always or stands_out or len(self.rows) <= SMALL or NAMED.search(label)
        ):
            return Likeness(set(), 0, label, stands_out)
        each: list[set[str]] = []
        for values in filled:
            each.append(_statistics_equal_to(float(values[position]), values[data]))
            if not each[-1]:
                break
        matches = set.intersection(*each)
        if not matches and label and all(found & {"sum", "mean"} for found in each):
            matches = {"mean"}  # one row with the total of one column and the mean of another
        if len(filled) == 1 and not NAMED.search(label):
            # One number proves little if it is a single digit, or a value that occurs anyway.
            value = filled[0][position]
            if float(value) in range(10) or value in filled[0][data]:
                matches -= COMPUTED
        return Likeness(matches, len(filled), label, stands_out)

    def looks(self, position: int, data: slice) -> tuple[str, bool]:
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


def _statistics_equal_to(value: float, column: Floats) -> set[str]:
    """The statistics of `column` that give `value`, when they are rounded as it is."""
    column = np.sort(column[~np.isnan(column)])
    n = len(column)
    if n < 3:
        return set()
    with np.errstate(over="ignore", invalid="ignore"):
        variance, (low, high) = column.var(ddof=1), column[[0, -1]]
        statistics: dict[str, Iterable[Any]] = {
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
