"""The rows of `rows`, made on the spot."""

import numpy as np

from .simulator import n, noisy, seed

# %%
# The same seed gives the same points as on the page. `X` has one column, and `y` holds the targets.
random = np.random.RandomState(seed)
X = 2 * random.rand(n, 1)
y = noisy(X[:, 0], random.randn(n))
names = ["x"]
