"""Tasks that build gradient descent."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Give the gradient of ½·MSE for one feature, as an array of two slopes. Along the bias
# it is the mean of $\hat y - y$. Along the weight it is the mean of $(\hat y - y)\,x$.


def my_gradient(x: Array, y: Array, bias: float, weight: float) -> Array:
    raise NotImplementedError


slips = {
    "That points downhill. The gradient points uphill: use ŷ − y.": [2.0, 4],
    "Those are sums: divide by the number of rows.": [-6, -12],
    "That is the gradient of the MSE. Ours is of ½·MSE, so the 2 cancels.": [-4, -8],
    "The slope along the bias comes first.": [-4, -2],
    "The bias is left out of the prediction.": [-3, -6],
}
check(my_gradient, {"x": [1, 2, 3], "y": [5, 3, 7], "bias": 1, "weight": 1}, [-2, -4], slips)

# %%
# **Task 2.** `theta` holds the bias and the weight. Give their values after one step downhill.


def my_step(theta: Array, gradient: Array, rate: float) -> Array:
    raise NotImplementedError


slips = {
    "That step goes uphill: subtract.": [0.8, 0.6],
    "The rate is left out: multiply the gradient by it.": [3, 5],
    "That is only the change: add it to theta.": [0.2, 0.4],
}
check(my_step, {"theta": [1, 1], "gradient": [-2, -4], "rate": 0.1}, [1.2, 1.4], slips)

# %%
# **Task 3.** Put the two together. Start from a bias and a weight of 0, and give the last `theta`.


def my_descent(x: Array, y: Array, rate: float, steps: int) -> Array:
    raise NotImplementedError


slips = {
    "The slope changes as you move: work out the gradient inside the loop.": [1.5, 3.2],
    "That is just one step. Is `return` inside the loop?": [0.5, 1.066667],
    "That is one step too few.": [0.736667, 1.535556],
}
points = {"x": [1, 2, 3], "y": [5, 3, 7]}
check(my_descent, {**points, "rate": 0.1, "steps": 3}, [0.855889, 1.738296], slips)

# %%
# Run this to see how far you have got.
progress()
