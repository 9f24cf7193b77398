"""The two bands, at one place."""

import numpy as np

from pages.pictures.cells.noise_level import c, s
from pages.pictures.cells.pulls import pulls_on_weights
from pages.pictures.cells.rows import X
from pages.pictures.cells.showing import show

from .place import centre, row

# %%
# The doubt about the line grows with the leverage `h` of the place. One new point adds its own
# noise, which is the 1 under the second root: no amount of data takes that away.
h = 1 / len(X) + np.sum(((row - X.mean(axis=0)) @ pulls_on_weights(X)) ** 2)
sides = np.array([-c, c])
show("Confidence: average y", centre + sides * s * np.sqrt(h), " to ")
show("Prediction: one new y", centre + sides * s * np.sqrt(1 + h), " to ")
