"""How sure a fit is, if the errors are independent and share one variance."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..shapes import Vector
from .fitting import Fit
from .influence import leverage
from .rounding import lengths


@dataclass(frozen=True, eq=False)
class Inference:
    """The OLS table. The bias comes first in each array, if the fit has one."""

    fit: Fit
    estimates: Vector
    standard_errors: Vector  # All 0 for an exact fit.
    t_values: Vector | None  # None for an exact fit, where t would divide by 0.
    residual_sd: float
    df_model: int
    df_residual: int
    f_value: float | None  # None for an exact fit, or with no features.
    adjusted_r_squared: float | None

    def mean_se(self, X: ArrayLike) -> Vector:
        """The standard error of the line's height at each row: s·√leverage."""
        return self.residual_sd * np.sqrt(leverage(self.fit, X))

    def prediction_se(self, X: ArrayLike) -> Vector:
        """The standard error of one new y at each row: the line's error and its own noise."""
        return np.hypot(self.mean_se(X), self.residual_sd)


def infer(fit: Fit) -> Inference | None:
    """Standard errors, t and F. None if the weights are not unique or no row is to spare.

    >>> from .fitting import fit
    >>> infer(fit([0, 1, 2, 3, 4], [1, 3, 2, 5, 4])).t_values.round(3).tolist()
    [1.65, 2.309]
    """
    n, df_model, df_residual = fit.factor.n, fit.factor.d, fit.df_residual
    if not fit.unique or df_residual == 0:
        return None
    s = fit.rmse * (n / df_residual) ** 0.5
    estimates, errors = fit.weights, s * lengths(fit.whitener, axis=1)  # s·√diag((XᵀX)⁻¹)
    if fit.intercept:  # The bias is the line's height at x = 0.
        at_zero = np.hypot(n**-0.5, lengths(fit.factor.means[:-1] @ fit.whitener))
        estimates, errors = np.append(fit.bias, estimates), np.append(s * at_zero, errors)

    f_value = adjusted = None
    if fit.r_squared is not None:
        adjusted = 1 - (1 - fit.r_squared) * (df_model + df_residual) / df_residual
    if df_model and not fit.exact:
        # Mean square explained over s². This keeps its digits when R² rounds to 1.
        F = fit.factor.loss_factor()[int(fit.intercept) :, 1:-1]
        f_value = n * float(lengths(F @ fit.weights) / s) ** 2 / df_model
    t_values = estimates / errors if errors.all() else None
    return Inference(fit, estimates, errors, t_values, s, df_model, df_residual, f_value, adjusted)
