"""Tasks on the rows that sway a fit."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Give each row's leverage when there is one feature:
# $h = 1/n + (x - \bar x)^2 \,/\, \sum (x - \bar x)^2$.


def my_leverage(x: Array) -> Array:
    raise NotImplementedError


slips = {
    "The bias is left out: it gives every row another 1/n.": [0.285714, 0.071429, 0, 0.642857],
    "Measure each x from the mean of x, not from 0.": [0.25, 0.283333, 0.383333, 1.083333],
    "Divide by the sum of the squares, not their mean.": [1.392857, 0.535714, 0.25, 2.821429],
}
check(my_leverage, {"x": [0, 1, 2, 5]}, [0.535714, 0.321429, 0.25, 0.892857], slips)

# %%
# **Task 2.** Give Cook's distance for rows with residuals $e$ and leverages $h$:
# $D = \frac{e^2}{(d + 1)\,s^2} \cdot \frac{h}{(1 - h)^2}$. The model has $d$ features, and `s2` is
# $s^2$, the variance of the noise.


def my_cook(e: Array, h: Array, s2: float, d: int) -> Array:
    raise NotImplementedError


slips = {
    "1 − h has to be squared.": [0.25, 0.25],
    "The bias is left out: there are d + 1 parameters.": [1, 0.625],
    "A distance cannot be negative: square the residuals.": [0.5, -0.15625],
    "s2 is squared already.": [0.25, 0.15625],
}
check(my_cook, {"e": [1, -2], "h": [0.5, 0.2], "s2": 2, "d": 1}, [0.5, 0.3125], slips)

# %%
# Run this to see how far you have got.
progress()
