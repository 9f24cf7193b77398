"""Tasks on measuring a line's misses."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Give each point's residual, $y - \hat y$, for the line $\hat y = wx + b$.


def my_residuals(x: Array, y: Array, bias: float, weight: float) -> Array:
    raise NotImplementedError


slips: dict[str, object] = {
    "That is ŷ − y. A point above the line has a positive residual.": [-1, 1, -2],
    "The bias is left out of the prediction.": [2, 0, 3],
    "Subtract the whole prediction: put it in brackets.": [1, 3, 14],
    "Those are the predictions: subtract them from y.": [1, 3, 7],
}
check(my_residuals, {"x": [0, 1, 3], "y": [2, 2, 9], "bias": 1, "weight": 2}, [1, -1, 2], slips)

# %%
# **Task 2.** Write the root mean squared error with numpy alone. Read its name backwards.


def my_rmse(y: Array, predicted: Array) -> float:
    raise NotImplementedError


slips = {
    "That is the MSE: take its square root.": 10.5,
    "You added the squares up: take their mean before the root.": 6.480741,
    "That is the MAE: take the root after the mean, not before.": 2.5,
    "Square each miss before the mean, or misses above and below cancel.": 1.5,
}
check(my_rmse, {"y": [3, 5, 10, 4], "predicted": [4, 3, 4, 5]}, 3.24037, slips)

# %%
# **Task 3.** Write the mean absolute error: the average size of a miss.


def my_mae(y: Array, predicted: Array) -> float:
    raise NotImplementedError


slips = {
    "Misses above and below cancel: take np.abs of each before the mean.": 1.5,
    "That is the total: divide by the number of points.": 10,
    "That is the RMSE. The MAE needs no squares.": 3.24037,
}
check(my_mae, {"y": [3, 5, 10, 4], "predicted": [4, 3, 4, 5]}, 2.5, slips)

# %%
# Run this to see how far you have got.
progress()
