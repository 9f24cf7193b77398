"""Tasks on the normal equation."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Put a column of ones in front of a matrix.


def my_with_ones(X: Array) -> Array:
    raise NotImplementedError


slips: dict[str, object] = {
    "The ones go first, so that the bias is the first weight.": [[2, 3, 1], [4, 5, 1]],
    "That is a row of ones. Each row needs a 1 of its own.": [[1, 1], [2, 3], [4, 5]],
}
check(my_with_ones, {"X": [[2, 3], [4, 5]]}, [[1, 2, 3], [1, 4, 5]], slips)

# %%
# **Task 2.** Give the best bias and weights in one array, bias first. Use your `my_with_ones`, and
# solve $X^\top X w = X^\top y$ with `np.linalg.solve`, which needs no inverse.


def my_normal_equation(X: Array, y: Array) -> Array:
    raise NotImplementedError


slips = {
    "The bias is left out: give X its column of ones first.": [2.233333],
    "The bias comes first, so the ones go in front.": [1.928571, 1.142857],
    "You multiplied by XᵀX, which has to be undone instead.": [616, 2170],
    "1 / M and M ** -1 act on each entry. They do not invert a matrix.": [13.375, 4.733333],
}
points = {"X": [[0], [1], [2], [5]], "y": [1, 4, 4, 11]}
check(my_normal_equation, points, [1.142857, 1.928571], slips)

# %%
# Run this to see how far you have got.
progress()
