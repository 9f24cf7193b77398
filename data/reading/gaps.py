"""Cells that hold no value: the marks for "missing", and words among numbers."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .grid import Cells, as_mask, ends_in_digit
from .report import Mask, Positions, Report, counted, listed, quoted, row_list
from .spelling import MISSING_VALUE

_MISSING_VALUE = pa.array(sorted(MISSING_VALUE))
_MEASUREMENTS = 10  # With fewer different values, a column may as well hold categories.


def present(cells: Cells) -> Cells:
    """The cells, with null for each mark that means "missing" among numbers or dates."""
    missing = ~ends_in_digit(cells)  # no mark does, which spares most cells the look-up
    if missing.any():
        missing[missing.copy()] = as_mask(pc.is_in(cells.filter(missing), _MISSING_VALUE))
    if not missing.any():
        return cells
    # The same text under a new validity bitmap, so that nothing is copied.
    valid = np.packbits(np.concatenate([np.zeros(cells.offset, bool), ~missing]), bitorder="little")
    buffers = [pa.py_buffer(valid), *cells.buffers()[1:]]
    return pa.Array.from_buffers(cells.type, len(cells), buffers, offset=cells.offset)


def may_lose_the_rest(
    name: str, cells: Cells, readable: Mask, kind: str, report: Report, *, lettered: bool = False
) -> bool:
    """Whether to read the column as a `kind`, although its other cells become gaps.

    Yes for a slip or two, and for a word like "absent" among measurements. No if the others are
    the column's nature. Values like "5+" or "<0.1" mean something, so the student is asked.
    """
    good = int(readable.sum())
    strays = len(cells) - cells.null_count - good
    if not (good and strays) or name in report.options.kinds:
        return good > 0
    others = cells.filter(pa.array(~readable)).drop_null().unique()
    measured = pc.count_distinct(cells.filter(pa.array(readable))).as_py() >= _MEASUREMENTS
    digits = pc.any(pc.match_substring_regex(others, r"\d")).as_py()
    if lettered and not measured and (digits or strays > 1):  # 7A, 8A and 7B
        return False
    slips = strays < good and (strays == 1 or (strays == 2 and measured))
    if slips or (measured and not digits and len(others) <= 3):
        return True
    if 4 * strays > good and not (strays == 2 < good or (measured and len(others) <= 3)):
        return False
    examples = listed([quoted(text) for text in others[:4].to_pylist()], 3, len(others))
    choice = report.ask(
        name,
        f"{kind} strays in {name}",
        f"{strays:,} of {strays + good:,} values are not {kind}s like the rest: {examples}. "
        "Should they count as missing? Until you say, the column stays text.",
        (f"Read {kind}s, and count those as missing", "Keep every value, as a category"),
    )
    return choice == 0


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
        distinct = lost.filter(~marked).unique()
        words = listed([quoted(word) for word in distinct[:5].to_pylist()], total=len(distinct))
        where = rows[gaps][~marked]
        report.note_column(
            name,
            f"{counted(len(where), 'cell')} could not be read like the rest and counted as "
            f"missing: {words} ({row_list(where)}).",
        )
