"""The Q-Q plot, as numbers."""

import numpy as np
from scipy import stats

from pages.pictures.cells.showing import show

from .misses import residuals

# %%
# Are the residuals bell-shaped? Compare the value that a share of them lie below with the same
# value for a bell of their mean and spread. A Q-Q plot draws such pairs against each other.
for share in (0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99):
    bell = residuals.mean() + residuals.std() * stats.norm.ppf(share)
    show(f"{share:.0%} lie below, here and in a bell", [np.quantile(residuals, share), bell])
