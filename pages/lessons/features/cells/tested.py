"""The curve on rows that it never saw."""

from sklearn.metrics import root_mean_squared_error

from pages.pictures.cells.held_out import X_test, y_test
from pages.pictures.cells.showing import show

from .curve import bias, degree, features, weights

# %%
# The test rows go through the same feature maps, and get the weights that training found.
show("Test RMSE", root_mean_squared_error(y_test, features(X_test, degree) @ weights + bias))
