"""Tail areas of the t, F and normal distributions: the only statistics that come from SciPy."""

import numpy as np
from numpy.typing import ArrayLike
lazy from scipy import special

from core import Vector


def t_critical(df: int, chance: float = 0.05) -> float:
    """The |t| passed with this chance: by default, the reach of a 95% interval, in errors."""
    return -float(special.stdtrit(df, chance / 2))


def t_p_values(t: ArrayLike, df: ArrayLike) -> Vector:
    """Two-sided."""
    return np.asarray(2 * special.stdtr(df, -np.abs(np.asarray(t))))


def f_p_value(f: float, df_model: int, df_residual: int) -> float:
    return float(special.fdtrc(df_model, df_residual, f))


def f_critical(df_model: int, df_residual: int) -> float:
    """The F that 1 sample in 20 passes by luck."""
    return float(special.fdtri(df_model, df_residual, 0.95))


def normal_critical(chance: float) -> float:
    """The |z| passed with this chance."""
    return -float(special.ndtri(chance / 2))


def normal_below(z: float) -> float:
    return float(special.ndtr(z))
