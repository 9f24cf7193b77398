"""Decide what each column holds: numbers, dates or text."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from . import dates, numerals
from .decimals import Clues, read_numbers
from .grid import Cells, as_mask, is_filled, raw
from .layout import Layout
from .report import Floats, Mask, Positions, Report, counted, listed, quoted, row_list
from .spelling import MISSING, MISSING_VALUE
from .unusable import text_reason

_MISSING, _MISSING_VALUE = pa.array(sorted(MISSING)), pa.array(sorted(MISSING_VALUE))
_EUROSTAT_FLAGS = r" [bcdefimnprsuvz]{1,3}$"


class Typed(NamedTuple):
    numbers: dict[str, Floats]
    others: dict[str, dates.Stamps | Cells]
    decimal: str | None  # the one that serves the whole file, if one does
    day_first: bool | None


def type_columns(layout: Layout, separator: str | None, stored: bool, report: Report) -> Typed:
    """Look at all columns before reading any, as one can settle what another leaves open."""
    found, times = _scan(layout.columns, report)
    marks = {mark for column in found.values() for mark in column.proven_marks()}
    european = any(n.unit == "€" for n in found.values()) or any(t.dotted() for t in times.values())
    clues = Clues(marks, separator, european, stored)
    orders = {both.proven_order() for both in times.values()} - {None}
    order = orders.pop() if len(orders) == 1 else None

    numbers: dict[str, Floats] = {}
    others: dict[str, dates.Stamps | Cells] = {}
    for name, cells in layout.columns.items():
        if name in report.left_out:
            continue
        if name in found and (values := read_numbers(name, found[name], clues, report)) is not None:
            numbers[name], gaps = values, np.isnan(values)
        elif (
            name in times
            and (stamps := dates.read_dates(name, times[name], order, report)) is not None
        ):
            others[name], gaps = stamps, np.isnat(stamps)
        else:
            text = _without(cells, _MISSING)
            if name not in found and name not in times and (reason := text_reason(text)):
                report.left_out[name] = reason
                continue
            others[name], gaps = text, as_mask(text.is_null())
        _note_gaps(name, cells, gaps, layout.rows, report)
    decimal = marks.pop() if len(marks) == 1 and not (stored or report.doubted("decimal")) else None
    return Typed(numbers, others, decimal, None if report.doubted("date") else order)


def _scan(
    columns: dict[str, Cells], report: Report
) -> tuple[dict[str, numerals.Numerals], dict[str, dates.Dates]]:
    """The columns that are mostly numbers, and those that are mostly dates."""
    # Eurostat marks its tables with a name like geo\TIME_PERIOD, and writes flags after values.
    flagged = any("\\time" in name.lower() for name in columns)
    if flagged:
        report.note("Eurostat's flags after the values, such as p for provisional, were dropped.")
    numbers, times = {}, {}
    for name, cells in columns.items():
        cells = pc.replace_substring_regex(cells, _EUROSTAT_FLAGS, "") if flagged else cells
        cells = _without(cells, _MISSING_VALUE)
        if cells.null_count == len(cells):
            report.left_out[name] = "it is empty"
            continue
        found = numerals.scan(cells, report.options.decimal)
        if found.plain is not None or (found.groups and _mostly(cells, _covered(found))):
            numbers[name] = found
        elif (both := dates.scan(cells)) and _mostly(cells, both.readable()):
            times[name] = both
        elif found.groups:
            report.note_column(name, "numbers are mixed with words or units, so all is text.")
    return numbers, times


def _without(cells: Cells, marks: Cells) -> Cells:
    """The cells, with null for each of these marks."""
    data = raw(cells)[0]
    if len(data) and data.min() >= ord("0") and data.max() <= ord("9") and is_filled(cells).all():
        return cells
    missing = pc.is_in(cells, marks)
    return pc.if_else(missing, None, cells) if missing.true_count else cells


def _covered(found: numerals.Numerals) -> Mask:
    covered = np.zeros(len(found.cells), dtype=bool)
    for group in found.groups:
        covered[group.positions] = True
    return covered


def _mostly(cells: Cells, readable: Mask) -> bool:
    """Whether the unreadable cells are strays among values, rather than the column's nature."""
    good = int(readable.sum())
    strays = len(cells) - cells.null_count - good
    if 4 * strays <= good or (strays <= 2 and strays < good):
        return True
    # Many measurements and one or two recurring words, such as "not measured".
    kinds = [pc.count_distinct(cells.filter(pa.array(m))).as_py() for m in (readable, ~readable)]
    return bool(kinds[0] >= 10 and kinds[1] <= 3)


def _note_gaps(name: str, cells: Cells, gaps: Mask, rows: Positions, report: Report) -> None:
    if not gaps.any():
        return
    lost = cells.filter(pa.array(gaps))
    marked = as_mask(pc.is_in(lost, _MISSING_VALUE))
    if marked.any():
        marks = [quoted(m) if m else "empty" for m in lost.filter(marked).unique().to_pylist()]
        report.note_column(
            name, f"{counted(int(marked.sum()), 'cell')} counted as missing ({listed(marks)})."
        )
    if not marked.all():
        words = listed([quoted(word) for word in lost.filter(~marked).unique().to_pylist()])
        where = rows[gaps][~marked]
        report.note_column(
            name,
            f"{counted(len(where), 'cell')} could not be read like the rest and counted as "
            f"missing: {words} ({row_list(where)}).",
        )
