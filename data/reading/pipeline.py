"""The steps from bytes to a Table, in order."""

from copy import deepcopy
from dataclasses import replace
from typing import get_args

import numpy as np
import pandas as pd

from . import stata
from .columns import type_columns
from .delimited import decode, to_grid
from .grid import Cells, Grid
from .layout import Layout, lay_out
from .model import DECIMALS, ENCODINGS, SEPARATORS, TOO_COSTLY, Kind, ReadOptions, Table, TableError
from .preview import preview
from .report import BY_CHOICE, Floats, Report, counted, quoted
from .separator import find_separator
from .summaries import find_summaries
from .suspects import settle_suspects
from .unpack import unpack
from .unusable import index_reason, may_be_codes
from .workbook import OLD_OFFICE, Workbook
from .years import Stamps

_TEXT = pd.StringDtype("pyarrow", na_value=np.nan)


def read(content: bytes, name: str, options: ReadOptions) -> Table:
    _check(options)
    report = Report(options)
    try:
        source = unpack(content, report)
        if isinstance(source, dict) or source.startswith(OLD_OFFICE):
            return _read_workbook(Workbook(source), name, report)
        if stata.SIGNATURE.match(source):
            report.options = replace(options, header_row=1, encoding=None, separator=None)
            return _table(
                stata.to_grid(source), f"{quoted(name)}, a Stata file", report.options, report
            )
        return _read_text(source, name, report)
    except TableError:
        raise
    except MemoryError as error:
        raise TableError(TOO_COSTLY) from error
    except Exception as error:  # no upload may put a traceback in front of a student
        raise TableError("The file is damaged, or is not laid out as a table.") from error


def _check(options: ReadOptions) -> None:
    sign = options.separator
    if not (sign is None or sign in SEPARATORS or sign in set("!#$%&'*+/:=@\\^_`~")):
        raise TableError(f"{quoted(sign)} cannot be a separator.")
    if options.decimal is not None and options.decimal not in DECIMALS:
        raise TableError("The decimal mark must be a point or a comma.")
    if not set(options.kinds.values()) <= set(get_args(Kind)):
        raise TableError("A column's kind must be “number”, “category” or “date”.")


def _read_text(content: bytes, name: str, report: Report) -> Table:
    text = decode(content, report.options.encoding)
    encoding = text.encoding
    separator = report.options.separator or find_separator(text.head)
    used = replace(report.options, encoding=encoding, separator=separator, sheet=None)
    source = f"{quoted(name)}, as {ENCODINGS.get(encoding, encoding)} text"
    if separator in text.head:
        source += f" separated by {SEPARATORS.get(separator, quoted(separator))}"
    if encoding == "cp1252" and not report.options.encoding and not content.isascii():
        report.note("The file does not say its encoding. If letters look wrong, choose another.")
    return _table(to_grid(text, separator, report), source, used, report)


def _read_workbook(book: Workbook, name: str, report: Report) -> Table:
    """The chosen sheet, or else the first that holds a table."""
    chosen = report.options.sheet
    if chosen is not None and chosen not in book.sheets:
        raise TableError(f"The workbook has no sheet named {quoted(chosen)}.")
    refusals: list[str] = []
    for sheet in book.sheets if chosen is None else [chosen]:
        used = replace(report.options, encoding=None, separator=None, sheet=sheet)
        source = f"sheet {quoted(sheet)} of {quoted(name)}"
        if len(book.sheets) > 1:
            source += f", which has {len(book.sheets)} sheets"
        attempt = deepcopy(report)
        for refusal in refusals:
            attempt.note(refusal)
        try:
            table = _table(book.grid(sheet, attempt), source, used, attempt)
            return replace(table, sheets=book.sheets)
        except TableError as error:
            refusals.append(f"Sheet {quoted(sheet)} cannot be used. {attempt.fault or error}")
    raise TableError(refusals[0] if refusals else "The workbook has no sheet with cells.")


def _table(grid: Grid, source: str, used: ReadOptions, report: Report) -> Table:
    layout = lay_out(grid, report)
    untyped = deepcopy(report)
    typed = type_columns(layout, grid, report)
    summaries = find_summaries(layout, typed.numbers, report.options)
    # A row that the student leaves out still counts in the file's own sums, so it goes only now.
    unwanted = [row - 1 for row, wanted in report.options.keep_rows.items() if not wanted]
    gone = untyped.leave_out_rows(summaries.sure, "a summary of the other rows")
    if unwanted:
        unwanted = np.setdiff1d(np.intersect1d(unwanted, layout.rows), gone).tolist()
        gone = np.append(gone, untyped.leave_out_rows(unwanted, BY_CHOICE))
    if len(gone) == len(layout.rows):
        raise TableError("That would leave no rows.")
    if len(gone):
        report, layout = untyped, layout.without(gone)
        typed = type_columns(layout, grid, report)
    _leave_out_indexes(typed.numbers, layout, report)
    numbers = {
        name: values for name, values in typed.numbers.items() if name not in report.left_out
    }
    summaries.ask(list(numbers), report)
    settle_suspects(numbers, report)
    arrays = {name: _array(c) for name, c in typed.columns.items() if name not in report.left_out}
    frame = pd.DataFrame(arrays, copy=False)
    corrected = report.options.kinds or report.options.keep_columns
    if not (report.questions() or corrected) and all(dtype == _TEXT for dtype in frame.dtypes):
        raise TableError(
            "No column holds numbers, so this is not a table that can be fitted. "
            "If it should be, check the separator."
        )
    used = replace(
        used,
        header_row=layout.header_row,
        decimal=used.decimal or typed.decimal,
        day_first=typed.day_first if used.day_first is None else used.day_first,
    )
    codes = tuple(n for n, v in numbers.items() if n not in used.kinds and may_be_codes(v))
    for name in codes:
        report.note_column(name, "a few whole numbers recur. If they are codes, set “category”.")
    size = f"{counted(len(frame), 'row')} and {counted(frame.shape[1], 'column')}"
    notes = (f"Read {size} from {source}.", *report.notes())
    return Table(
        *(frame, notes, used, (), report.left_out, report.questions()),
        file_rows=layout.rows + 1,
        names=tuple(layout.columns),
        preview=preview(grid, layout, report),
        units=typed.units,
        codes=codes,
    )


def _leave_out_indexes(numbers: dict[str, Floats], layout: Layout, report: Report) -> None:
    first = next(iter(layout.columns))
    for name, values in numbers.items():
        unnamed_first = name == first and name in layout.unnamed
        report.leave_out_column(name, index_reason(name, values, unnamed_first=unnamed_first))


def _array(column: Floats | Stamps | Cells) -> object:
    """The column as the frame holds it."""
    if not isinstance(column, np.ndarray):
        return pd.array(column, dtype=_TEXT)
    if column.dtype.kind == "M" or column[0] % 1 != 0:
        return column
    values = np.asarray(column, dtype=np.float64)
    whole = (values == np.rint(values)).all() and np.abs(values).max() < 2**53
    return column.astype(np.int64) if whole else column
