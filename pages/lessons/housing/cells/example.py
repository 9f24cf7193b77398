"""One prediction, term by term."""

import numpy as np

from pages.pictures.cells.best_fit import bias, weights
from pages.pictures.cells.held_out import X_test, y_test
from pages.pictures.cells.rows import names
from pages.pictures.cells.showing import show

# %% parameters
# ## One prediction
# This is a test row, with any changes that you made to it.
example = 1
row = [0.0]

# %%
# Each feature adds its value times its weight to the bias. An edited row has no actual value.
for name, value, weight in zip(names, row, weights, strict=True):
    show(f"{name} adds", value * weight)
show("Predicted", bias + row @ weights)
show("Actual", y_test[example - 1] if np.array_equal(row, X_test[example - 1]) else np.nan)
