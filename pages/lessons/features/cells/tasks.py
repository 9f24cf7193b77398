"""Tasks on feature maps, and on choosing among them."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Make a matrix with a row for each x, and the columns $x, x^2, \dots$ up to the degree.


def my_powers(x: Array, degree: int) -> Array:
    raise NotImplementedError


slips: dict[str, object] = {
    "Rows and columns are swapped: try np.column_stack.": [[2, 3], [4, 9], [8, 27]],
    "The powers start at 0, and should start at 1.": [[1, 2, 4], [1, 3, 9]],
    "Leave out the column of ones: the bias does its job.": [[1, 2, 4, 8], [1, 3, 9, 27]],
    "The highest power is missing: a range stops before its end.": [[2, 4], [3, 9]],
}
check(my_powers, {"x": [2, 3], "degree": 3}, [[2, 4, 8], [3, 9, 27]], slips)

# %%
# **Task 2.** Make two columns, a sine and then a cosine, that repeat whenever x grows by `period`.


def my_waves(x: Array, period: float) -> Array:
    raise NotImplementedError


slips = {
    "The sine comes first.": [[1, 0], [0, 1], [-1, 0]],
    "Divide by the period, rather than multiply.": [[0, 1], [0, 1], [0, 1]],
    "A whole turn is 2π, so the angle needs that factor.": [
        [0, 1],
        [0.247404, 0.968912],
        [0.479426, 0.877583],
    ],
}
check(my_waves, {"x": [0, 1, 2], "period": 4}, [[0, 1], [1, 0], [0, -1]], slips)

# %%
# **Task 3.** Two arrays hold the RMSE at degree 0, 1, 2 and so on. Give the degree to choose.


def my_degree(training: Array, test: Array) -> int:
    raise NotImplementedError


slips = {
    "The training error flatters the highest degree: judge by the test error.": 4,
    "That is the error itself. np.argmin gives its position.": 2.5,
    "The first entry is for degree 0, so there is no need to add 1.": 3,
}
check(my_degree, {"training": [5, 3, 2, 1.5, 1], "test": [9, 4, 2.5, 3, 6]}, 2, slips)

# %%
# Run this to see how far you have got.
progress()
