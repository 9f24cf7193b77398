"""Which of the rows below the header hold data."""

import re

import numpy as np
import pyarrow.compute as pc

from .body import Body, has_units
from .grid import Grid, Row, as_mask, ends_in_digit, raw
from .report import Mask, Positions, Report, quoted_row
from .spelling import is_value

# Words that name nobody. Any other summary is known by its values, once those have been read.
_TOTAL = r"(grand |sub-?|sous-)?(totals?|totale|totaal|totalt)|(ins)?gesamt\w*|合计|合計|итого"
_RULE = r"[-=_+|: ]*[-=_]{3}[-=_+|: ]*"
_FOOTER_ROWS = 60


def find_rows(grid: Grid, body: Body, header: int | None, first: int, report: Report) -> Mask:
    """True for the data rows. The report gets every other row, with the reason."""
    keep = grid.filled > 0
    below = np.flatnonzero(keep[first:])
    report.leave_out_rows(first + np.flatnonzero(~keep[first:][: below.max(initial=0)]), "empty")

    def drop(rows: Positions | list[int], reason: str) -> None:
        if len(rows):
            example = quoted_row(grid.rows(rows[:1])[0])
            keep[report.leave_out_rows(rows, f"{reason}, such as {example}")] = False

    drop(np.flatnonzero(keep[: first if header is None else header]), "text above the table")
    if header is not None:
        keep[header] = False
    # The rules below look at the table alone, whatever has been brought back above it.
    back, keep[:first] = keep[:first].copy(), False
    names = None if header is None else grid.rows([header])[0]
    if body.value_columns:
        for reason, rows in _interruptions(grid, body, names, keep).items():
            drop(rows, reason)
        drop(_second_table(grid, body, keep), "another table below the first")
        drop(_footer(grid, body, keep), "notes below the table")
        if names:
            drop(_units(grid, body, keep), "units or descriptions below the column names")
    keep[:first] = back
    return keep


def _interruptions(grid: Grid, body: Body, names: Row | None, keep: Mask) -> dict[str, list[int]]:
    """Comments, rules, totals and repeated headers, which their first cell gives away."""
    lead = next(i for i, column in enumerate(grid.columns) if len(raw(column)[0]))
    column = grid.columns[lead]
    odd = as_mask(pc.starts_with(column, "#"))
    words = np.flatnonzero(keep & ~ends_in_digit(column))
    if len(words):
        labels = column.take(words).dictionary_encode()
        matches = pc.match_substring_regex(labels.dictionary, rf"(?i)^({_RULE}|({_TOTAL}):?)$")
        odd[words] |= as_mask(matches)[labels.indices.to_numpy()]
    if names:
        named = next((i for i, name in enumerate(names) if name), lead)
        odd = odd | as_mask(pc.equal(grid.columns[named], names[named]))
    positions = np.flatnonzero(odd & keep)
    found: dict[str, list[int]] = {}
    totals = []
    for position, row in zip(positions.tolist(), grid.rows(positions), strict=True):
        if row == names:
            found.setdefault("repeats of the header", []).append(position)
        elif body.is_comment(row) or (re.fullmatch(_RULE, row[lead]) and not body.tally(row)[0]):
            found.setdefault("comments or ruled lines", []).append(position)
        elif re.fullmatch(rf"(?i)({_TOTAL}):?", row[lead]):
            totals.append(position)
    # Statistical offices list "Total" as a category, beside "Female" and "Male".
    category = lead not in body.value_columns and len(totals) > max(1, keep.sum() / 4)
    return found if category else found | {"totals": totals}


def _second_table(grid: Grid, body: Body, keep: Mask) -> Positions:
    """Everything from a new row of names that follows an empty row, or an empty row and a title."""
    rows = np.flatnonzero(keep)
    gaps = rows[1:][grid.filled[rows[1:] - 1] == 0]
    titled = gaps[(grid.filled[gaps] == 1) & (gaps < grid.height - 1)] + 1
    starts = np.union1d(gaps, titled[keep[titled]])
    cells = grid.columns[min(body.value_columns)].take(starts)
    starts = starts[~as_mask(pc.match_substring_regex(cells, r"^-?[\d.,]+$"))]
    for position, row in zip(starts.tolist(), grid.rows(starts), strict=True):
        values, words = body.tally(row)
        if not values and words > 1 and len(set(row) - {""}) == grid.filled[position]:
            return rows[np.searchsorted(rows, position - (position in titled)) :]
    return rows[:0]


def _footer(grid: Grid, body: Body, keep: Mask) -> Positions:
    positions = np.flatnonzero(keep)[1:][-_FOOTER_ROWS:]
    gaps = positions[grid.filled[positions - 1] == 0]
    apart = gaps[0] if 0 < len(gaps) < 4 else grid.height
    start = len(positions)
    for position in positions[::-1].tolist():
        row = grid.rows([position])[0]
        values, words = body.tally(row)
        at, label = next((i, cell) for i, cell in enumerate(row) if cell)
        if values:
            alone = label.endswith(":") and pc.equal(grid.columns[at], label).true_count == 1
            narrow = 2 * grid.filled[position] <= body.width
            odd = not is_value(label) if at in body.value_columns else narrow
            footer = alone or (position >= apart and (odd or re.match(rf"(?i)({_TOTAL})\b", label)))
        else:
            prose = grid.filled[position] == 1 and at not in body.value_columns and " " in label
            short = grid.lengths[position] < grid.lengths[positions[0]]
            footer = (words and 0 in body.value_columns) or prose or short or position >= apart
        if not footer:
            break
        start -= 1
    return positions[start:]


def _units(grid: Grid, body: Body, keep: Mask) -> Positions:
    positions = np.flatnonzero(keep)[:3]
    count = 0
    for row in grid.rows(positions):
        values, words = body.tally(row)
        cells = tuple(row[i] for i in body.value_columns)
        if values or not (words > 1 or (any(cells) and has_units(cells))):
            break
        count += 1
    return positions[:count]
