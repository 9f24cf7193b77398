"""Hold rows back for testing, and keep what they know out of training."""

import math

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Indices, InputError, Matrix, as_matrix, check_number, check_whole


def split(n: int, test_share: float = 0.2, seed: int = 42) -> tuple[Indices, Indices]:
    """Row numbers (train, test), the same as scikit-learn's `train_test_split` picks.

    >>> [len(rows) for rows in split(10)]
    [8, 2]
    """
    check_whole(n, "n", low=2)
    check_number(test_share, "test_share", 0, 1)
    check_whole(seed, "seed")
    held_back = math.ceil(n * test_share)
    if not 0 < held_back < n:
        raise InputError(f"test_share {test_share} of {n} rows leaves one side with no rows.")
    shuffled = np.random.RandomState(seed).permutation(n).astype(np.intp)
    return shuffled[held_back:], shuffled[:held_back]


def take_rows(X: Matrix, train: ArrayLike) -> Matrix:
    """The training rows of X."""
    try:
        rows: Matrix = X[np.asarray(train).reshape(-1)]
    except IndexError:
        raise InputError(f"train must hold row numbers below {len(X)}.") from None
    return rows


def fill_missing(X: ArrayLike, train: ArrayLike) -> tuple[Matrix, Indices]:
    """X with each NaN replaced by its column's training median, and the count for each column.

    >>> filled, counts = fill_missing([1, 3, 100, np.nan], train=[0, 1])
    >>> filled.ravel().tolist(), counts.tolist()
    ([1.0, 3.0, 100.0, 2.0], [1])
    """
    filled = as_matrix(X, missing=True).copy()
    training, gaps = take_rows(filled, train), np.isnan(filled)
    for column in np.flatnonzero(gaps.any(axis=0)):
        if np.isnan(training[:, column]).all():
            raise InputError(f"Column {column} of X has no value in any training row.")
        filled[gaps[:, column], column] = np.nanmedian(training[:, column])
    return filled, gaps.sum(axis=0)
