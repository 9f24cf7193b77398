"""Turn what the caller passes into float64 arrays, or say what is wrong with it."""

from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..shapes import Matrix, Vector

LARGEST = 1e150  # The square of anything much larger overflows.


class InputError(ValueError):
    """An argument that cannot be used. The message names it and says why."""


def as_floats(values: ArrayLike, name: str, *, missing: bool = False) -> NDArray[np.float64]:
    """An array of finite numbers, of any shape. NaN passes only if `missing` is set."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError(f"{name} has rows of different lengths.") from None
    if array.dtype.kind == "O" and any(isinstance(value, str | bytes) for value in array.flat):
        raise InputError(f"{name} holds text; it must hold numbers.")
    if array.dtype.kind not in "biufO":
        raise InputError(f"{name} must hold real numbers, not text, dates or complex numbers.")
    try:
        array = array.astype(np.float64, copy=False)
    except TypeError, ValueError, OverflowError:
        raise InputError(f"{name} holds a value that is missing or is not a number.") from None
    if isinstance(values, np.ma.MaskedArray):
        array = np.where(values.mask, np.nan, array)
    known = array[~np.isnan(array)] if missing else array
    if known.size and not -LARGEST <= known.min() <= known.max() <= LARGEST:
        if np.isnan(known).any():
            raise InputError(f"{name} has a missing value (NaN).")
        raise InputError(f"{name} has a value that is infinite or too large (beyond ±1e150).")
    return array


def as_vector(values: ArrayLike, name: str, length: int | None = None) -> Vector:
    """One column of numbers, shape (n,). An (n, 1) column is flattened, never broadcast."""
    array = as_floats(values, name)
    if array.shape[1:] not in [(), (1,)]:
        raise InputError(f"{name} must be one column of numbers, not shape {array.shape}.")
    if length is None and array.size == 0:
        raise InputError(f"{name} has no rows.")
    if length is not None and array.size != length:
        raise InputError(f"{name} has length {array.size}, but must have length {length}.")
    return array.reshape(-1)


def as_matrix(X: ArrayLike, columns: int | None = None, *, missing: bool = False) -> Matrix:
    """A table of features, shape (n, d). A flat X is one feature."""
    array = as_floats(X, "X", missing=missing)
    if array.ndim > 2:
        raise InputError(f"X must be a table of rows and columns, not shape {array.shape}.")
    if array.ndim < 2:
        array = array.reshape(-1, 1)
    if len(array) == 0:
        raise InputError("X has no rows.")
    if columns is not None and array.shape[1] != columns:
        raise InputError(f"X must have {columns} column(s), not {array.shape[1]}.")
    return array


def as_data(X: ArrayLike, y: ArrayLike) -> tuple[Matrix, Vector]:
    """Features and a target with the same number of rows."""
    X, y = as_matrix(X), as_vector(y, "y")
    if len(X) != len(y):
        raise InputError(f"X has {len(X)} rows, but y has {len(y)}.")
    return X, y


def check_number(value: float, name: str, low: float = -LARGEST, high: float = LARGEST) -> None:
    """Refuse a setting that is not a number from low to high."""
    if not (isinstance(value, Real) and low <= float(value) <= high):
        raise InputError(f"{name} must be a number from {low:g} to {high:g}, not {value}.")


def check_positive(value: float, name: str) -> None:
    """Refuse a setting that is not a finite number above 0."""
    if not (isinstance(value, Real) and 0 < float(value) < np.inf):
        raise InputError(f"{name} must be a finite number above 0, not {value}.")


def check_whole(value: int, name: str, low: int = 0) -> None:
    """Refuse a count or a seed that is not a whole number from low to 2³² − 1."""
    if not (isinstance(value, Integral) and low <= int(value) < 2**32):
        raise InputError(f"{name} must be a whole number from {low} to 2³² − 1, not {value}.")


def check_momentum(momentum: float) -> None:
    """Refuse a momentum with which no run could ever settle."""
    check_number(momentum, "momentum", 0, 1)
    if momentum == 1:
        raise InputError("momentum must be below 1, or the run never slows down.")


def take_rows(X: Matrix, train: ArrayLike) -> Matrix:
    """The training rows of X."""
    try:
        rows: Matrix = X[np.asarray(train).reshape(-1)]
    except IndexError:
        raise InputError(f"train must hold row numbers below {len(X)}.") from None
    return rows
