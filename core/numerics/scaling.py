"""Put features on one scale: z = (x − mean) / SD."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..shapes import Matrix, Vector
from .factor import factorise
from .inputs import as_matrix, take_rows


@dataclass(frozen=True, eq=False)
class Scaler:
    """The means and standard deviations (ddof 0) of the training rows."""

    means: Vector
    sds: Vector

    def transform(self, X: ArrayLike) -> Matrix:
        """z = (x − mean) / SD. A feature that was constant in training becomes 0."""
        return self._per_sd(as_matrix(X, len(self.means)) - self.means)

    def to_raw(self, theta: Matrix) -> Matrix:
        """The same line, or path of lines, (b, w) in the features' own units."""
        weights = self._per_sd(theta[..., 1:])
        return np.concatenate([theta[..., :1] - weights @ self.means[:, None], weights], axis=-1)

    def to_standard(self, theta: Matrix) -> Matrix:
        """The same line, or path of lines, (b, w) for the standardised features."""
        bias = theta[..., :1] + theta[..., 1:] @ self.means[:, None]
        return np.concatenate([bias, theta[..., 1:] * self.sds], axis=-1)

    def _per_sd(self, values: Matrix) -> Matrix:
        return values / np.where(self.sds > 0, self.sds, np.inf)


def fit_scaler(X: ArrayLike) -> Scaler:
    """Learn the scale from these rows. Pass training rows only, so that no test row leaks in."""
    X = as_matrix(X)
    factor = factorise(X, np.zeros(len(X)))
    return Scaler(factor.means[:-1], factor.feature_sds)


def standardise(X: ArrayLike, train: ArrayLike | None = None) -> Matrix:
    """Every row of X, on the scale of the rows numbered in `train` (all rows by default).

    >>> standardise([10, 30, 50], train=[0, 1]).round(9).tolist()
    [[-1.0], [1.0], [3.0]]
    """
    X = as_matrix(X)
    return fit_scaler(X if train is None else take_rows(X, train)).transform(X)
