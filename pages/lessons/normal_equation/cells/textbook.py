"""The formula as books print it."""

import numpy as np

from pages.pictures.cells.showing import Array

# %%
# ## The normal equation
# With a column of ones in front of $X$, the best bias and weights are $(X^\top X)^{-1} X^\top y$.
# If one column can be made from the others there is no inverse. Rounding can hide that from numpy,
# which then gives nonsense: its digits differ from one computer to the next.


def textbook(X: Array, y: Array) -> Array:
    A = np.column_stack([np.ones(len(X)), X])
    try:
        return np.asarray(np.linalg.inv(A.T @ A) @ (A.T @ y))
    except np.linalg.LinAlgError:
        return np.full(A.shape[1], np.nan)
