"""The one way that the app calls scikit-learn, on its pages and in its notebooks."""

import numpy as np
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.preprocessing import StandardScaler

from .cells.showing import Array

# %%
# `fit` asks scikit-learn for the best bias and weights. It first puts the columns on one scale,
# because `LinearRegression` can silently drop a column of small numbers beside one of large.


def fit(X: Array, y: Array, penalty: float = 0.0) -> tuple[float, Array]:
    """The bias and weights with the smallest MSE, plus a ridge penalty if one is given."""
    if X.shape[1] == 0:
        return y.mean(), np.zeros(0)
    model = Ridge(alpha=len(y) * penalty, solver="svd") if penalty else LinearRegression()
    model.tol = 1e-13  # Set here, since older versions do not take it as an argument.
    scale = StandardScaler().fit(X).scale_
    model.fit((X - X[0]) / scale, y)
    if not penalty and model.rank_ < X.shape[1]:
        # Many sets of weights tie, and the scale decides which one is picked. This is the app's.
        scale = np.where(X.any(axis=0), np.linalg.norm(X, axis=0), 1)
        model.fit((X - X[0]) / scale, y)
    weights = model.coef_ / scale
    return model.intercept_ - X[0] @ weights, weights
