"""Made-up bike rides: minutes against kilometres, in numbers small enough to work by hand."""

from functools import lru_cache

import numpy as np

from .dataset import Dataset, Variable

LONGEST, MINUTES_PER_KM, SCATTER = 8, 4, 2


@lru_cache(maxsize=64)
def rides(n: int, seed: int, noise: float) -> Dataset:
    """Rides of 1, 2, 3, … km, or evenly spaced if there are many. Each takes a minute or more."""
    distance = np.linspace(1, min(n, LONGEST), n).round(2)
    delays = noise * SCATTER * np.random.RandomState(seed).randn(n)
    return Dataset(
        ("rides", n, seed, noise),
        "Made-up bike rides",
        Variable("time", "minutes"),
        (Variable("distance", "km"),),
        distance[:, None],
        np.maximum(np.round(MINUTES_PER_KM * distance + delays), 1),
        np.arange(1, n + 1),
        "ride",
    )
