"""One row's way to its prediction."""

from pages.pictures.cells.best_fit import bias, predicted, weights
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show

# %% parameters
# ## Follow one row
# We count rows from 1, and numpy counts them from 0.
row = 1

# %%
# Multiply each feature by its weight, add up, and add the bias. `X @ weights + bias` did just that
# for every row.
terms = X[row - 1] * weights
show("Features times weights", terms)
show(f"Row {row}: predicted ŷ", terms.sum() + bias)
show("Actual y", y[row - 1])
show("The first predictions", predicted[:5])
