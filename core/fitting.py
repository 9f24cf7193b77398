"""The best line, plane or hyperplane: ŷ = Xw + b with the smallest MSE."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .arrays import ROUNDING, InputError, Matrix, Vector, as_matrix, check_number, lengths
from .solver import least_squares
from .summary import Summary, summarise


@dataclass(frozen=True, eq=False)
class Model:
    """Weights, and the bias that goes with them on the summarised rows."""

    summary: Summary
    intercept: bool
    weights: Vector

    @property
    def bias(self) -> float:
        """b = ȳ − x̄·w, since the best line passes through the means; 0 without an intercept."""
        means = self.summary.means
        return float(means[-1] - means[:-1] @ self.weights) if self.intercept else 0.0

    def centre(self, X: ArrayLike) -> Matrix:
        """X measured from the point that the line must pass through: the means, or 0."""
        return self.summary.centre(X) if self.intercept else as_matrix(X, self.summary.d)

    def predict(self, X: ArrayLike) -> Vector:
        """ŷ = Xw + b, worked out as (X − x̄)w + ȳ so that huge terms need not cancel."""
        level = self.summary.means[-1] if self.intercept else 0.0
        with np.errstate(over="ignore", invalid="ignore"):
            predicted: Vector = self.centre(X) @ self.weights + level
        if not np.isfinite(predicted).all():
            raise InputError("X is so far from the fitted rows that a prediction overflows.")
        return predicted


@dataclass(frozen=True, eq=False)
class Fit(Model):
    """A least-squares fit. Its predictions are right even where its weights are not unique."""

    rmse: float  # Exactly 0 if the residuals are only rounding.
    r_squared: float | None  # Centred with an intercept, uncentred without; None if y is level.
    constant_columns: tuple[int, ...]  # Given weight 0. Without an intercept: columns of zeros.
    dependent_columns: tuple[int, ...]  # Each can be made from the others and the bias.
    whitener: Matrix  # W, with (XᵀX)⁻¹ = WWᵀ for the centred X.
    free_directions: Matrix  # Each column is a change to the weights that fits equally well.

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
        return self.summary.n - self.rank

    @property
    def unique(self) -> bool:
        """Whether no other weights fit equally well."""
        return self.free_directions.size == 0


def fit(X: ArrayLike, y: ArrayLike, *, intercept: bool = True) -> Fit:
    """Fit ŷ = Xw + b by least squares. X has shape (n, d) or (n,), and y has n values.

    Raises InputError for missing, infinite or non-numeric values, no rows or unequal lengths.

    >>> line = fit([1, 2, 3], [3, 5, 7])
    >>> round(line.bias, 9), line.weights.round(9).tolist()
    (1.0, [2.0])
    """
    return solve(summarise(X, y), intercept=intercept)


def solve(summary: Summary, *, intercept: bool = True) -> Fit:
    """The least-squares fit from a summary, at a cost that does not depend on n."""
    # Centring has dealt with the bias. A line through the origin needs the means put back.
    R = summary.R if intercept else np.vstack([summary.n**0.5 * summary.means, summary.R])
    A, target, sizes = R[:, :-1], R[:, -1], summary.sizes
    best = least_squares(A, target, sizes[:-1])

    total, left = float(lengths(target)), float(lengths(target - A @ best.weights))
    if left <= ROUNDING * (sizes[-1] + sizes[:-1] @ np.abs(best.weights)):
        left = 0.0
    return Fit(
        summary,
        bool(intercept),
        best.weights,
        rmse=left / summary.n**0.5,
        r_squared=max(0.0, 1 - (left / total) ** 2) if total > ROUNDING * sizes[-1] else None,
        constant_columns=best.flat,
        dependent_columns=best.dependent,
        whitener=best.whitener,
        free_directions=best.free,
    )


def ridge(summary: Summary, penalty: float) -> Model:
    """Minimise MSE + penalty·‖w‖², where w are the weights per standard deviation.

    The bias is not penalised, and the weights come back in the features' own units.

    >>> ridge(summarise([1, 2, 3], [3, 5, 7]), penalty=1).weights.round(9).tolist()
    [1.0]
    """
    check_number(penalty, "penalty", low=0)
    # The penalty is the squared error of d extra rows, each asking one weight to be 0.
    extra = np.diag((summary.n * penalty) ** 0.5 * summary.feature_sds)
    A = np.vstack([summary.R[:, :-1], extra])
    target = np.append(summary.R[:, -1], np.zeros(summary.d))
    return Model(summary, True, least_squares(A, target, summary.sizes[:-1]).weights)
