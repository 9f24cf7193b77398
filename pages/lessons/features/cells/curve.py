"""A curve from feature maps."""

import numpy as np
from sklearn.metrics import root_mean_squared_error

from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import Array, show
from pages.pictures.sklearn_fit import fit

# %% parameters
# ## Your features
# Powers of u = (x − centre) / radius give the same curves as powers of x, with smaller numbers.
degree = 1
centre = 1.0
radius = 1.0
period: float | None = None  # Of a sine and a cosine. None leaves them out.
log = False  # Whether log x is a feature.
penalty = 0.0  # The ridge penalty λ

# %%
# Each feature is one more column, worked out from x before the fit.


def features(X: Array, degree: int) -> Array:
    columns = [((X - centre) / radius) ** np.arange(1, degree + 1)]
    if period:
        columns += [np.sin(2 * np.pi * X / period), np.cos(2 * np.pi * X / period)]
    if log:
        columns += [np.log(X)]
    return np.hstack(columns)


# %%
# The curve is still linear in its weights, so the same `fit` finds them.
bias, weights = fit(features(X, degree), y, penalty)
show("Parameters", 1 + len(weights))
show("Training RMSE", root_mean_squared_error(y, features(X, degree) @ weights + bias))
