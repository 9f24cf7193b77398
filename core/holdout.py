"""Hold rows back for testing, and keep what they know out of training."""

import math

import numpy as np

from .shapes import Indices, Matrix, Vector


def split(n: int, test_share: float = 0.2, seed: int = 42) -> tuple[Indices, Indices]:
    """Row numbers (train, test), the same as scikit-learn's `train_test_split` picks.

    >>> [len(rows) for rows in split(10)]
    [8, 2]
    """
    shuffled = np.random.RandomState(seed).permutation(n)
    held_back = math.ceil(n * test_share)
    return shuffled[held_back:], shuffled[:held_back]


def split_by_time(times: Vector, test_share: float = 0.2) -> tuple[Indices, Indices]:
    """Row numbers (train, test) for a series: learn from the past, be tested on what came later.

    >>> [rows.tolist() for rows in split_by_time(np.array([2005, 2001, 2002, 2003, 2004]))]
    [[1, 2, 3, 4], [0]]
    """
    held_back = math.ceil(len(times) * test_share)
    later = times >= np.sort(times)[-held_back]
    return np.flatnonzero(~later), np.flatnonzero(later)


def fill_missing(X: Matrix, train: Indices) -> tuple[Matrix, Indices]:
    """X with each NaN replaced by its column's training median, and the count for each column.

    >>> filled, counts = fill_missing(np.array([[1], [3], [100], [np.nan]]), np.array([0, 1]))
    >>> filled.ravel().tolist(), counts.tolist()
    ([1.0, 3.0, 100.0, 2.0], [1])
    """
    gaps = np.isnan(X)
    return np.where(gaps, np.nanmedian(X[train], axis=0), X), gaps.sum(axis=0)
