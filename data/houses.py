"""Made-up houses, for a first look at regression: a size and a price each."""

from functools import lru_cache

import numpy as np

from .dataset import Dataset, Variable

SIZES = (40, 200)
# In thousands of dollars, so that squared misses stay short enough to read.
BASE_PRICE, PRICE_PER_M2, SCATTER = 50, 2.25, 40


@lru_cache(maxsize=64)
def houses(n: int, seed: int, noise: float) -> Dataset:
    """One house in each of n equal stretches of size, so that even a few fill the picture."""
    random = np.random.RandomState(seed)
    shares = (np.arange(n) + 0.2 + 0.6 * random.rand(n)) / n
    size = np.round(SIZES[0] + (SIZES[1] - SIZES[0]) * shares)
    price = np.round(BASE_PRICE + PRICE_PER_M2 * size + noise * SCATTER * random.randn(n))
    return Dataset(
        ("houses", n, seed, noise),
        "A made-up town",
        Variable("price", "thousand $"),
        (Variable("size", "m²"),),
        size[:, None],
        price,
        np.arange(1, n + 1),
        "house",
    )
