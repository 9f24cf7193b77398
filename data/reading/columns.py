"""Decide what each column holds: numbers, dates or text."""

from typing import NamedTuple
from unicodedata import normalize

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from . import dates, numerals
from .decimals import Clues, read_numbers
from .gaps import mostly, note_gaps, present
from .grid import Cells, as_mask, raw
from .layout import Layout
from .report import Floats, Mask, Report
from .unusable import text_reason

_NARROW = {ord(sign) + 0xFEE0: sign for sign in "0123456789.+-%"}
_EUROSTAT_FLAGS = r"^([-\d.]+|:) [bcdefimnprsuvz]{1,3}$"


class Typed(NamedTuple):
    numbers: dict[str, Floats]
    others: dict[str, dates.Stamps | Cells]
    decimal: str | None  # the one that serves the whole file, if one does
    day_first: bool | None


def type_columns(layout: Layout, separator: str | None, stored: bool, report: Report) -> Typed:
    """Look at all columns before reading any, as one can settle what another leaves open."""
    columns = {name: _composed(cells) for name, cells in layout.columns.items()}
    columns = _without_flags(columns, report)
    unmarked = {name: present(cells, as_text=False) for name, cells in columns.items()}
    found, times = _scan(unmarked, report)
    marks = {mark for column in found.values() for mark in column.proven_marks()}
    european = any(n.unit == "€" for n in found.values()) or any(t.dotted() for t in times.values())
    clues = Clues(marks, separator, european, stored)
    orders = {both.proven_order() for both in times.values()} - {None}
    order = orders.pop() if len(orders) == 1 else None

    numbers: dict[str, Floats] = {}
    others: dict[str, dates.Stamps | Cells] = {}
    for name, cells in columns.items():
        if name in report.left_out:
            continue
        if name in found and (values := read_numbers(name, found[name], clues, report)) is not None:
            numbers[name], gaps = values, np.isnan(values)
            dates.note_day_counts(name, values, report)
        elif (
            name in times
            and (stamps := dates.read_dates(name, times[name], order, report)) is not None
        ):
            others[name], gaps = stamps, np.isnat(stamps)
        else:
            text = present(cells, as_text=True) if unmarked[name].null_count else cells
            if name not in found and name not in times and (reason := text_reason(text)):
                report.left_out[name] = reason
                continue
            others[name], gaps = text, as_mask(text.is_null())
        note_gaps(name, cells, gaps, layout.rows, report)
    decimal = marks.pop() if len(marks) == 1 and not (stored or report.doubted("decimal")) else None
    return Typed(numbers, others, decimal, None if report.doubted("date") else order)


def _scan(
    columns: dict[str, Cells], report: Report
) -> tuple[dict[str, numerals.Numerals], dict[str, dates.Dates]]:
    """The columns that are mostly numbers, and those that are mostly dates."""
    numbers, times = {}, {}
    for name, cells in columns.items():
        if cells.null_count == len(cells):
            report.left_out[name] = "it is empty"
            continue
        found = numerals.scan(cells, report.options.decimal)
        if found.plain is not None or (found.groups and mostly(cells, _covered(found))):
            numbers[name] = found
        elif (both := dates.scan(cells)) and mostly(cells, both.readable()):
            times[name] = both
        elif found.groups:
            report.note_column(name, "numbers are mixed with words or units, so all is text.")
    return numbers, times


def _without_flags(columns: dict[str, Cells], report: Report) -> dict[str, Cells]:
    """Eurostat marks its tables with a name like geo\\TIME_PERIOD, and writes "1.3 p"."""
    if not any("\\time" in name.lower() for name in columns):
        return columns
    report.note("Eurostat's flags after the values, such as p for provisional, were dropped.")
    return {n: pc.replace_substring_regex(c, _EUROSTAT_FLAGS, r"\1") for n, c in columns.items()}


def _composed(cells: Cells) -> Cells:
    """macOS writes ü as u and two dots, which would make a second category of one word.

    East Asian keyboards type full-width digits, which are the same numbers.
    """
    data = raw(cells)[0]
    # In UTF-8, combining accents begin with the byte CC or CD, and full-width signs with EF.
    if data.max(initial=0) < 0xCC or not np.isin(data, [0xCC, 0xCD, 0xEF]).any():
        return cells
    encoded = cells.dictionary_encode()
    texts = [normalize("NFC", text).translate(_NARROW) for text in encoded.dictionary.to_pylist()]
    return pa.array(texts, pa.string()).take(encoded.indices)


def _covered(found: numerals.Numerals) -> Mask:
    covered = np.zeros(len(found.cells), dtype=bool)
    for group in found.groups:
        covered[group.positions] = True
    return covered
