"""The student's run, step for step."""

import numpy as np
from sklearn.metrics import root_mean_squared_error
from sklearn.preprocessing import StandardScaler

from pages.pictures.cells.best_fit import best_rmse
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show

# %% parameters
# ## Your run
# Gradient descent looks for that same line by walking downhill. These are your settings.
rate = 0.01
steps = 500
momentum = 0.0
batch_size: int | None = None  # The rows in each step. None uses them all.
standardise = False
start = [0.0, 0.0]  # The bias and the weight. If x is standardised, they are for that x.

# %%
# The **gradient** of ½·MSE points uphill, so each step goes the other way. With momentum, a step
# also keeps a share of the one before.
A = np.column_stack([np.ones(len(y)), StandardScaler().fit_transform(X) if standardise else X])
path, velocity, batches = [np.array(start)], np.zeros(2), np.random.RandomState(0)
for _ in range(steps):
    rows = batches.randint(len(y), size=batch_size) if batch_size else slice(None)
    gradient = A[rows].T @ (A[rows] @ path[-1] - y[rows]) / len(y[rows])
    velocity = momentum * velocity + gradient
    path.append(path[-1] - rate * velocity)

# %%
# How did it go? Try a rate ten times as large, then a hundred times.
for step in sorted({0, steps // 100, steps // 10, steps // 2, steps}):
    show(f"RMSE at step {step}", root_mean_squared_error(y, A @ path[step]))
show("Bias and weight at the end", path[-1])
show("Its RMSE is above the best by", root_mean_squared_error(y, A @ path[-1]) - best_rmse)
