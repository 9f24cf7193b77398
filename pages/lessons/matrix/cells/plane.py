"""The student's plane, scored."""

from sklearn.metrics import root_mean_squared_error

from pages.pictures.cells.best_fit import best_rmse
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show

# %% parameters
# ## Your plane
# A plane has one bias, and a weight for each of its two features.
your_bias = 0.0
your_weights = [0.0, 0.0]

# %%
# One product, `X @ w`, makes the predictions for all the rows.
your_rmse = root_mean_squared_error(y, X @ your_weights + your_bias)
show("Your RMSE", your_rmse)
show("That is above the best by", your_rmse - best_rmse)
