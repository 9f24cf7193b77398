"""Names for the shapes of arrays. All hold float64, but for row numbers."""

import numpy as np
from numpy.typing import NDArray

type Vector = NDArray[np.float64]  # (n,)
type Matrix = NDArray[np.float64]  # (n, d)
type Indices = NDArray[np.intp]  # Row numbers, from 0.
type Line = tuple[float, float]  # (bias, weight)
