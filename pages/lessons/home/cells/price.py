"""Two ways to price a house."""

import numpy as np

from pages.pictures.cells.best_fit import bias, weights
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show

# %% parameters
# ## Price a house
# Sizes are in m², and prices in thousands of dollars.
size = 120.0
window = 10  # A neighbour's size is at most this far from it.

# %%
# The line uses every house. The neighbours' average uses only those of about the same size.
show("The line says", bias + weights[0] * size)
near = np.abs(X[:, 0] - size) <= window
show("Neighbours", near.sum())
show("Neighbours' average", y[near].mean() if near.any() else np.nan)
