"""The best line, plane or hyperplane: ŷ = Xw + b with the smallest MSE."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..shapes import Matrix, Vector
from .factor import QRFactor, factorise
from .inputs import InputError, as_matrix, check_number
from .rounding import lengths, only_rounding
from .solver import least_squares


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """Weights, and the bias that goes with them on the factorised rows."""

    factor: QRFactor
    intercept: bool
    weights: Vector

    def __repr__(self) -> str:
        return f"Model({self._parameters()})"

    def _parameters(self) -> str:
        bias, *weights = (f"{value:.6g}" for value in self.theta)
        return f"bias={bias}, weights=[{', '.join(weights)}]"

    @property
    def theta(self) -> Vector:
        """(b, w₁, …), with 0 for any that is only rounding."""
        return self.factor.tidy(np.append(self.bias, self.weights))

    @property
    def bias(self) -> float:
        """b = ȳ − x̄·w, since the best line passes through the means; 0 without an intercept."""
        means = self.factor.means
        return float(means[-1] - means[:-1] @ self.weights) if self.intercept else 0.0

    def centre(self, X: ArrayLike) -> Matrix:
        """X measured from the point that the line must pass through: the means, or 0."""
        return self.factor.centre(X) if self.intercept else as_matrix(X, self.factor.d)

    def predict(self, X: ArrayLike) -> Vector:
        """ŷ = Xw + b, worked out as (X − x̄)w + ȳ so that huge terms need not cancel."""
        level = self.factor.means[-1] if self.intercept else 0.0
        with np.errstate(over="ignore", invalid="ignore"):
            predicted: Vector = self.centre(X) @ self.weights + level
        if not np.isfinite(predicted).all():
            raise InputError("X is so far from the fitted rows that a prediction overflows.")
        return predicted


@dataclass(frozen=True, eq=False, repr=False)
class Fit(Model):
    """A least-squares fit. Its predictions are right even where its weights are not unique."""

    rmse: float  # Exactly 0 if the residuals are only rounding.
    r_squared: float | None  # Centred with an intercept, uncentred without; None if y is level.
    constant_columns: tuple[int, ...]  # Given weight 0. Without an intercept: columns of zeros.
    dependent_columns: tuple[int, ...]  # Each can be made from the others and the bias.
    whitener: Matrix  # W, with (XᵀX)⁻¹ = WWᵀ for the centred X.
    free_directions: Matrix  # Each column is a change to the weights that fits equally well.

    def __repr__(self) -> str:
        r_squared = "None" if self.r_squared is None else f"{self.r_squared:.6g}"
        tied = "" if self.unique else ", unique=False"
        return f"Fit({self._parameters()}, rmse={self.rmse:.6g}, r_squared={r_squared}{tied})"

    def clean(self, errors: ArrayLike) -> Any:
        """Errors in the units of y, with 0 for any that is only the rounding in y − ŷ."""
        size = _size_of_terms(self.factor, self.weights) / self.factor.n**0.5
        return np.where(only_rounding(errors, size), 0.0, errors)[()]

    @property
    def mse(self) -> float:
        """The mean squared error on the fitted rows."""
        return self.rmse**2

    @property
    def exact(self) -> bool:
        """Whether the line passes through every point, up to rounding."""
        return self.rmse == 0

    @property
    def rank(self) -> int:
        """How many parameters the data decide, counting the bias."""
        return int(self.whitener.shape[1]) + self.intercept

    @property
    def df_residual(self) -> int:
        """The residuals' degrees of freedom: rows minus decided parameters."""
        return self.factor.n - self.rank

    @property
    def unique(self) -> bool:
        """Whether no other weights fit equally well."""
        return self.free_directions.size == 0


def fit(X: ArrayLike, y: ArrayLike, *, intercept: bool = True) -> Fit:
    """Fit ŷ = Xw + b by least squares. X has shape (n, d) or (n,), and y has n values.

    Raises InputError for missing, infinite or non-numeric values, no rows or unequal lengths.

    >>> fit([1, 2, 3], [3, 5, 7])
    Fit(bias=1, weights=[2], rmse=0, r_squared=1)
    """
    return solve(factorise(X, y), intercept=intercept)


def solve(factor: QRFactor, *, intercept: bool = True) -> Fit:
    """The least-squares fit from a factor, at a cost that does not depend on n."""
    # Centring has dealt with the bias. A line through the origin needs the means put back.
    R = factor.R if intercept else np.vstack([factor.n**0.5 * factor.means, factor.R])
    A, target, sizes = R[:, :-1], R[:, -1], factor.sizes
    best = least_squares(A, target, sizes[:-1])

    total, left = float(lengths(target)), float(lengths(target - A @ best.weights))
    if only_rounding(left, _size_of_terms(factor, best.weights)):
        left = 0.0
    return Fit(
        factor,
        bool(intercept),
        best.weights,
        rmse=left / factor.n**0.5,
        r_squared=None if only_rounding(total, sizes[-1]) else max(0.0, 1 - (left / total) ** 2),
        constant_columns=best.flat,
        dependent_columns=best.dependent,
        whitener=best.whitener,
        free_directions=best.free,
    )


def _size_of_terms(factor: QRFactor, weights: Vector) -> float:
    """How large the numbers are that go into y − ŷ, over all rows. Rounding grows with them."""
    return float(factor.sizes[-1] + factor.sizes[:-1] @ np.abs(weights))


def ridge(X: ArrayLike, y: ArrayLike, penalty: float) -> Model:
    """Minimise MSE + penalty·‖w‖², where w are the weights per standard deviation.

    The bias is not penalised, and the weights come back in the features' own units.

    >>> ridge([1, 2, 3], [3, 5, 7], penalty=1)
    Model(bias=3, weights=[1])
    """
    return solve_ridge(factorise(X, y), penalty)


def solve_ridge(factor: QRFactor, penalty: float) -> Model:
    """`ridge` from a factor, at a cost that does not depend on n."""
    check_number(penalty, "penalty", low=0)
    # The penalty is the squared error of d extra rows, each asking one weight to be 0.
    extra = np.diag((factor.n * penalty) ** 0.5 * factor.feature_sds)
    A = np.vstack([factor.R[:, :-1], extra])
    target = np.append(factor.R[:, -1], np.zeros(factor.d))
    return Model(factor, True, least_squares(A, target, factor.sizes[:-1]).weights)
