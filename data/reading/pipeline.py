"""The steps from bytes to a Table, in order."""

from copy import deepcopy
from dataclasses import replace

import numpy as np
import pandas as pd

from .columns import type_columns
from .delimited import decode, to_grid
from .grid import Grid
from .layout import Layout, lay_out
from .model import DECIMALS, ENCODINGS, SEPARATORS, ReadOptions, Table, TableError
from .report import Floats, Report, counted, quoted
from .separator import find_separator
from .suspects import settle_suspects
from .unpack import unpack
from .unusable import ends_in_total, index_reason
from .workbook import Workbook

_TEXT = pd.StringDtype("pyarrow", na_value=np.nan)


def read(content: bytes, name: str, options: ReadOptions) -> Table:
    _check(options)
    report = Report(options)
    try:
        source = unpack(content, report)
        if isinstance(source, bytes):
            return _read_text(source, name, report)
        return _read_workbook(Workbook(source), name, report)
    except TableError:
        raise
    except Exception as error:  # no upload may put a traceback in front of a student
        raise TableError("The file is damaged, or is not laid out as a table.") from error


def _check(options: ReadOptions) -> None:
    sign = options.separator
    if not (sign is None or sign in SEPARATORS or sign in set("!#$%&'*+/:=@\\^_`~")):
        raise TableError(f"{quoted(sign)} cannot be a separator.")
    if options.decimal is not None and options.decimal not in DECIMALS:
        raise TableError("The decimal mark must be a point or a comma.")


def _read_text(content: bytes, name: str, report: Report) -> Table:
    text = decode(content, report.options.encoding)
    encoding = text.encoding
    separator = report.options.separator or find_separator(text.string)
    used = replace(report.options, encoding=encoding, separator=separator, sheet=None)
    source = f"{quoted(name)}, as {ENCODINGS.get(encoding, encoding)} text"
    if separator in text.string:
        source += f" separated by {SEPARATORS.get(separator, quoted(separator))}"
    return _table(to_grid(text, separator, report), False, source, used, report)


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
            return replace(_table(*book.grid(sheet), source, used, attempt), sheets=book.sheets)
        except TableError as error:
            refusals.append(f"Sheet {quoted(sheet)} cannot be used. {error}")
    raise TableError(refusals[0] if refusals else "The workbook has no sheet with cells.")


def _table(grid: Grid, stored: bool, source: str, used: ReadOptions, report: Report) -> Table:
    layout = lay_out(grid, used.separator, report)
    untyped = deepcopy(report)
    typed = type_columns(layout, used.separator, stored, report)
    last_row = [cells[-1].as_py() for cells in layout.columns.values()]
    if ends_in_total(list(typed.numbers.values()), last_row):
        report = untyped
        report.note_rows(layout.rows[-1:], "it holds the sums of the rows above")
        layout = layout.without_last_row()
        typed = type_columns(layout, used.separator, stored, report)
    numbers, others, decimal, day_first = typed
    _leave_out_indexes(numbers, layout, report)
    settle_suspects(numbers, report)
    arrays: dict[str, object] = {name: _narrowed(values) for name, values in numbers.items()}
    for name, column in others.items():
        arrays[name] = column if isinstance(column, np.ndarray) else pd.array(column, dtype=_TEXT)
    frame = pd.DataFrame({n: arrays[n] for n in layout.columns if n in arrays}, copy=False)
    if not report.questions() and all(dtype == _TEXT for dtype in frame.dtypes):
        raise TableError(
            "No column holds numbers, so this is not a table that can be fitted. "
            "If it should be, check the separator."
        )
    used = replace(
        used,
        header_row=layout.header_row,
        decimal=used.decimal or decimal,
        day_first=day_first if used.day_first is None else used.day_first,
    )
    size = f"{counted(len(frame), 'row')} and {counted(frame.shape[1], 'column')}"
    notes = (f"Read {size} from {source}.", *report.notes())
    return Table(frame, notes, used, (), report.left_out, report.questions())


def _leave_out_indexes(numbers: dict[str, Floats], layout: Layout, report: Report) -> None:
    first = next(iter(layout.columns))
    for name, values in list(numbers.items()):
        unnamed_first = name == first and name in layout.unnamed
        if reason := index_reason(name, values, unnamed_first=unnamed_first):
            report.left_out[name] = reason
            del numbers[name]


def _narrowed(values: Floats) -> Floats | np.typing.NDArray[np.int64]:
    whole = (values == np.rint(values)).all() and np.abs(values).max() < 2**53
    return values.astype(np.int64) if whole else values
