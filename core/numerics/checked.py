"""The plain formulas as `core` exports them: input checked, and undefined cases answered.

Each keeps its formula's name and source, so `inspect.getsource(core.rmse)` is what a book prints.
"""

from collections.abc import Callable
from functools import update_wrapper
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import descent, features, holdout, likelihood, metrics, model, uncertainty
from ..shapes import Indices, Matrix, Vector
from .fitting import fit
from .guard import guarded
from .inputs import LARGEST, InputError, as_matrix, check_number, take_rows
from .rounding import only_rounding


def stands_for[F: Callable[..., Any]](formula: Callable[..., Any]) -> Callable[[F], F]:
    """Give a function the name, documentation and source of the formula that it calls."""

    def rename(function: F) -> F:
        update_wrapper(function, formula)
        return function

    return rename


def inverting[T](formula: Callable[..., T]) -> Callable[..., T]:
    """`guarded`, for a formula that inverts XᵀX."""

    @stands_for(formula)
    def call(X: Matrix, *rest: Any, **keywords: Any) -> T:
        # Rounding can hide a singular matrix from `inv`, which then returns nonsense.
        if not fit(X, np.zeros(len(X))).unique:
            raise InputError("XᵀX has no inverse: a column is constant or made from the others.")
        return formula(X, *rest, **keywords)

    return guarded(call)


predict = guarded(model.predict)
with_ones = guarded(model.with_ones)
normal_equation = inverting(model.normal_equation)
ridge_equation = guarded(model.ridge_equation)

residuals = guarded(metrics.residuals)
mse = guarded(metrics.mse)
rmse = guarded(metrics.rmse)
mae = guarded(metrics.mae)

gradient = guarded(descent.gradient)
descent_step = guarded(descent.descent_step)
gradient_descent = guarded(descent.gradient_descent)
momentum_descent = guarded(descent.momentum_descent)
stochastic_descent = guarded(descent.stochastic_descent)
largest_stable_rate = guarded(descent.largest_stable_rate)

gaussian_density = guarded(likelihood.gaussian_density)
log_likelihood = guarded(likelihood.log_likelihood)
z_scores = guarded(features.z_scores)

noise_variance = inverting(uncertainty.noise_variance)
standard_errors = inverting(uncertainty.standard_errors)
band_errors = inverting(uncertainty.band_errors)
sandwich_errors = inverting(uncertainty.sandwich_errors)
hat_diagonal = inverting(uncertainty.hat_diagonal)
cooks_by_refitting = inverting(uncertainty.cooks_by_refitting)
durbin_watson = guarded(uncertainty.durbin_watson)


@stands_for(metrics.r_squared)
@guarded
def r_squared(y: Vector, predicted: Vector, *, centred: bool = True) -> float | None:
    # None if the baseline (the mean of y, or 0 if not centred) leaves nothing to explain.
    baseline = metrics.rmse(y, np.full(len(y), y.mean() if centred else 0.0))
    if only_rounding(baseline, np.abs(y).max()):
        return None
    value = metrics.r_squared(y, predicted) if centred else 1 - mse(y, predicted) / baseline**2
    return value if np.isfinite(value) else None


@stands_for(likelihood.best_variance)
@guarded
def best_variance(y: Vector, predicted: Vector) -> float | None:
    # None if the residuals are zero: the likelihood then grows without end as σ shrinks.
    variance = likelihood.best_variance(y, predicted)
    return None if only_rounding(variance**0.5, np.abs(y).max()) else variance


@stands_for(likelihood.learn_variance)
@guarded
def learn_variance(run_rmse: Vector, start_variance: float, rate: float) -> Vector:
    check_number(rate, "rate", 0, 1)  # A longer step could reach a negative variance.
    return likelihood.learn_variance(run_rmse, float(start_variance), rate)


@stands_for(features.powers)
@guarded
def powers(x: Vector, degree: int) -> Matrix:
    columns = features.powers(x, degree)
    if np.abs(columns[:, -1:]).max(initial=0) > LARGEST:
        raise InputError(f"x to the power {degree} is too large (beyond ±1e150).")
    return columns


@stands_for(features.waves)
@guarded
def waves(x: Vector, period: float) -> Matrix:
    # sin(π) comes out as 1e-16, and a column of such crumbs would be fitted as a real feature.
    columns = features.waves(x, period)
    return np.where(only_rounding(columns, np.abs(x / period)[:, None]), 0.0, columns)


@stands_for(features.logarithm)
@guarded
def logarithm(x: Vector) -> Matrix:
    if x.min() <= 0:
        raise InputError(f"x must be above 0 to have a logarithm, but it reaches {x.min():g}.")
    return features.logarithm(x)


@stands_for(holdout.split)
@guarded
def split(n: int, test_share: float = 0.2, seed: int = 42) -> tuple[Indices, Indices]:
    return _two_sides(*holdout.split(n, test_share, seed), test_share)


@stands_for(holdout.split_by_time)
@guarded
def split_by_time(times: Vector, test_share: float = 0.2) -> tuple[Indices, Indices]:
    return _two_sides(*holdout.split_by_time(times, test_share), test_share)


def _two_sides(train: Indices, test: Indices, share: float) -> tuple[Indices, Indices]:
    if not (len(train) and len(test)):
        n = len(train) + len(test)
        raise InputError(f"test_share {share} of these {n} rows leaves one side with no rows.")
    return train, test


@stands_for(holdout.fill_missing)
def fill_missing(X: ArrayLike, train: ArrayLike) -> tuple[Matrix, Indices]:
    X = as_matrix(X, missing=True)
    for column in np.flatnonzero(np.isnan(take_rows(X, train)).all(axis=0)):
        raise InputError(f"Column {column} of X has no value in any training row.")
    return holdout.fill_missing(X, np.reshape(train, -1))
