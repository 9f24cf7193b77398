"""How each row pulls on the fit, which standard errors and leverage both come from."""

import numpy as np

from .showing import Array

# %%
# Every fitted weight is a weighted sum of the y values, so each row has a **pull** on it. A row's
# **leverage** is the pull that it has on its own prediction.


def pulls_on_weights(X: Array) -> Array:
    """Entry (j, i) is how far weight j moves when the y of row i moves by 1."""
    sizes = np.where(X.any(axis=0), np.linalg.norm(X, axis=0), 1)
    scaled = (X - X[0]) / sizes
    return np.asarray(np.linalg.pinv(scaled - scaled.mean(axis=0), 1e-13) / sizes[:, None])


def leverages(X: Array) -> Array:
    return np.asarray(1 / len(X) + np.sum((X - X.mean(axis=0)) * pulls_on_weights(X).T, axis=1))
