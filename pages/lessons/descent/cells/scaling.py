"""The race between raw and standardised features."""

import numpy as np
from sklearn.metrics import root_mean_squared_error
from sklearn.preprocessing import StandardScaler

from pages.pictures.cells.best_fit import best_rmse
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show

# %% parameters
# ## The race
# Two runs start from zero, and each takes this many steps.
steps = 500

# %%
# The bowl's steepest curvature limits the rate, and each run takes half of its own limit. With raw
# features, one huge column sets that limit, and the other weights hardly move.
runners = {"Raw features": X, "Standardised": StandardScaler().fit_transform(X)}
for runner, features in runners.items():
    A = np.column_stack([np.ones(len(y)), features])
    limit, theta = 2 / np.linalg.eigvalsh(A.T @ A / len(y)).max(), np.zeros(A.shape[1])
    for _ in range(steps):
        theta = theta - limit / 2 * A.T @ (A @ theta - y) / len(y)
    show(f"{runner}, highest stable rate", limit)
    show(f"{runner}, RMSE", root_mean_squared_error(y, A @ theta))
show("Best possible", best_rmse)
