"""The table of estimates, standard errors, t values, p values and intervals."""

from dataclasses import dataclass
from typing import Any

import numpy as np

import core
from core import Vector
from data.dataset import Dataset, remembered
from data.text import number, p_value

from . import explain, tables, tails
from .picture import Part


@dataclass(frozen=True, eq=False)
class Estimates:
    """The bias comes first in each array. `margins` are half the width of a 95% interval."""

    inference: core.Inference
    values: Vector
    errors: Vector
    t: Vector
    p: Vector
    margins: Vector


@remembered
def estimates(data: Dataset, robust: bool = False) -> Estimates | None:
    """None if the data give no standard errors; `cautions` then says why."""
    inference = core.infer(data.fit)
    if inference is None or data.fit.exact:
        return None
    errors: Vector | None = inference.standard_errors
    if robust:
        errors = core.robust_standard_errors(data.fit, data.X, data.y)
    if errors is None or not errors.all():
        return None
    t, df = data.theta / errors, inference.df_residual
    margins = tails.t_critical(df) * errors
    return Estimates(inference, data.theta, errors, t, tails.t_p_values(t, df), margins)


def _why_none(data: Dataset) -> str:
    if not data.fit.unique:
        return "Weights that are not unique have no standard errors."
    if data.fit.df_residual == 0:
        return (
            "There are no standard errors: with as many parameters as rows, the fit passes through "
            "every point and no row is left to measure the noise."
        )
    if data.fit.exact:
        return (
            "The fit passes through every point. With no noise the standard errors are 0, and t, "
            "p and F are undefined."
        )
    return "There are no robust standard errors: one row decides part of the fit all by itself."


def terms(data: Dataset) -> list[str]:
    names = [each.name for each in data.features]
    return ["bias (intercept)" if "bias" in names else "bias", *names]


def table(data: Dataset, robust: bool = False, low: bool = False) -> Part:
    """Show it with `cautions`, which also say why it may have no standard errors."""
    found = estimates(data, robust)
    if found is None:
        rows = zip(terms(data), map(number, data.theta), strict=True)
        return tables.table("Estimates", ["Term", "Estimate"], rows, low)
    columns_ = terms(data), found.values, found.errors, found.t, found.p, found.margins
    return tables.table(
        "Estimates and their uncertainty",
        ["Term", "Estimate", "Robust error" if robust else "Std. error", "t", "p", "95% interval"],
        (
            [
                *(term, number(value), number(error), number(t, 2), p_value(p)),
                f"{number(value - margin)} to {number(value + margin)}",
            ]
            for term, value, error, t, p, margin in zip(*columns_, strict=True)
        ),
        low,
    )


def cautions(data: Dataset, robust: bool = False) -> tuple[str, ...]:
    """What goes beside standard errors, p values or bands: why they may mislead, or are missing."""
    if estimates(data, robust):
        return explain.cautions(data, intervals=True, robust=robust)
    return *explain.cautions(data), _why_none(data)


def columns(data: Dataset) -> dict[str, Any]:
    """The table at full precision, for a download."""
    known: dict[str, Any] = {"term": terms(data), "estimate": data.theta}
    if found := estimates(data):
        known |= {
            "standard error": found.errors,
            "t": found.t,
            # A p value is never 0, though it can be too small for a float.
            "p": np.maximum(found.p, 1e-300),
            "95% low": found.values - found.margins,
            "95% high": found.values + found.margins,
        }
    return known
