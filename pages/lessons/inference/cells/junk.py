"""Features that are pure noise."""

import numpy as np
from sklearn.metrics import mean_squared_error

from pages.pictures.cells.held_out import X_test, y_test
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import Array, show
from pages.pictures.sklearn_fit import fit

# %% parameters
# ## Add noise
# We make columns of random numbers, which know nothing about y, and add some of them to X.
added = 10
most = 50  # This many are made.
draws = 10  # The errors are averaged over this many draws of them.

# %%
# This fits the training rows with `k` more columns, and gives the training and the test MSE.


def errors_with(k: int) -> Array:
    for_training, for_test, found = np.random.RandomState(0), np.random.RandomState(1), []
    for _ in range(draws):
        A = np.hstack([X, for_training.randn(len(X), most)[:, :k]])
        B = np.hstack([X_test, for_test.randn(len(X_test), most)[:, :k]])
        b, w = fit(A, y)
        found.append([mean_squared_error(y, A @ w + b), mean_squared_error(y_test, B @ w + b)])
    return np.asarray(np.mean(found, axis=0))


# %%
# Training R² can never fall, since the fit could give each new column a weight of 0. Only the test
# rows can tell whether it has learned anything.
training, test = np.column_stack([errors_with(0), errors_with(added)])
show("Training R²", 1 - training / y.var(), " → ")
show("Test RMSE", np.sqrt(test), " → ")
