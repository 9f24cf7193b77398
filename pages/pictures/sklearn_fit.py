"""The one way that the app calls scikit-learn, on its pages and in its notebooks."""

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.preprocessing import StandardScaler

Array = NDArray[np.float64]


def fit(X: Array, y: Array, penalty: float = 0.0) -> tuple[float, Array]:
    """The bias and weights with the smallest MSE, plus a ridge penalty if one is given."""
    if X.shape[1] == 0:
        return y.mean(), np.zeros(0)
    # On raw columns, with its default tol, LinearRegression silently drops the small ones.
    scaler = StandardScaler().fit(X)
    model = Ridge(alpha=len(y) * penalty, solver="svd") if penalty else LinearRegression(tol=1e-13)
    model.fit(scaler.transform(X), y)
    weights = model.coef_ / scaler.scale_
    return model.intercept_ - scaler.mean_ @ weights, weights
