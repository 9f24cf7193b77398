"""The weights on one scale, and the errors on new rows."""

import numpy as np
from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error

from pages.pictures.cells.best_fit import bias, weights
from pages.pictures.cells.held_out import X_test, y_test
from pages.pictures.cells.rows import X, names, y
from pages.pictures.cells.showing import show

# %%
# ## Read the weights
# Each weight has its own unit, so the largest need not matter most. Per standard deviation of their
# features they can be compared, though none of them shows what causes what.
for name, weight, column in zip(names, weights, X.T, strict=True):
    show(f"{name}, per standard deviation", weight * column.std())

# %%
# ## How far off is it?
# The test rows show how the model does on rows that it never saw. It has to beat the simplest
# guess, the training rows' mean.
for part, rows, actual in [("Training", X, y), ("Test", X_test, y_test)]:
    guesses = rows @ weights + bias
    show(f"{part} RMSE", root_mean_squared_error(actual, guesses))
    show(f"{part} MAE", mean_absolute_error(actual, guesses))
    show(f"{part} R²", r2_score(actual, guesses) if np.ptp(actual) else np.nan)
show("Guessing the mean", root_mean_squared_error(y_test, np.full(len(y_test), y.mean())))
