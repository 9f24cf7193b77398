"""Four routes to one model."""

import numpy as np
from sklearn.preprocessing import StandardScaler

from pages.pictures.cells.pulls import pulls_on_weights
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import Array, show
from pages.pictures.sklearn_fit import fit

from .textbook import textbook

# %% parameters
# Adding one number to the first feature, as a clock does to times, cannot change its best weight.
shift = 1e8
steps = 2000  # Of gradient descent

# %%
# Gradient descent needs no inverse at all. It walks downhill, here on standardised features.


def descend(X: Array, y: Array) -> Array:
    scaler = StandardScaler().fit(X)
    A = np.column_stack([np.ones(len(X)), scaler.transform(X)])
    curvature, moment, theta = A.T @ A / len(y), A.T @ y / len(y), np.zeros(A.shape[1])
    bends = np.linalg.eigvalsh(curvature)
    rate = 0.9 * 2 / (bends.max() + bends[bends > 1e-12].min())  # Just under the fastest.
    for _ in range(steps):
        theta = theta - rate * (curvature @ theta - moment)
    return np.asarray(theta[1:] / scaler.scale_)


# %%
# Each solver gives the first weight twice: before the shift, and after it. Which one forgets that
# they must be equal?
shifted = X.copy()
shifted[:, 0] += shift
show("Textbook inverse", [textbook(each, y)[1] for each in (X, shifted)])
show("SVD", [pulls_on_weights(each)[0] @ (y - y.mean()) for each in (X, shifted)])
show("scikit-learn", [fit(each, y)[1][0] for each in (X, shifted)])
show("Gradient descent", [descend(each, y)[0] for each in (X, shifted)])
