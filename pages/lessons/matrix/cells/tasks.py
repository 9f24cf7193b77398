"""Tasks on products."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Write the dot product of two vectors, without `@` or `np.dot`.


def my_dot(x: Array, w: Array) -> float:
    raise NotImplementedError


slips: dict[str, object] = {
    "Those are the products of the pairs: now add them up.": [4, -6, 5],
    "Multiply matching entries first, and add up afterwards.": -1,
    "Only the last pair counts: add each product to the total so far.": 5,
}
check(my_dot, {"x": [1, 3, -5], "w": [4, -2, -1]}, 3, slips)

# %%
# **Task 2.** Predict every row of a matrix at once: one number for each row.


def my_predict(X: Array, w: Array, b: float) -> Array:
    raise NotImplementedError


slips = {
    "The bias is left out: add b to every row.": [0, 6, -6],
    "The bias is added once for each feature. Add it once for each row.": [20, 26, 14],
    "`*` multiplies entry by entry. The matrix product is `@`.": [[12, 8], [16, 10], [8, 6]],
}
check(my_predict, {"X": [[1, 2], [3, 0], [-1, 4]], "w": [2, -1], "b": 10}, [10, 16, 4], slips)

# %%
# Run this to see how far you have got.
progress()
