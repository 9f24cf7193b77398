"""How much each row sways the fit. X and y are the rows that were fitted."""

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import residuals
from ..shapes import Matrix, Vector
from .factor import BLOCK_VALUES
from .fitting import Fit
from .inputs import InputError, as_data, as_matrix
from .rounding import lengths

FULL_LEVERAGE = 1 - 1e-9  # A leverage of 1, allowing for rounding.


def whiten(fit: Fit, X: ArrayLike) -> Matrix:
    """X in coordinates where the fitted columns are perpendicular and of length 1."""
    with np.errstate(over="ignore", invalid="ignore"):
        return fit.centre(X) @ fit.whitener


def leverage(fit: Fit, X: ArrayLike) -> Vector:
    """h = xᵀ(XᵀX)⁻¹x: how far a row's ŷ moves when its own y moves by 1.

    >>> from .fitting import fit
    >>> leverage(fit([0, 0, 5], [1, 2, 9]), [0, 0, 5]).round(9).tolist()
    [0.5, 0.5, 1.0]
    """
    X = as_matrix(X)
    height = BLOCK_VALUES // (X.shape[1] + 1) + 1  # By blocks, so that X is never copied whole.
    blocks = (whiten(fit, X[first : first + height]) for first in range(0, len(X), height))
    h: Vector = np.concatenate([np.einsum("ij,ij->i", Z, Z) for Z in blocks])
    h += fit.intercept / fit.factor.n  # The column of ones gives every row the same share.
    if not np.isfinite(h).all():
        raise InputError("X is so far from the fitted rows that its leverage overflows.")
    return h


def left_out_residuals(fit: Fit, X: Matrix, y: Vector, h: Vector) -> Vector | None:
    """e/(1 − h): each row's residual from the fit without it. None if a leverage is 1."""
    if h.max() > FULL_LEVERAGE:
        return None
    return np.zeros(len(y)) if fit.exact else residuals(y, fit.predict(X)) / (1 - h)


def cooks_distance(fit: Fit, X: ArrayLike, y: ArrayLike) -> Vector | None:
    """D = (e/(1 − h))²·h/(p·s²): how far all predictions move when a row is left out.

    None if a leverage is 1 or the fit is exact, because D is then 0/0.
    """
    X, y = fitted_rows(fit, X, y)
    h = leverage(fit, X)
    left_out = left_out_residuals(fit, X, y, h)
    if left_out is None or fit.exact or fit.rank == 0:
        return None
    s = fit.rmse * (fit.factor.n / fit.df_residual) ** 0.5
    return np.asarray(h * (left_out / s) ** 2 / fit.rank)


def robust_standard_errors(fit: Fit, X: ArrayLike, y: ArrayLike) -> Vector | None:
    """HC3 standard errors, bias first. They hold even when the noise fans out.

    Each is the root sum of squares of how far its estimate moves as each row is left out.
    None if the weights are not unique or a leverage is 1.
    """
    X, y = fitted_rows(fit, X, y)
    left_out = left_out_residuals(fit, X, y, leverage(fit, X))
    if left_out is None or not fit.unique:
        return None
    moves = whiten(fit, X) @ fit.whitener.T  # (XᵀX)⁻¹x for each row x.
    moves *= left_out[:, None]
    if not fit.intercept:
        return lengths(moves)
    bias_moves = left_out / fit.factor.n - moves @ fit.factor.means[:-1]
    return np.append(lengths(bias_moves), lengths(moves))


def fitted_rows(fit: Fit, X: ArrayLike, y: ArrayLike) -> tuple[Matrix, Vector]:
    """X and y as arrays, if they have the shape of the data that was fitted."""
    X, y = as_data(X, y)
    if X.shape != (fit.factor.n, fit.factor.d):
        raise InputError("X and y must be the rows that were fitted.")
    return X, y
