"""The least-squares fit to all the rows."""

import numpy as np
from sklearn.metrics import r2_score, root_mean_squared_error

from ..sklearn_fit import fit
from .rows import X, names, y
from .showing import show

# %%
# ## The best fit
# No other bias and weights have a smaller RMSE on these rows. The RMSE is the size of a typical
# miss, and R² is the share of the squared error that the fit saves, against guessing the mean.
bias, weights = fit(X, y)
predicted = X @ weights + bias
best_rmse = root_mean_squared_error(y, predicted)
r_squared = r2_score(y, predicted) if np.ptp(y) else np.nan

show("Bias b", bias)
for name, weight in zip(names, weights, strict=True):
    show(f"Weight of {name}", weight)
show("Best RMSE", best_rmse)
show("R²", r_squared)
