"""Columns that parse well, but would make no sense in a fit."""

import re

import numpy as np

from .report import Floats

MAX_CATEGORIES = 100
_FEW_CATEGORIES = 7
_MOST_CODES = 12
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


def text_reason(distinct: int, present: int) -> str | None:
    """Why a column with this many different texts, and filled cells, cannot serve as categories."""
    if distinct > _FEW_CATEGORIES and distinct > 0.7 * present:
        return f"its {distinct:,} different texts look like names or IDs, not categories"
    if distinct > MAX_CATEGORIES:
        return f"its {distinct:,} different texts are more than {MAX_CATEGORIES} categories"
    return None


def may_be_codes(values: Floats) -> bool:
    """Whether a few small whole numbers recur, like regions 1, 2 and 3. Two fit alike anyway."""
    if values[0] % 1 > 0:
        return False
    sample = values[:: 1 + len(values) // 1000]
    distinct = np.unique(sample[~np.isnan(sample)])
    few = 2 < len(distinct) <= min(_MOST_CODES, len(sample) / 2)
    return bool(few and (distinct % 1 == 0).all() and distinct[0] >= 0 and distinct[-1] < 1000)
