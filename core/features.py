"""Feature maps φ(x). Each returns new columns; the model stays linear in its weights."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from .arrays import (
    ROUNDING,
    InputError,
    Matrix,
    as_floats,
    as_matrix,
    as_vector,
    check_number,
    check_whole,
)

MISSING = {"nan", "None", "<NA>", "NaT"}  # How Python, numpy and pandas print a gap.


def powers(x: ArrayLike, degree: int) -> Matrix:
    """The columns x, x², …, up to the given degree. The bias plays the part of x⁰.

    >>> powers([2, 3], degree=3).tolist()
    [[2.0, 4.0, 8.0], [3.0, 9.0, 27.0]]
    """
    check_whole(degree, "degree")
    with np.errstate(over="ignore"):
        columns = np.vander(as_vector(x, "x"), degree + 1, increasing=True)[:, 1:]
    return as_floats(columns, f"x to the power {degree}")


def waves(x: ArrayLike, period: float) -> Matrix:
    """The columns sin(2πx/period) and cos(2πx/period). Together they make any phase.

    >>> waves([0, 1], period=4).tolist()
    [[0.0, 1.0], [1.0, 0.0]]
    """
    check_number(period, "period", low=1e-150)
    angles = 2 * np.pi * as_vector(x, "x") / period
    columns = np.column_stack([np.sin(angles), np.cos(angles)])
    # sin(π) comes out as 1e-16, and a column of such crumbs would be fitted as a real feature.
    return np.where(np.abs(columns) <= ROUNDING / 8 * np.abs(angles)[:, None], 0.0, columns)


def logarithm(x: ArrayLike) -> Matrix:
    """The one column log(x), the natural logarithm.

    >>> logarithm([1, np.e]).tolist()
    [[0.0], [1.0]]
    """
    x = as_vector(x, "x")
    if x.min() <= 0:
        raise InputError(f"x must be above 0 to have a logarithm, but it reaches {x.min():g}.")
    return np.log(x)[:, None]


def products(X: ArrayLike) -> Matrix:
    """A column for each pair of features: x₁x₂, x₁x₃, …, x₂x₃, ….

    >>> products([[2, 3, 5]]).tolist()
    [[6.0, 10.0, 15.0]]
    """
    X = as_matrix(X)
    first, second = np.triu_indices(X.shape[1], k=1)
    return X[:, first] * X[:, second]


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
    return (columns[:, None] == np.arange(len(levels))).astype(np.float64), levels, baseline
