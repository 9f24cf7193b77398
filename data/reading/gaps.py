"""Cells that hold no value: the marks for "missing", and words among numbers."""

import pyarrow as pa
import pyarrow.compute as pc

from .grid import Cells, as_mask, is_filled, raw
from .report import Mask, Positions, Report, counted, listed, quoted, row_list
from .spelling import MISSING, MISSING_VALUE

_MISSING, _MISSING_VALUE = pa.array(sorted(MISSING)), pa.array(sorted(MISSING_VALUE))


def present(cells: Cells, *, as_text: bool) -> Cells:
    """The cells, with null for each mark that means "missing" among text, or among values."""
    if not as_text and _all_end_in_digits(cells):
        return cells
    missing = pc.is_in(cells, _MISSING if as_text else _MISSING_VALUE)
    return pc.if_else(missing, None, cells) if missing.true_count else cells


def _all_end_in_digits(cells: Cells) -> bool:
    """No mark does, and this is quicker to see than to look up every cell."""
    if not is_filled(cells).all():
        return False
    data, starts = raw(cells)
    last = data.take(starts[1:] - (starts[0] + 1))
    return bool(last.min() >= ord("0") and last.max() <= ord("9"))


def mostly(cells: Cells, readable: Mask) -> bool:
    """Whether the unreadable cells are strays among values, rather than the column's nature."""
    good = int(readable.sum())
    strays = len(cells) - cells.null_count - good
    if 4 * strays <= good or (strays <= 2 and strays < good):
        return True
    # Many measurements and one or two recurring words, such as "not measured".
    kinds = [pc.count_distinct(cells.filter(pa.array(m))).as_py() for m in (readable, ~readable)]
    return bool(kinds[0] >= 10 and kinds[1] <= 3)


def note_gaps(name: str, cells: Cells, gaps: Mask, rows: Positions, report: Report) -> None:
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
