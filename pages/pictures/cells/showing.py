"""How a notebook prints a number."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

# %%
# `show` prints numbers after a label. `Array` is our short name for a numpy array of numbers.
Array = NDArray[np.float64]


def show(label: str, values: ArrayLike, between: str = "  ") -> None:
    texts = [f"{each:,.7g}" if np.isfinite(each) else "undefined" for each in np.ravel(values)]
    print(f"{label}: {between.join(texts)}")
