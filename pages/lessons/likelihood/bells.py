"""Bell curves along the student's line, with a chart beside them that depends on the view."""

from collections.abc import Callable
from typing import Any

import numpy as np

import core
from core import Line, Vector
from data.dataset import Dataset
from pages.figures.base import padded

from . import scene
from .mount import finite, mount, pack


def usual_sigma(data: Dataset, best: core.Fit) -> float:
    """The σ that the picture is scaled for: the best one, unless that is too thin to see."""
    bottom, top = scene.ranges(data)[1]
    return max(best.rmse, (top - bottom) / 100) if not best.exact else (top - bottom) / 15


def bells(
    data: Dataset,
    best: core.Fit,
    line: Line,
    sigma: float,
    on_line: Callable[[Line], None],
    on_sigma: Callable[[float], None],
    *,
    view: str,
    show_best: bool,
    learning: tuple[core.Run, Vector] | None,
    play: bool,
) -> None:
    """`best` says whether the line has a bias. `learning` is a run and its σ² at each step."""
    axes = scene.ranges(data)
    if not best.intercept:
        axes = padded(data.x, 0, share=0.04), padded(data.y, 0, share=0.16)
    usual, weight = usual_sigma(data, best), float(best.weights[0])
    payload = scene.scene(data, line, axes)
    rmse = data.rmse_of(line)
    sigmas = min(min(usual, best.rmse or usual) / 2.5, sigma), max(3 * usual, 1.3 * rmse, sigma)
    peak = core.log_likelihood(usual**2, data.n, usual**2)
    # A weight this far from the best one adds about four times the noise to the MSE.
    reach = 2 * usual / (float(np.sqrt(data.factor.curvature()[1, 1])) or 1.0)
    weights = {
        "title": "weight w",
        "range": scene.widened((weight - reach, weight + reach), line[1]),
    }
    charts: list[dict[str, Any]] = {
        "sigma": [
            _chart(
                "sigma",
                {"title": "σ", "range": sigmas},
                "log-likelihood",
                peak + data.n * np.array([-1.6, 0.2]),
            )
        ],
        "loss": [
            _chart("negative", weights, "−log-likelihood", data.n * np.array([-0.2, 2]) - peak),
            _chart("mse", weights, "MSE", np.array([0, 5 * usual**2])),
        ],
    }.get(view, [])

    if learning:
        run, variances = learning
        mse = run.rmse**2
        series = {
            "bias": run.path[:, 0],
            "weight": run.path[:, 1],
            "variance": variances,
            "mse": mse,
        }
        payload["run"] = {name: pack(values) for name, values in series.items()}
        steps = {"title": "step", "range": [0, 1.12 * len(mse)], "whole": True}
        charts = [
            _chart("learn", steps, "σ² and MSE", np.array([0, 1.15 * np.max([variances, mse])]))
        ]

    def receive(change: dict[str, Any]) -> None:
        if moved := scene.sent_line(change):
            on_line(moved)
        if spread := finite(change.get("sigma")):
            on_sigma(spread)

    payload = (
        {"run": None}
        | payload
        | {
            "origin": not best.intercept,
            "sigma": sigma,
            "sigmas": sigmas,
            "usualSigma": usual,
            "best": scene.as_line((best.bias, weight)) if show_best else None,
            "charts": charts,
            "play": play and learning is not None,
        }
    )
    if not best.intercept:
        payload["grips"] = sorted(payload["grips"], key=abs)
    mount("likelihood", payload, key="likelihood", on_change=receive)


def _chart(kind: str, x: dict[str, Any], title: str, span: Vector) -> dict[str, Any]:
    return {"kind": kind, "x": x, "y": {"title": title, "range": span.tolist()}}
