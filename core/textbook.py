"""The formulas as a textbook writes them. θ = (b, w₁, …, w_d), with the bias first."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import (
    InputError,
    Matrix,
    Vector,
    as_data,
    as_matrix,
    as_vector,
    check_positive,
    lengths,
)
from .fitting import fit
from .summary import Summary


def with_ones(X: ArrayLike) -> Matrix:
    """X with a column of ones in front, which turns the bias into one more weight.

    >>> with_ones([4, 7]).tolist()
    [[1.0, 4.0], [1.0, 7.0]]
    """
    X = as_matrix(X)
    return np.column_stack([np.ones(len(X)), X])


def normal_equation(X: ArrayLike, y: ArrayLike) -> Vector:
    """θ = (XᵀX)⁻¹Xᵀy. It loses digits when columns are alike, which `fit` does not.

    >>> normal_equation([1, 2, 3], [3, 5, 7]).round(9).tolist()
    [1.0, 2.0]
    """
    X, y = as_data(X, y)
    # Rounding can hide a singular matrix from `inv`, which then returns nonsense.
    if not fit(X, y).unique:
        raise InputError("XᵀX has no inverse: a column of X is constant or made from the others.")
    X = with_ones(X)
    try:
        with np.errstate(over="raise", invalid="raise"):
            theta: Vector = np.linalg.inv(X.T @ X) @ (X.T @ y)
        return as_vector(theta, "θ")
    except (np.linalg.LinAlgError, FloatingPointError, InputError):
        raise InputError("XᵀX has no inverse once it is rounded to 16 digits.") from None


def gradient(X: ArrayLike, y: ArrayLike, theta: ArrayLike) -> Vector:
    """The slope of ½·MSE along each parameter: Xᵀ(Xθ − y)/n.

    >>> gradient([1, 3], [2, 4], theta=[0, 0]).tolist()
    [-3.0, -7.0]
    """
    X, y = as_data(X, y)
    X = with_ones(X)
    errors = as_vector(X @ as_vector(theta, "theta", X.shape[1]) - y, "The error of theta")
    return X.T @ errors / len(y)


def descent_step(X: ArrayLike, y: ArrayLike, theta: ArrayLike, rate: float) -> Vector:
    """One step downhill: θ ← θ − η·gradient, where η is the learning rate.

    >>> descent_step([1, 3], [2, 4], theta=[0, 0], rate=0.5).tolist()
    [1.5, 3.5]
    """
    check_positive(rate, "rate")
    with np.errstate(over="ignore"):
        moved = as_vector(theta, "theta") - rate * gradient(X, y, theta)
    return as_vector(moved, "The next theta")


def matching_digits(theta: Vector, reference: Vector, summary: Summary) -> int:
    """How many leading digits two answers share, up to 15. Each term counts by its size in ŷ.

    >>> from .summary import summarise
    >>> matching_digits(np.array([1, 2.0001]), np.array([1, 2]), summarise([1, 2], [3, 5]))
    4
    """
    sizes = lengths(summary.loss_factor())[:-1]
    gap, size = float(lengths((theta - reference) * sizes)), float(lengths(reference * sizes))
    return int(np.clip(np.log10(max(size, 1e-150) / max(gap, 1e-150)), 0, 15)) if gap else 15
