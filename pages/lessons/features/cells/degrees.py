"""Both errors at every degree."""

from sklearn.metrics import root_mean_squared_error

from pages.pictures.cells.held_out import X_test, y_test
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show
from pages.pictures.sklearn_fit import fit

from .curve import features, penalty

# %%
# Now try every degree. Too few features miss the shape (**underfitting**), and too many follow the
# noise (**overfitting**). Which of the two errors can warn you of that?
for highest in range(16):
    b, w = fit(features(X, highest), y, penalty)
    training = root_mean_squared_error(y, features(X, highest) @ w + b)
    test = root_mean_squared_error(y_test, features(X_test, highest) @ w + b)
    show(f"Degree {highest}, training and test RMSE", [training, test])
