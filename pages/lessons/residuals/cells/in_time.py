"""The residuals of a series, in time order."""

import numpy as np

from pages.pictures.cells.showing import show
from pages.pictures.cells.unpacking import unpack

from .misses import left_out, residuals

# %% parameters
# These rows run in time. This cell holds the moment of each.
packed_times = ""

# %%
# Does each miss follow the one before? The Durbin–Watson statistic is near 2 if the misses are
# independent, and near 0 if they drift together.
times = np.delete(unpack(packed_times)[0], left_out)
changes = np.diff(residuals[np.argsort(times, kind="stable")])
show("Durbin–Watson", changes @ changes / (residuals @ residuals) if residuals.any() else np.nan)
