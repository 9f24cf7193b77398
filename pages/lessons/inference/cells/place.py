"""The prediction that the bands stand around."""

from pages.pictures.cells.best_fit import bias, weights
from pages.pictures.cells.rows import X
from pages.pictures.cells.showing import show

# %% parameters
# ## One prediction
# This is the place that you chose, along one column of X.
column = 0
at = 1.3

# %%
# Any other features are held at their means.
row = X.mean(axis=0)
row[column] = at
centre = row @ weights + bias
show(f"ŷ at {at:g}", centre)
