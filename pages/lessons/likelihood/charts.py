"""The axes of the charts beside the line. `js/charts.js` draws their curves as the line moves."""

from typing import Any

import numpy as np

import core
from pages.pictures import scene
from pages.pictures.figures import Axis, axis

from .model import Model

Chart = dict[str, Any]


def chart(kind: str, x: Axis, y: Axis) -> Chart:
    return {"kind": kind, "x": x, "y": y}


def bell(model: Model) -> list[Chart]:
    """One bell over the residuals, with a stick for each."""
    reach, top = 4 * model.usual, float(core.gaussian_density([0], model.usual / 1.7)[0])
    return [chart("bell", axis("residual y − ŷ", (-reach, reach)), axis("density", (0, top)))]


def by_sigma(model: Model) -> list[Chart]:
    across = axis("σ", scene.widened(model.sigmas, model.sigma))
    n, peak = model.data.n, _peak(model.data.n, max(model.rmse, model.sigmas[0]))
    return [chart("sigma", across, axis("log-likelihood", (peak - 1.2 * n, peak + 0.3 * n)))]


def by_weight(model: Model) -> list[Chart]:
    """The two losses of the lines that have the student's bias."""
    data, (bias, weight) = model.data, model.line
    moments = data.factor.loss_factor().T @ data.factor.loss_factor()
    size = float(np.sqrt(moments[1, 1])) or 1.0
    lowest = float(moments[1, 2] - bias * moments[0, 1]) / size**2
    floor = max(data.rmse_of((bias, lowest)), model.usual)
    # A weight this far from the lowest adds four times the floor's MSE.
    reach = 2 * floor / size
    across = axis("weight w", scene.widened((lowest - reach, lowest + reach), weight))
    least = -core.log_likelihood(floor**2, data.n, model.sigma**2)
    usual = -_peak(data.n, floor)
    costs = usual - 0.3 * data.n, max(usual + 2 * data.n, least + (least - usual) / 2)
    return [
        chart("negative", across, axis("−log-likelihood", costs)),
        chart("mse", across, axis("MSE", (0, 5 * floor**2))),
    ]


def _peak(n: int, sigma: float) -> float:
    return core.log_likelihood(sigma**2, n, sigma**2)
