"""The maths of linear regression, in numpy. README.md gives the notation and a reading order."""

from .arrays import Indices, InputError, Line, Matrix, Vector
from .basis import Basis
from .descent import Run, descend
from .diagnostics import normal_quantiles, principal_axis
from .features import logarithm, one_hot, powers, products, waves
from .fitting import Fit, Model, fit, ridge, solve
from .holdout import fill_missing, split
from .inference import Inference, infer, variance_inflation
from .influence import cooks_distance, leverage, robust_standard_errors
from .likelihood import best_variance, gaussian_density, learn_variance, log_likelihood
from .metrics import mae, mse, r_squared, residuals, rmse
from .overfitting import errors_by_size, with_noise_features
from .reading import Reading, read_residuals
from .sampling import Samples, repeat_samples
from .scaling import Scaler, fit_scaler, standardise
from .simulation import (
    CURVE_BEND,
    CURVE_CENTRE,
    NOISE_KINDS,
    OUTLIER_EVERY,
    OUTLIER_PUSH,
    SHAPES,
    WAVE_HEIGHT,
    WAVE_PERIOD,
    X_MAX,
    NoiseKind,
    Recipe,
    Shape,
    hidden_recipe,
    simulate,
)
from .stability import fastest_rate, rate_limit
from .summary import Summary, summarise
from .textbook import descent_step, gradient, matching_digits, normal_equation, with_ones
from .verdicts import Verdict

__all__ = [
    "CURVE_BEND",
    "CURVE_CENTRE",
    "NOISE_KINDS",
    "OUTLIER_EVERY",
    "OUTLIER_PUSH",
    "SHAPES",
    "WAVE_HEIGHT",
    "WAVE_PERIOD",
    "X_MAX",
    "Basis",
    "Fit",
    "Indices",
    "Inference",
    "InputError",
    "Line",
    "Matrix",
    "Model",
    "NoiseKind",
    "Reading",
    "Recipe",
    "Run",
    "Samples",
    "Scaler",
    "Shape",
    "Summary",
    "Vector",
    "Verdict",
    "best_variance",
    "cooks_distance",
    "descend",
    "descent_step",
    "errors_by_size",
    "fastest_rate",
    "fill_missing",
    "fit",
    "fit_scaler",
    "gaussian_density",
    "gradient",
    "hidden_recipe",
    "infer",
    "learn_variance",
    "leverage",
    "log_likelihood",
    "logarithm",
    "mae",
    "matching_digits",
    "mse",
    "normal_equation",
    "normal_quantiles",
    "one_hot",
    "powers",
    "principal_axis",
    "products",
    "r_squared",
    "rate_limit",
    "read_residuals",
    "repeat_samples",
    "residuals",
    "ridge",
    "rmse",
    "robust_standard_errors",
    "simulate",
    "solve",
    "split",
    "standardise",
    "summarise",
    "variance_inflation",
    "waves",
    "with_noise_features",
    "with_ones",
]
