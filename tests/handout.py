"""The course handout's data, made by the handout's own recipe and not by `core`."""

import numpy as np

random = np.random.RandomState(42)
X = 2 * random.rand(100)
Y = 5 + 3 * X + random.randn(100)
