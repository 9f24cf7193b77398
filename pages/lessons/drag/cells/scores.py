"""The student's line, scored."""

from sklearn.metrics import mean_absolute_error, mean_squared_error, root_mean_squared_error

from pages.pictures.cells.best_fit import best_rmse
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show

# %% parameters
# ## Your line
# This is the line as you left it. Change it, and see whether you can get closer to the best.
your_bias = 6.0
your_weight = 2.0

# %%
# Each score turns all the misses into one number. The RMSE and the MAE are in the units of y.
yours = your_bias + your_weight * X[:, 0]
show("Your MSE", mean_squared_error(y, yours))
show("Your RMSE", root_mean_squared_error(y, yours))
show("Your MAE", mean_absolute_error(y, yours))
show("Your RMSE is above the best by", root_mean_squared_error(y, yours) - best_rmse)
