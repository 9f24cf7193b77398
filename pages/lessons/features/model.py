"""A model built from feature maps: its columns, its fit, and its errors at each degree."""

from dataclasses import replace

import numpy as np

import core
from core import Matrix
from data.dataset import Dataset, Holdout, remembered
from data.text import short, signed, superscript
from pages.pictures.given import Given

from .settings import DEGREE, LOG_FEATURE, PERIOD, WAVES

HIGHEST_DEGREE = int(DEGREE.high)


@remembered
def scaled(data: Dataset) -> tuple[float, float]:
    """The centre and radius that put x between −1 and 1."""
    low, high = (0.0, core.X_MAX) if data.recipe else (float(data.x.min()), float(data.x.max()))
    return (low + high) / 2, (high - low) / 2 or 1.0


def chosen(given: Given) -> core.Basis:
    centre, radius = scaled(given.pair)
    period = given[PERIOD] or float(f"{radius:.2g}")
    log = given[LOG_FEATURE] and bool(given.pair.x.min() > 0)
    return core.Basis(given[DEGREE], centre, radius, period if given[WAVES] else None, log)


def names(basis: core.Basis) -> list[str]:
    powers = [f"u{superscript(k)}" if k > 1 else "u" for k in range(1, basis.degree + 1)]
    return ["sine", "cosine"] * bool(basis.period) + ["log x"] * basis.log + powers


def meaning_of_u(basis: core.Basis) -> str:
    u = f"x {signed(short(-basis.centre))}"
    return f"u = {u}" if basis.radius == 1 else f"u = ({u}) / {short(basis.radius)}"


@remembered
def _factor(rows: Dataset, basis: core.Basis) -> core.QRFactor:
    """Up to the highest degree, so that a change of degree needs no pass over the rows."""
    return core.factorise(replace(basis, degree=HIGHEST_DEGREE).columns(rows.x), rows.y)


def fitted(rows: Dataset, basis: core.Basis, penalty: float) -> core.Model:
    factor = _factor(rows, replace(basis, degree=0)).select(range(len(names(basis))))
    return core.solve_ridge(factor, penalty) if penalty else core.solve(factor)


@remembered
def _errors(
    train: Dataset, test: Dataset, basis: core.Basis, penalty: float, degrees: tuple[int, ...]
) -> Matrix:
    sizes = [len(names(basis)) + degree for degree in degrees]
    found = core.errors_by_size(_factor(train, basis), _factor(test, basis), sizes, penalty)
    return np.asarray(train.fit.clean(found))


def errors(data: Holdout, basis: core.Basis, penalty: float, degrees: tuple[int, ...]) -> Matrix:
    """(training RMSE, test RMSE) at each degree."""
    return _errors(data.train, data.test, replace(basis, degree=0), penalty, degrees)
