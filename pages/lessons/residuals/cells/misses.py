"""The model that is examined, and its residuals."""

import numpy as np
from sklearn.metrics import root_mean_squared_error

from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show
from pages.pictures.sklearn_fit import fit

# %% parameters
# ## The model and its misses
# Leave a row out of a real analysis only for a reason, such as a known recording error.
left_out: list[int] = []  # Positions in X, counted from 0
your_line: tuple[float, float] | None = None  # A bias and a weight. None takes the best fit.

# %%
# A **residual** is what the model missed in one row, $y - \hat y$.
X_kept, y_kept = np.delete(X, left_out, axis=0), np.delete(y, left_out)
bias, weights = (your_line[0], np.array(your_line[1:])) if your_line else fit(X_kept, y_kept)
predicted = X_kept @ weights + bias
residuals = y_kept - predicted
show("Rows left out", len(left_out))
show("Bias b", bias)
show("Weights", weights)
show("RMSE", root_mean_squared_error(y_kept, predicted))
if left_out:
    show("Best bias and weights with all rows", np.append(*fit(X, y)))
