"""The map's squares, as numbers."""

import numpy as np

from pages.pictures.cells.best_fit import bias, weights
from pages.pictures.cells.held_out import X_test, y_test
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show
from pages.pictures.cells.unpacking import unpack

# %% parameters
# ## Where does it go wrong?
# This cell holds each district's latitude and longitude, and the side of a square in degrees.
side = 0.2
packed_places = ""

# %%
# Average the residuals in each square of the map. Where the average is far above 0, the model is
# too low. These are the extremes among the squares with at least 20 districts.
north, east = unpack(packed_places)
misses = np.append(y, y_test) - (np.vstack([X, X_test]) @ weights + bias)
edges = [np.arange(each.min(), each.max() + side, side) for each in (north, east)]
counts = np.histogram2d(north, east, edges)[0]
means = np.histogram2d(north, east, edges, weights=misses)[0] / np.where(counts, counts, np.nan)
busy = np.where(counts >= 20, means, np.nan)
for label, at in [("Most too low", np.nanargmax(busy)), ("Most too high", np.nanargmin(busy))]:
    i, j = np.unravel_index(at, means.shape)
    show(f"{label}, near {edges[0][i]:.1f}° N, {-edges[1][j]:.1f}° W", means[i, j])
