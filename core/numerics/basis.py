"""A choice of feature maps φ(x), put together as the columns of one matrix."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..shapes import Matrix
from .checked import logarithm, powers, waves
from .inputs import as_vector


@dataclass(frozen=True)
class Basis:
    """Sine and cosine if there is a period, then log x if asked for, then u, u², … up to a degree.

    u = (x − centre)/radius gives the same curves as x does, but its powers stay near 1.

    >>> Basis(degree=2, centre=1).columns([0, 3]).tolist()
    [[-1.0, 1.0], [2.0, 4.0]]
    """

    degree: int
    centre: float = 0.0
    radius: float = 1.0
    period: float | None = None
    log: bool = False

    def columns(self, x: ArrayLike) -> Matrix:
        x = as_vector(x, "x")
        blocks = [waves(x, self.period)] if self.period else []
        blocks += [logarithm(x)] if self.log else []
        return np.hstack([*blocks, powers((x - self.centre) / self.radius, self.degree)])
