"""Decide what each column holds: numbers, dates or text."""

import re
from typing import NamedTuple, TypeGuard
from unicodedata import normalize

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from . import dates, durations, numerals
from .categories import read_levels
from .decimals import Clues, read_numbers
from .gaps import may_lose_the_rest, note_gaps, present
from .grid import Cells, Grid, as_mask, raw
from .layout import Layout
from .model import TableError
from .report import Floats, Report, quoted
from .spelling import is_lettered
from .years import Stamps, from_numbers

_NARROW = {ord(sign) + 0xFEE0: sign for sign in "0123456789.+-%"}
_EUROSTAT_FLAGS = r"^([-\d.]+|:) [bcdefimnprsuvz]{1,3}$"


Found = numerals.Numerals | dates.Dates | durations.Durations | None


class Typed(NamedTuple):
    columns: dict[str, Floats | Stamps | Cells]
    units: dict[str, str]
    decimal: str | None  # the one that serves the whole file, if one does
    day_first: bool | None

    @property
    def numbers(self) -> dict[str, Floats]:
        return {name: column for name, column in self.columns.items() if _are_numbers(column)}


def _are_numbers(column: object) -> TypeGuard[Floats]:
    return isinstance(column, np.ndarray) and column.dtype.kind == "f"


def type_columns(layout: Layout, grid: Grid, report: Report) -> Typed:
    """Look at all columns before reading any, as one can settle what another leaves open."""
    columns = {
        n: _composed(cells) for n, cells in layout.columns.items() if n not in report.left_out
    }
    columns = _without_flags(columns, report)
    found = {name: _scan(name, present(cells), report) for name, cells in columns.items()}
    numbers = [each for each in found.values() if isinstance(each, numerals.Numerals)]
    times = [each for each in found.values() if isinstance(each, dates.Dates)]
    marks = {mark for column in numbers for mark in column.proven_marks()}
    european = any(n.unit == "€" for n in numbers) or any(t.dotted() for t in times)
    clues = Clues(marks, grid.separator, european, grid.stores_fractions)
    orders = {both.proven_order() for both in times} - {None}
    order = orders.pop() if len(orders) == 1 else None

    typed = Typed({}, {}, None, None)
    for name, cells in columns.items():
        if name in report.left_out:
            continue
        values: Floats | Stamps | None = None
        match report.options.kinds.get(name), found[name]:
            case "category", _:
                pass
            case _, numerals.Numerals() as each:
                values = read_numbers(name, each, clues, report)
                if (
                    values is not None
                    and (stamps := from_numbers(name, values, report)) is not None
                ):
                    values = stamps
            case _, dates.Dates() as both:
                values = dates.read_dates(name, both, order, report)
            case _, durations.Durations() as spans:
                if read := durations.read_durations(name, spans, report):
                    values, typed.units[name] = read
        _check_kind(name, values, report)
        if values is not None:
            typed.columns[name] = values
            note_gaps(name, cells, np.isnan(values), layout.rows, report)
        elif (text := read_levels(name, cells, report, numeric=bool(found[name]))) is not None:
            typed.columns[name] = text
            note_gaps(name, cells, as_mask(text.is_null()), layout.rows, report)
    settled = len(marks) == 1 and not (clues.stored or report.doubted("decimal"))
    return typed._replace(
        decimal=marks.pop() if settled else None,
        day_first=None if report.doubted("date order") else order,
    )


def _scan(name: str, cells: Cells, report: Report) -> Found:
    """The numbers, dates or durations that a column consists of, if it does."""
    if cells.null_count == len(cells):
        report.leave_out_column(name, f"it is empty. {report.fault}".rstrip(". "))
        return None
    found = numerals.scan(cells, report.options.decimal)
    if found.plain is not None:
        return found
    if report.options.kinds.get(name) == "category":
        return None
    lettered = is_lettered(found.unit)
    both = dates.scan(cells) if lettered or 2 * found.readable().sum() < len(cells) else None
    if both and may_lose_the_rest(name, cells, both.readable(), "date", report):
        return both
    spans = durations.scan(cells)
    if spans and may_lose_the_rest(name, cells, ~np.isnan(spans.seconds), "number", report):
        return spans
    if found.groups and not (report.is_open(name) or _are_labels(name, found, report)):
        if may_lose_the_rest(name, cells, found.readable(), "number", report, lettered=lettered):
            return found
        if not report.is_open(name):
            report.note_column(name, "numbers are mixed with words or units, so all is text.")
    return None


def _are_labels(name: str, found: numerals.Numerals, report: Report) -> bool:
    """A few values like 7A and 8A are likelier classes than amperes."""
    glued = re.fullmatch(r"\d+[A-Z]", found.groups[0].example) and is_lettered(found.unit)
    return bool(glued) and len(found.cells.unique()) < 10 and name not in report.options.kinds


def _check_kind(name: str, values: Floats | Stamps | None, report: Report) -> None:
    wanted = report.options.kinds.get(name, "category")
    kind = "category" if values is None else "number" if _are_numbers(values) else "date"
    if wanted not in (kind, "category") and not report.is_open(name):
        raise TableError(f"The cells of {quoted(name)} cannot be read as {wanted}s.")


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
