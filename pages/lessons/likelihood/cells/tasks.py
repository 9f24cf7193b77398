"""Tasks on densities and likelihood."""

from pages.pictures.cells.checking import check, progress
from pages.pictures.cells.showing import Array

# %%
# **Task 1.** Give the bell's height at each residual $e$, with numpy alone:
# $\exp(-e^2 / (2\sigma^2)) \,/\, (\sigma \sqrt{2\pi})$.


def my_density(residuals: Array, sigma: float) -> Array:
    raise NotImplementedError


slips: dict[str, object] = {
    "The shape is right. Divide by σ√(2π), so that the area is 1.": [1, 0.882497, 0.135335],
    "A wider bell must be lower: divide by σ too.": [0.398942, 0.352065, 0.053991],
    "sigma is the standard deviation: the variance is its square.": [0.282095, 0.219696, 0.005167],
    "Larger misses should be rarer: the exponent needs its minus.": [0.199471, 0.22603, 1.473903],
}
check(my_density, {"residuals": [0, 1, -4], "sigma": 2}, [0.199471, 0.176033, 0.026995], slips)

# %%
# **Task 2.** Turn the points' densities into the log-likelihood. The example has only three, but
# write it so that it would work for thousands.


def my_log_likelihood(densities: Array) -> float:
    raise NotImplementedError


slips = {
    "That is the likelihood itself: you need its logarithm.": 0.0125,
    "Take the logarithms first, and add up afterwards.": -0.162519,
    "That is the negative log-likelihood: drop the minus.": 4.382027,
    "That is the mean of the logarithms: add them up instead.": -1.460676,
    "Use the natural logarithm, np.log.": -1.90309,
}
check(my_log_likelihood, {"densities": [0.5, 0.25, 0.1]}, -4.382027, slips)

# %%
# **Task 3.** Give the σ that makes a line with these residuals likeliest.


def my_best_sigma(residuals: Array) -> float:
    raise NotImplementedError


slips = {
    "That is σ², the MSE: take its square root.": 10.5,
    "np.std measures from the residuals' mean, but the bell is centred on 0.": 2.872281,
    "The likeliest σ divides by n, not by n − 1.": 3.741657,
}
check(my_best_sigma, {"residuals": [-1, 2, 6, -1]}, 3.24037, slips)

# %%
# Run this to see how far you have got.
progress()
