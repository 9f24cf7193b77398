"""Tasks on predicting."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Price several houses at once with a line. Arithmetic on an array acts on each entry.


def my_prices(sizes: Array, bias: float, weight: float) -> Array:
    raise NotImplementedError


slips: dict[str, object] = {
    "The bias is left out: add it to every price.": [100, 200, 240],
    "The bias and the weight are swapped: the weight multiplies the size.": [2002, 4002, 4802],
    "The weight multiplies only the size. Add the bias afterwards.": [180, 280, 320],
}
check(my_prices, {"sizes": [50, 100, 120], "bias": 40, "weight": 2}, [140, 240, 280], slips)

# %%
# **Task 2.** Give the average price of the houses whose size is at most `window` from `size`.


def my_neighbours(sizes: Array, prices: Array, size: float, window: float) -> float:
    raise NotImplementedError


slips = {
    "A house exactly on the window's edge counts too: use <=.": 260,
    "That is the total: divide by the number of neighbours.": 810,
    "Much smaller houses got in: take the absolute difference in size.": 240,
    "That is the average of all the houses: keep only those in the window.": 272,
}
houses = {"sizes": [60, 90, 100, 110, 150], "prices": [150, 230, 260, 320, 400]}
check(my_neighbours, {**houses, "size": 100, "window": 10}, 270, slips)

# %%
# Run this to see how far you have got.
progress()
