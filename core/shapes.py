"""Names for the shapes of arrays. All hold float64, but for row numbers."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Vector: TypeAlias = NDArray[np.float64]  # (n,)
Matrix: TypeAlias = NDArray[np.float64]  # (n, d)
Indices: TypeAlias = NDArray[np.intp]  # Row numbers, from 0.
Line: TypeAlias = tuple[float, float]  # (bias, weight)
