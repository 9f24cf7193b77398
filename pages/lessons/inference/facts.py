"""The values that steps about inference quote or ask for.

Where a student does a sum, its answer is worked out from the rounded numbers that they are shown.
"""

import numpy as np

from pages.pictures import ols, sampling, tails
from pages.pictures.given import Given
from pages.pictures.lesson import Facts

from .views.model import examined


def of_table(given: Given) -> Facts:
    data = examined(given)
    found = ols.estimates(data)
    if found is None:
        return {}
    weight, error = round(float(found.values[-1]), 2), round(float(found.errors[-1]), 2)
    reach = round(tails.t_critical(data.fit.df_residual), 1)
    return {
        "fitted_weight": weight,
        "error": error,
        "reach": reach,
        "low": weight - reach * error,
        "high": weight + reach * error,
        "one_error_up": weight + error,
        "t": float(found.t[-1]),
        "p": float(found.p[-1]),
        "excludes_zero": bool(found.p[-1] < 0.05),
    }


def of_r_squared(given: Given) -> Facts:
    data = examined(given)
    total, left = round(float(data.y.var()), 2), round(data.fit.mse, 2)
    if not total:
        return {}
    return {"total": total, "left": left, "r2": 1 - left / total, "share_left": left / total}


def of_samples(given: Given) -> Facts:
    return {"spread": float(np.std(sampling.repeat(given).weights))}
