"""The one least-squares solver: make ‖Aw − target‖ as small as it can be."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..shapes import Matrix, Vector
from .inputs import InputError
from .rounding import lengths

# Rounding leaves dependent columns about 1e-15 of their size apart. The most alike columns
# that really differ in NIST's reference sets (Filip) are 6e-10 apart.
RANK_CUT = 1e-13


@dataclass(frozen=True, eq=False)
class Solution:
    """The best weights, and what the columns of A leave undecided."""

    weights: Vector
    whitener: Matrix  # W, (d, rank): AW has orthonormal columns, so (AᵀA)⁻¹ = WWᵀ.
    free: Matrix  # (d, d − rank): changes to the weights that change no prediction.
    flat: tuple[int, ...]  # Columns of A that are zero.
    dependent: tuple[int, ...]  # Columns of A that the others can reproduce.


def is_flat(spreads: Vector, sizes: Vector) -> NDArray[np.bool_]:
    """Which columns vary by no more than the rounding of numbers of their size."""
    return spreads <= RANK_CUT * sizes


def least_squares(A: Matrix, target: Vector, sizes: Vector) -> Solution:
    """Solve by the singular value decomposition (SVD), never forming AᵀA.

    `sizes` are the lengths of the columns as they were recorded, before centring. Rounding
    is in proportion to them, so dividing by them lets one cut suit columns in any units.
    """
    flat = is_flat(lengths(A), sizes)
    units = np.where(flat, 1.0, sizes)[:, None]
    scaled = np.where(flat, 0.0, A / units.T)

    # The SVD sorts the directions in which the weights can move by their effect on Aw.
    # If every direction has an effect, the columns' own directions will do.
    rank = int((np.linalg.svd(scaled, compute_uv=False) > RANK_CUT).sum())
    directions = np.eye(rank) if rank == len(sizes) else np.linalg.svd(scaled).Vh
    kept, free = directions[:rank].T * ~flat[:, None], directions[rank:].T

    # Solving by QR along the kept directions keeps the digits of the weakest of them.
    Q, T = np.linalg.qr(scaled @ kept)
    whitener = kept @ np.linalg.inv(T)

    # A column is dependent if it takes more than a rounding error's part in a free direction.
    dependent = ~flat & (lengths(free, axis=1) > RANK_CUT * lengths(whitener, axis=1))
    with np.errstate(over="ignore", invalid="ignore"):
        weights = whitener @ (Q.T @ target) / units[:, 0]
        whitener, free = whitener / units, free / units
    if not (np.isfinite(weights).all() and np.isfinite(whitener).all()):
        raise InputError("X is so small that its weights overflow. Use smaller units.")
    return Solution(weights + 0.0, whitener, free, _positions(flat), _positions(dependent))


def _positions(chosen: NDArray[np.bool_]) -> tuple[int, ...]:
    return tuple(chosen.nonzero()[0].tolist())
