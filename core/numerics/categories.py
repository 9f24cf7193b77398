"""Turn a column of labels into numbers."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from ..features import indicators
from ..shapes import Matrix
from .inputs import InputError

MISSING = {"nan", "None", "<NA>", "NaT"}  # How Python, numpy and pandas print a gap.


def one_hot(labels: Iterable[object], baseline: str | None = None) -> tuple[Matrix, list[str], str]:
    """A 0/1 column for each label but the baseline: (columns, their labels, the baseline).

    The baseline, by default the most common label, has no column: the bias stands for it.

    >>> columns, levels, baseline = one_hot(["sea", "hill", "sea"])
    >>> columns.tolist(), levels, baseline
    ([[0.0], [1.0], [0.0]], ['hill'], 'sea')
    """
    values = labels.tolist() if hasattr(labels, "tolist") else list(labels)
    names = list(map(str, values))
    counts = Counter(names)
    if not counts:
        raise InputError("labels has no rows.")
    if {str(value) for value in values if not isinstance(value, str)} & MISSING:
        raise InputError("labels has a missing value.")
    baseline = max(sorted(counts), key=counts.__getitem__) if baseline is None else str(baseline)
    if baseline not in counts:
        raise InputError(f"baseline {baseline!r} is not one of the labels.")
    levels = sorted(counts.keys() - {baseline})
    column_of = {level: column for column, level in enumerate([*levels, baseline])}
    columns = np.array([column_of[name] for name in names])
    return indicators(columns, np.arange(len(levels))), levels, baseline
