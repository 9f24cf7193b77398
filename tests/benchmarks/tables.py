"""Tables for students to upload."""

import numpy as np
import pandas as pd

LARGE = 200_000
FEATURES = 5


def csv(rows, seed):
    """Four numeric features, a category and a target, different for each seed."""
    random = np.random.RandomState(seed)
    features = random.gamma([2, 5, 9, 20], 3, (rows, 4))
    frame = pd.DataFrame(features, columns=["area", "age", "distance", "rooms"])
    frame["region"] = random.choice(["north", "east", "south", "west"], rows)
    frame["price"] = 40 + features @ random.uniform(-3, 3, 4) + 8 * random.randn(rows)
    return frame.round(3).to_csv(index=False).encode()
