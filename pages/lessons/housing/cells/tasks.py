"""Tasks on scales, and on testing fairly."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Give each weight per standard deviation of its feature, without a loop.


def my_per_sd(X: Array, weights: Array) -> Array:
    raise NotImplementedError


slips: dict[str, object] = {
    "Multiply by the standard deviation: a larger step moves the prediction more.": [3, -0.2],
    "That uses the variance: take its square root.": [24, -200],
    "Each column needs its own standard deviation: use axis=0.": [66.880490, -22.293497],
}
check(my_per_sd, {"X": [[1, 10], [5, 30]], "weights": [6, -2]}, [12, -20], slips)

# %%
# **Task 2.** Standardise the test rows: from each column take its mean, then divide by its standard
# deviation (numpy's `std`). The model may learn nothing from the test rows themselves.


def my_standardise(X_train: Array, X_test: Array) -> Array:
    raise NotImplementedError


slips = {
    "Take the means and standard deviations from the training rows.": [[-1, 1], [1, -1]],
    "That divides by the variance: take its square root.": [[0, 0.3], [4, -0.1]],
    "Subtract each column's mean before you divide.": [[2, 5], [6, 1]],
}
tables = {"X_train": [[1, 10], [3, 30]], "X_test": [[2, 50], [6, 10]]}
check(my_standardise, tables, [[0, 3], [4, -1]], slips)

# %%
# **Task 3.** Give the test RMSE of a model with no features, which always guesses the mean.


def my_baseline(y_train: Array, y_test: Array) -> float:
    raise NotImplementedError


slips = {
    "That peeks at the test rows: guess the mean of the training rows.": 4,
    "That is the MSE: take its square root.": 25,
    "That is the training RMSE: measure the misses on the test rows.": 2.160247,
}
check(my_baseline, {"y_train": [1, 2, 6], "y_test": [2, 10]}, 5, slips)

# %%
# Run this to see how far you have got.
progress()
