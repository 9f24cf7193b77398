"""The simulator's truth and its noise."""

import numpy as np

from .showing import Array

# %% parameters
# These are the simulator's settings, as you left them.
n = 100
true_bias = 5.0
true_weight = 3.0
shape = "line"  # "line", "curve" or "wave"
noise = 1.0
noise_kind = "constant"  # "constant", "fanning" or "outliers"
seed = 42

# %%
# Each y is the truth at its x, plus noise.


def truth(x: Array) -> Array:
    extra = {"line": 0 * x, "curve": 4 * (x - 1) ** 2, "wave": 2 * np.sin(2 * np.pi * x)}
    return np.asarray(true_bias + true_weight * x + extra[shape])


def noisy(x: Array, draws: Array) -> Array:
    """The y at each x, given draws from a bell curve with a standard deviation of 1."""
    if noise_kind == "fanning":
        draws = draws * 5**0.5 * (x / 2) ** 2
    if noise_kind == "outliers":
        draws = draws + 7 * np.sign(draws) * (np.arange(n) % 20 == 0)
    return truth(x) + noise * draws
