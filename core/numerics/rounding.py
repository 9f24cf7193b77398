"""The limits of float64: what is only rounding, and lengths that do not overflow."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..shapes import Matrix, Vector

ROUNDING = 1e-14  # A float keeps 16 digits, and a long sum may spoil the last two.


def only_rounding(amount: ArrayLike, size: ArrayLike) -> Any:
    """Whether an amount, worked out from numbers of this size, could just as well be 0.

    >>> bool(only_rounding(0.1 + 0.2 - 0.3, size=0.3)), bool(only_rounding(1e-20, size=1e-19))
    (True, False)
    """
    return np.abs(np.asarray(amount)) <= ROUNDING * np.asarray(size)


def lengths(vectors: Matrix, axis: int = 0) -> Vector:
    """√(Σv²) of each column (or each row), without squares that overflow or vanish.

    >>> lengths(np.array([[3.0, 5.0], [4.0, 12.0]])).tolist()
    [5.0, 13.0]
    """
    return np.asarray(np.hypot.reduce(vectors, axis=axis, initial=0.0))
