"""One small matrix that answers every least-squares question, however many rows there are.

QR writes the centred table [X | y] as QR, where Q only rotates and R is a small triangle.
A rotation keeps lengths, so any sum of squares over the n rows can be taken over R instead.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..shapes import Matrix, Vector
from .inputs import InputError, as_data, as_matrix, as_vector
from .rounding import lengths, only_rounding
from .solver import is_flat, least_squares

BLOCK_VALUES = 40_000  # A block of this many numbers stays in the processor's cache.


@dataclass(frozen=True, eq=False, repr=False)
class QRFactor:
    """All that least squares needs to know about [X | y]. In every array, y comes last."""

    n: int
    means: Vector
    remainders: Vector  # What rounding dropped from the means; it matters for timestamps.
    R: Matrix  # d + 1 columns; RᵀR holds the centred sums of squares and products.
    sizes: Vector  # The length of each column before centring.

    def __repr__(self) -> str:
        return f"QRFactor(n={self.n}, d={self.d})"

    @property
    def d(self) -> int:
        """The number of features."""
        return len(self.means) - 1

    @property
    def feature_sds(self) -> Vector:
        """Each feature's standard deviation (ddof 0); exactly 0 for a constant one."""
        spreads = lengths(self.R[:, :-1])
        return np.where(is_flat(spreads, self.sizes[:-1]), 0.0, spreads / self.n**0.5)

    def centre(self, X: ArrayLike) -> Matrix:
        """X minus the features' means."""
        centred = as_matrix(X, self.d) - self.means[:-1]
        centred -= self.remainders[:-1]
        return centred

    def select(self, columns: Iterable[int]) -> QRFactor:
        """The factor of these features alone, without another look at the rows."""
        keep = list(columns)
        if not all(isinstance(j, int | np.integer) and 0 <= j < self.d for j in keep):
            raise InputError(f"columns must be positions among the {self.d} features.")
        keep.append(self.d)
        R = triangle(self.R[:, keep])
        return QRFactor(self.n, self.means[keep], self.remainders[keep], R, self.sizes[keep])

    def standardised(self) -> QRFactor:
        """The factor with every feature at mean 0 and SD 1. Constant features become 0."""
        sds = self.feature_sds
        units = np.append(np.where(sds > 0, sds, np.inf), 1.0)
        only_y = np.append(np.zeros(self.d), 1.0)
        return QRFactor(
            self.n,
            self.means * only_y,
            self.remainders * only_y,
            self.R / units,
            self.sizes / units,
        )

    def loss_factor(self) -> Matrix:
        """The (d + 2) × (d + 2) triangle F of [1, X, y]/√n, so that RMSE = ‖F·(b, w, −1)‖."""
        F = np.zeros((self.d + 2, self.d + 2))
        F[0, 0], F[0, 1:] = 1.0, self.means
        F[1 : len(self.R) + 1, 1:] = self.R / self.n**0.5
        return F

    def rmse_at(self, theta: ArrayLike) -> Matrix:
        """The RMSE of θ = (b, w₁, …), or of every θ along the last axis of an array."""
        F = self.loss_factor()
        return lengths(np.asarray(theta) @ F[:, :-1].T - F[:, -1], axis=-1)

    def tidy(self, theta: Vector) -> Vector:
        """θ = (b, w₁, …), with 0 for each term that adds only rounding to ŷ."""
        sizes = np.append(self.n**0.5, self.sizes)
        return np.where(only_rounding(theta * sizes[:-1], sizes[-1]), 0.0, theta)

    def rmse_grid(self, biases: ArrayLike, weights: ArrayLike) -> Matrix:
        """The RMSE of every line on a grid: a row for each weight, a column for each bias."""
        if self.d != 1:
            raise InputError(f"A grid of lines needs X with one feature, not {self.d}.")
        grid = np.meshgrid(as_vector(biases, "biases"), as_vector(weights, "weights"))
        return self.rmse_at(np.dstack(grid))

    def curvature(self) -> Matrix:
        """XᵀX/n with the column of ones first: how steeply the bowl of ½·MSE curves."""
        F = self.loss_factor()[:-1, :-1]
        return F.T @ F

    def condition_number(self) -> float | None:
        """The steepest curvature over the gentlest. None if the bowl has a level valley."""
        if least_squares(self.R[:, :-1], self.R[:, -1], self.sizes[:-1]).free.size:
            return None
        # Inverting the triangle keeps the gentlest curvature's digits; eigenvalues lose them.
        F = self.loss_factor()[:-1, :-1]
        ratio = float(np.linalg.norm(F, 2)) * float(np.linalg.norm(np.linalg.inv(F), 2))
        return ratio**2 if ratio < 1e154 else None


def triangle(table: Matrix) -> Matrix:
    """The R of table = QR."""
    return np.asarray(np.linalg.qr(table, mode="r"))


def factorise(X: ArrayLike, y: ArrayLike) -> QRFactor:
    """Reduce X, shape (n, d), and y, shape (n,), to a QRFactor, a block of rows at a time.

    >>> factorise([1, 2, 3], [10, 20, 60]).means.round(9).tolist()
    [2.0, 30.0]
    """
    X, y = as_data(X, y)
    n, d = X.shape
    # Measuring from a row of the data removes any large offset, and makes constants exactly 0.
    origin = np.append(X[0], y[0])
    R = np.empty((0, d + 2))
    height = max(BLOCK_VALUES // (d + 2), 2000)
    for first in range(0, n, height):
        rows = slice(first, first + height)
        stack = np.empty((len(R) + len(y[rows]), d + 2), order="F")
        stack[: len(R)] = R
        block = stack[len(R) :]
        block[:, 0], block[:, 1:-1], block[:, -1] = 1.0, X[rows], y[rows]
        block[:, 1:] -= origin
        R = triangle(stack)

    # The column of ones gathers the means in R's first row and leaves the rest centred.
    shifts, centred = R[0, 1:] / R[0, 0], R[1:, 1:]
    means = origin + shifts
    sizes = np.hypot(lengths(centred), n**0.5 * means)
    return QRFactor(n, means, shifts - (means - origin), centred, sizes)
