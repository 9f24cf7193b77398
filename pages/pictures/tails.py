"""Tail areas of the t and F distributions: the only statistics that come from SciPy."""

import numpy as np

from core import Vector

# SciPy is imported on first use, to keep it off the path to the first page.


def t_critical(df: int) -> float:
    """How many standard errors a 95% interval reaches to each side."""
    from scipy.special import stdtrit

    return float(stdtrit(df, 0.975))


def t_p_values(t: Vector, df: int) -> Vector:
    """Two-sided."""
    from scipy.special import stdtr

    return np.asarray(2 * stdtr(df, -np.abs(t)))


def f_p_value(f: float, df_model: int, df_residual: int) -> float:
    from scipy.special import fdtrc

    return float(fdtrc(df_model, df_residual, f))
