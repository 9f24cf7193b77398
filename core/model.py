"""The linear model, and the formula for its best weights. θ = (b, w₁, …, w_d), the bias first."""

import numpy as np

from .shapes import Matrix, Vector


def predict(X: Matrix, weights: Vector, bias: float) -> Vector:
    """ŷ = Xw + b: for each row, its dot product with the weights, plus the bias.

    >>> predict(np.array([[1, 3, -5]]), np.array([4, -2, -1]), bias=10).tolist()
    [13]
    """
    return X @ weights + bias


def with_ones(X: Matrix) -> Matrix:
    """X with a column of ones in front, which turns the bias into one more weight.

    >>> with_ones(np.array([4, 7])).tolist()
    [[1.0, 4.0], [1.0, 7.0]]
    """
    return np.column_stack([np.ones(len(X)), X])


def normal_equation(X: Matrix, y: Vector) -> Vector:
    """The bias and weights with the smallest MSE: (XᵀX)⁻¹Xᵀy.

    >>> normal_equation(np.array([1, 2, 3]), np.array([3, 5, 7])).round(9).tolist()
    [1.0, 2.0]
    """
    X = with_ones(X)
    return np.linalg.inv(X.T @ X) @ (X.T @ y)


def ridge_equation(X: Matrix, y: Vector, penalty: float) -> Vector:
    """Minimise MSE + penalty·Σ(w·SD of its feature)². The bias goes free.

    >>> ridge_equation(np.array([1, 2, 3]), np.array([3, 5, 7]), penalty=1).round(9).tolist()
    [3.0, 1.0]
    """
    X = with_ones(X)
    costs = len(y) * penalty * np.diag(X.var(axis=0))
    return np.linalg.inv(X.T @ X + costs) @ (X.T @ y)
