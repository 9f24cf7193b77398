"""Tasks on R², standard errors and intervals."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Write R² with numpy alone: the share of the squared error that the predictions save,
# against always guessing the mean of y.


def my_r_squared(y: Array, predicted: Array) -> float:
    raise NotImplementedError


slips: dict[str, object] = {
    "That is the share that is left: take it from 1.": 0.12963,
    "That compares with guessing 0: subtract the mean from y before you square it.": 0.954545,
    "Compare the squared errors, not their roots.": 0.639959,
}
check(my_r_squared, {"y": [1, 4, 4, 11], "predicted": [2, 3, 5, 9]}, 0.87037, slips)

# %%
# **Task 2.** Give the standard error of a line's weight, $\sqrt{s^2 / \sum (x - \bar x)^2}$. Here
# $s^2$ is the sum of the squared residuals over the degrees of freedom: the number of rows, less
# one for each parameter.


def my_standard_error(x: Array, residuals: Array) -> float:
    raise NotImplementedError


slips = {
    "The bias and the weight each use up a row: divide by n − 2, not by n.": 0.327327,
    "The bias is a parameter too: divide by n − 2, not by n − 1.": 0.377964,
    "That is the weight's variance: take its square root.": 0.214286,
    "Measure each x from the mean of x, not from 0.": 0.316228,
}
check(my_standard_error, {"x": [0, 1, 2, 5], "residuals": [-1, 2, -1, 0]}, 0.46291, slips)

# %%
# **Task 3.** Give the low and high ends of an interval that reaches `c` standard errors each way.


def my_interval(weight: float, error: float, c: float) -> list[float]:
    raise NotImplementedError


slips = {
    "That reaches only one standard error each way: multiply it by c.": [2.5, 3.5],
    "The low end comes first.": [4.1, 1.9],
    "That is half as wide as it should be: go the whole way on each side.": [2.45, 3.55],
}
check(my_interval, {"weight": 3, "error": 0.5, "c": 2.2}, [1.9, 4.1], slips)

# %%
# Run this to see how far you have got.
progress()
