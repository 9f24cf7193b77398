"""How far the fit would move with another sample, and which rows sway it. The bias comes first."""

import numpy as np

from .model import normal_equation, with_ones
from .shapes import Matrix, Vector


def noise_variance(X: Matrix, y: Vector) -> float:
    """s²: the squared residuals, shared among the rows left over once each parameter has one.

    >>> round(noise_variance(np.arange(5), np.array([1, 3, 2, 5, 4])), 9)
    1.2
    """
    theta = normal_equation(X, y)
    e = y - with_ones(X) @ theta
    return float(e @ e / (len(y) - len(theta)))


def standard_errors(X: Matrix, y: Vector) -> Vector:
    """The SD of each estimate over samples, for independent noise of one size: √diag(s²(XᵀX)⁻¹).

    >>> standard_errors(np.arange(5), np.array([1, 3, 2, 5, 4])).round(3).tolist()
    [0.849, 0.346]
    """
    s2, X = noise_variance(X, y), with_ones(X)
    variances: Vector = np.diag(s2 * np.linalg.inv(X.T @ X))
    return np.sqrt(variances)


def band_errors(X: Matrix, y: Vector, new: Matrix) -> tuple[Vector, Vector]:
    """At each new row, the standard error of the line's height, and of one new y."""
    s2, X, new = noise_variance(X, y), with_ones(X), with_ones(new)
    of_line = s2 * np.sum(new @ np.linalg.inv(X.T @ X) * new, axis=1)
    return np.sqrt(of_line), np.sqrt(of_line + s2)


def hat_diagonal(X: Matrix) -> Vector:
    """Each row's leverage h = xᵀ(XᵀX)⁻¹x: how far its ŷ moves when its own y moves by 1.

    >>> hat_diagonal(np.array([0, 0, 5])).round(9).tolist()
    [0.5, 0.5, 1.0]
    """
    X = with_ones(X)
    return np.asarray(np.sum(X @ np.linalg.inv(X.T @ X) * X, axis=1))


def cooks_by_refitting(X: Matrix, y: Vector, row: int) -> float:
    """Cook's distance: how far all the predictions move when one row is left out."""
    others = np.arange(len(y)) != row
    change = normal_equation(X, y) - normal_equation(X[others], y[others])
    moves = with_ones(X) @ change
    return float(moves @ moves / (len(change) * noise_variance(X, y)))


def sandwich_errors(X: Matrix, y: Vector) -> Vector:
    """Robust (HC3) standard errors: each row's own residual stands for the noise at that row."""
    e = (y - with_ones(X) @ normal_equation(X, y)) / (1 - hat_diagonal(X))
    X = with_ones(X)
    bread = np.linalg.inv(X.T @ X)
    variances: Vector = np.diag(bread @ (X.T * e**2 @ X) @ bread)
    return np.sqrt(variances)


def durbin_watson(residuals: Vector) -> float:
    """For residuals in time order: near 2 if independent, near 0 if each follows the last.

    >>> durbin_watson(np.array([1, 1, -1, -1]))
    1.0
    """
    return float(np.sum(np.diff(residuals) ** 2) / np.sum(residuals**2))
