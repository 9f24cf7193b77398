"""Columns and rows that parse well, but would make no sense in a fit."""

import math
import re

import numpy as np
import pyarrow.compute as pc

from .grid import Cells
from .report import Floats

MAX_CATEGORIES = 100
_FEW_CATEGORIES = 7
_COUNTER = re.compile(r"(?i)index|#|no\.?|nr\.?|s\.? ?no\.?|row|rownames|obs")
_IDENTIFIER = re.compile(r"(?i:id|row[ _]?id|unnamed: ?\d+|\.\.\.1)|.*(?:[ _.](?i:id)|[a-z]I[dD])")


def index_reason(name: str, values: Floats, *, unnamed_first: bool) -> str | None:
    """Why a column of numbers only labels the rows. A column like x = 1, 2, 3 does not."""
    identifier = _IDENTIFIER.fullmatch(name)
    if not (unnamed_first or identifier or _COUNTER.fullmatch(name)):
        return None
    if (values != np.round(values)).any() or values.min() < 0:
        return None
    if len(np.unique(values)) < len(values):
        return None
    steps = np.diff(values)
    counts = values[0] <= 1 and (steps == 1).all()
    # pandas keeps the old row numbers after filtering or shuffling; years and doses are regular.
    leftover = unnamed_first and len(set(steps[:50])) > 1 and not 1800 <= values.min() <= 2100
    return "it only numbers the rows" if identifier or counts or leftover else None


def text_reason(cells: Cells) -> str | None:
    """Why a column of text cannot serve as categories."""
    distinct, present = pc.count_distinct(cells).as_py(), len(cells) - cells.null_count
    if distinct > _FEW_CATEGORIES and distinct > 0.7 * present:
        return f"its {distinct:,} different texts look like names or IDs, not categories"
    if distinct > MAX_CATEGORIES:
        return f"its {distinct:,} different texts are more than {MAX_CATEGORIES} categories"
    return None


def ends_in_total(columns: list[Floats], last_row: list[str]) -> bool:
    """Whether the last row holds the sums of the rows above, even without a word like "Total"."""
    filled = [values for values in columns if not np.isnan(values[-1])]
    if any("total" in cell.lower() for cell in last_row):
        return any(map(_ends_in_sum, filled))
    if not last_row[0]:
        return len(filled) > 0 and 2 * sum(map(_ends_in_sum, filled)) >= len(filled)
    # Without a gap or a word, 1, 2, 3, 6 could be chance.
    return len(filled) > 1 and len(filled[0]) > 5 and all(map(_ends_in_sum, filled))


def _ends_in_sum(values: Floats) -> bool:
    terms = values[:-1][np.abs(values[:-1]) > 0]
    with np.errstate(over="ignore", invalid="ignore"):
        return len(terms) > 2 and values[-1] != 0 and math.isclose(terms.sum(), values[-1])
