"""Put input checks around a plain formula, so that the formula itself needs none."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any

import numpy as np

from .inputs import (
    InputError,
    as_floats,
    as_matrix,
    as_vector,
    check_momentum,
    check_number,
    check_positive,
    check_whole,
)

# An argument's name says what it must be. A rule also sees the arguments that came before it,
# and returns the value to use, or None to use it as it came.
RULES: dict[str, Callable[[Any, dict[str, Any]], Any]] = {
    "X": lambda X, _: as_matrix(X),
    "new": lambda new, seen: as_matrix(new, seen["X"].shape[1]),
    "x": lambda x, _: as_vector(x, "x"),
    "y": lambda y, seen: as_vector(y, "y", len(seen["X"]) if "X" in seen else None),
    "predicted": lambda values, seen: as_vector(values, "predicted", len(seen["y"])),
    "weights": lambda values, seen: as_vector(values, "weights", seen["X"].shape[1]),
    "theta": lambda values, seen: as_vector(values, "theta", seen["X"].shape[1] + 1),
    "residuals": lambda values, _: as_floats(values, "residuals"),
    "run_rmse": lambda values, _: as_vector(values, "run_rmse"),
    "times": lambda values, _: as_vector(values, "times"),
    "bias": lambda value, _: check_number(value, "bias"),
    "penalty": lambda value, _: check_number(value, "penalty", low=0),
    "mse": lambda value, _: check_number(value, "mse", 0, 1e308),
    "test_share": lambda value, _: check_number(value, "test_share", 0, 1),
    "momentum": lambda value, _: check_momentum(value),
    "rate": lambda value, _: check_positive(value, "rate"),
    "sigma": lambda value, _: check_positive(value, "sigma"),
    "period": lambda value, _: check_positive(value, "period"),
    "variance": lambda value, _: check_positive(value, "variance"),
    "start_variance": lambda value, _: check_positive(value, "start_variance"),
    "n": lambda value, _: check_whole(value, "n", low=1),
    "batch_size": lambda value, _: check_whole(value, "batch_size", low=1),
    "steps": lambda value, _: check_whole(value, "steps"),
    "degree": lambda value, _: check_whole(value, "degree"),
    "seed": lambda value, _: check_whole(value, "seed"),
    "row": lambda value, seen: check_number(value, "row", 0, len(seen["X"]) - 1),
}


def guarded[T](formula: Callable[..., T]) -> Callable[..., T]:
    """The formula for any container of numbers. It gives a finite answer or an InputError."""
    parameters = signature(formula).parameters
    names = tuple(parameters)
    required = {name for name, each in parameters.items() if each.default is each.empty}
    ruled = [name for name in names if name in RULES]

    @wraps(formula)
    def call(*args: Any, **keywords: Any) -> T:
        given = dict(zip(names, args, strict=False)) | keywords
        if not required <= given.keys():
            return formula(*args, **keywords)  # Python's own TypeError names what is missing.
        for name in ruled:
            if name in given and (value := RULES[name](given[name], given)) is not None:
                given[name] = value
        ordered = [given[name] for name in names[: len(args)]] + list(args[len(names) :])
        try:
            with np.errstate(all="ignore"):
                result = formula(*ordered, **{name: given[name] for name in keywords})
        except np.linalg.LinAlgError:
            raise InputError("XᵀX has no inverse once it is rounded to 16 digits.") from None
        parts: tuple[Any, ...] = result if isinstance(result, tuple) else (result,)
        for part in parts:
            if part is not None and not np.isfinite(part).all():
                raise InputError(f"{formula.__name__} overflows or divides by 0 on these values.")
        return result

    return call
