"""The other end of `notebook.pack`."""

import base64
import io

import numpy as np

from .showing import Array

# %%
# The data travel inside this notebook, packed as text to the last digit. This unpacks them.


def unpack(text: str) -> list[Array]:
    return list(np.load(io.BytesIO(base64.b64decode(text))).values())
