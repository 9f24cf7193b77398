"""The normal equation, piece by piece."""

import numpy as np

from pages.pictures.cells.best_fit import bias, weights
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show

from .textbook import textbook

# %%
# However many rows there are, they boil down to a small square and a short vector. Compare the
# formula's answer with scikit-learn's above.
A = np.column_stack([np.ones(len(X)), X])
for i, entries in enumerate(A.T @ A, 1):
    show(f"XᵀX, row {i}", entries)
show("Xᵀy", A.T @ y)
show("By the formula, bias first", textbook(X, y))

# %% parameters
# These are the rows to predict. Add one of your own.
new_rows = [[0.6], [0.9], [1.3]]

# %%
# A prediction is the row's dot product with the weights, plus the bias.
for row in new_rows:
    show(f"ŷ at x = {', '.join(f'{x:,.10g}' for x in row)}", row @ weights + bias)
