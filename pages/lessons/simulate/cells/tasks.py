"""Tasks on the one-feature formulas."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Find the best weight without scikit-learn:
# $w = \sum (x - \bar x)(y - \bar y) \,/\, \sum (x - \bar x)^2$, where $\bar x$ is the mean of $x$.


def my_weight(x: Array, y: Array) -> float:
    raise NotImplementedError


slips = {
    "Subtract the means first. Without that, the line is forced through the origin.": 2.233333,
    "Divide by the squares of x, not by those of y.": 0.5,
    "np.cov divides by n − 1 and np.var by n. Use the same for both.": 2.571429,
    "That is the correlation. Divide by the squares of x alone.": 0.981981,
}
check(my_weight, {"x": [0, 1, 2, 5], "y": [1, 4, 4, 11]}, 1.928571, slips)

# %%
# **Task 2.** Given a weight, find the bias that puts the line through the point $(\bar x, \bar y)$.


def my_bias(x: Array, y: Array, weight: float) -> float:
    raise NotImplementedError


slips = {
    "That is the line's height at the mean of x. The bias is its height at 0.": 5,
    "Check the sign: subtract the weight times the mean of x.": 8,
    "x and y are swapped: start from the mean of y.": -5.5,
}
check(my_bias, {"x": [0, 1, 2, 5], "y": [1, 4, 4, 11], "weight": 1.5}, 2, slips)

# %%
# Run this to see how far you have got.
progress()
