"""A line fitted to each of many fresh samples."""

import numpy as np

from .showing import show
from .simulator import n, noisy, seed

# %% parameters
# Real data give you one sample. The simulator can give as many as you like.
samples = 200

# %%
# Each row of `xs` and `ys` is a whole sample, so one formula fits them all at once.
xs = 2 * np.random.RandomState([seed, 1]).rand(samples, n)
ys = noisy(xs, np.random.RandomState([seed, 3]).randn(samples, n))
dx, dy = xs - xs.mean(axis=1, keepdims=True), ys - ys.mean(axis=1, keepdims=True)
spreads = np.sum(dx**2, axis=1)
slopes = np.sum(dx * dy, axis=1) / spreads

show("Average weight", slopes.mean())
show("Weights' spread (SD)", slopes.std(ddof=1) if samples > 1 else np.nan)
show("Lowest to highest", [slopes.min(), slopes.max()], " to ")
