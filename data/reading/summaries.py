"""Rows that sum up the others, known by their values and so in any language."""

import math
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from .layout import Layout
from .likeness import COMPUTED, NAMED, SMALL, Comparison, Likeness
from .model import ReadOptions
from .report import Floats, Report, row_list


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
    table = Comparison(layout, numbers)
    sure, unsure = _at_the_foot(table)
    top = table.row(0, slice(1, min([*sure, *unsure, count])))
    if top.matches & {"sum", "mean"} and top.numbers > 1 and count > 5:
        (sure if top.stands_out else unsure if top.label else []).insert(0, 0)
    gone = layout.rows[sure].tolist()
    asked = sorted(row for row in layout.rows[unsure].tolist() if row + 1 not in options.keep_rows)
    if any(answer[1:] == (_topic(asked), 0) for answer in options.answers):
        return Summaries(sorted(gone + asked), [])
    return Summaries(gone, asked)


def _at_the_foot(table: Comparison) -> tuple[list[int], list[int]]:
    """The positions of the last rows that surely are summaries, and of those that may be."""
    count = len(table.rows)
    if count > SMALL and not any(table.looks(count - 1, slice(0, table.start))):
        return [], []
    for first in range(table.start, count):
        data = slice(0, first)
        lead = table.row(first, data)
        if not lead.matches and not NAMED.search(lead.label):
            continue
        block = [lead, *(table.row(i, data, always=True) for i in range(first + 1, count))]
        fitting = [_fits_a_block(row) or (i == 0) for i, row in enumerate(block)]
        matched = [first + i for i, fits in enumerate(fitting) if fits]
        others = [first + i for i, fits in enumerate(fitting) if not fits]
        unbroken = takewhile(lambda row: row.matches, block)
        if 2 * len(matched) >= len(block) and any(_is_sure(row, first) for row in unbroken):
            return matched, others
        if all(NAMED.search(row.label) or _is_odd(table, row, first) for row in block):
            return [], matched + others
    return [], []


def _is_odd(table: Comparison, row: Likeness, first: int) -> bool:
    """Whether a match is too rare to pass over, given how often such values occur."""
    if not row.matches or not (row.label or row.matches & COMPUTED) or first < 5:
        return False
    shares = [(np.count_nonzero(v[:first] == v[first]) + 1) / first for v in table.numbers.values()]
    return row.numbers > 1 and float(np.prod(shares)) < 0.045


def _subtotals(numbers: dict[str, Floats], count: int) -> list[int]:
    """Rows that cut the whole table into groups, each ending with its sums; and their total."""
    if count > SMALL:
        return []
    table = np.nan_to_num(np.column_stack(list(numbers.values())))
    found, start, sums = [], 0, [0.0] * len(numbers)
    for i, row in enumerate(table.tolist()):
        if i - start > 1 and any(row) and all(map(math.isclose, row, sums, strict=False)):
            found.append(i)
            start, sums = i + 1, [0.0] * len(numbers)
        else:
            sums = [total + value for total, value in zip(sums, row, strict=True)]
    rest = table[start:]
    total = len(rest) == 1 and np.allclose(rest[0], table[found].sum(axis=0))
    if len(found) < 2 or len(found) * len(numbers) < 3 or (len(rest) and not total):
        return []
    return [*found, *range(start, count)]


def _is_sure(row: Likeness, rows_above: int) -> bool:
    """A match is no accident if the row is also named or shaped like a summary."""
    telling = row.matches & COMPUTED or (row.label and row.numbers > 1 and rows_above > 4)
    return bool(NAMED.search(row.label) or (row.stands_out and telling))


def _fits_a_block(row: Likeness) -> bool:
    """Below a sure summary less is needed, so that "Correlation, 0.98" goes with it."""
    return bool(row.matches & COMPUTED or (row.label and (row.matches or row.stands_out)))
