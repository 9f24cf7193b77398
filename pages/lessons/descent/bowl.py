"""The loss as a bowl, with a descent run on it."""

import numpy as np

import core
from data.dataset import Dataset

from . import scene
from .descent import has_equal_units, path_ranges
from .mount import mount, pack

GRID = 25
HEADROOM = 1.4  # Keeps the bowl shallow enough to look into.


def turn_bowl(data: Dataset, run: core.Run) -> None:
    biases, weights = path_ranges(data, run)
    if has_equal_units(data):
        reach = max(np.ptp(biases), np.ptp(weights)) / 2
        biases, weights = ((sum(r) / 2 - reach, sum(r) / 2 + reach) for r in (biases, weights))
    heights = data.factor.rmse_grid(np.linspace(*biases, GRID), np.linspace(*weights, GRID))
    low, high = np.transpose([biases, weights])
    # A run that diverges is drawn until it first leaves the picture.
    inside = np.logical_and.accumulate(((run.path >= low) & (run.path <= high)).all(axis=1))
    floor = scene.loss_map(data, biases, weights)
    upright = {"title": "RMSE", "range": [0, HEADROOM * heights.max()]}
    payload = {
        "axes": [floor["bias"], floor["weight"], upright],
        "heights": pack(heights),
        "path": [pack(each[inside]) for each in (*run.path.T, run.rmse)],
        "best": [*data.theta.tolist(), data.fit.rmse],
        "description": "The RMSE as a bowl over bias and weight, with the run's path on it",
    }
    mount("bowl", payload, key="bowl")
