"""Cells that hold no value: the marks for "missing", and words among numbers."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .grid import Cells, as_mask, ends_in_digit
from .report import Mask, Positions, Report, counted, listed, quoted, row_list
from .spelling import MISSING, MISSING_VALUE

_MISSING, _MISSING_VALUE = pa.array(sorted(MISSING)), pa.array(sorted(MISSING_VALUE))


def present(cells: Cells, *, as_text: bool) -> Cells:
    """The cells, with null for each mark that means "missing" among text, or among values."""
    missing = ~ends_in_digit(cells)  # no mark does, which spares most cells the look-up
    if missing.any():
        marks = _MISSING if as_text else _MISSING_VALUE
        missing[missing.copy()] = as_mask(pc.is_in(cells.filter(missing), marks))
    if not missing.any():
        return cells
    # The same text under a new validity bitmap, so that nothing is copied.
    valid = np.packbits(np.concatenate([np.zeros(cells.offset, bool), ~missing]), bitorder="little")
    buffers = [pa.py_buffer(valid), *cells.buffers()[1:]]
    return pa.Array.from_buffers(cells.type, len(cells), buffers, offset=cells.offset)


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
