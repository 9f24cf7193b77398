"""Which residual plots are clear enough to ask about. Chance alone can blur a pattern, or fake one.

These tests decide what every numbered set holds. So they are fixed, and stand apart from the
reading of /residuals, which is free to improve.
"""

from statistics import NormalDist

import numpy as np
from numpy.polynomial.chebyshev import chebvander

import core
from core import Matrix, Vector
from pages.pictures.pattern_finders import Flags, ranks

CHANCE = 0.0075


def thirds(x: Vector, misses: Vector) -> list[Vector]:
    third = np.minimum(3 * x // core.X_MAX, 2)
    return [misses[third == k] for k in range(3)]


def is_evident(kind: str, x: Vector, misses: Vector) -> bool:
    """Whether the eye finds this pattern, and no other, in residuals with an RMSE of 1."""
    left, centre, right = parts = thirds(x, misses)
    if min(map(len, parts)) < len(x) / 4:
        return False
    bend = abs(centre.mean() - (left.mean() + right.mean()) / 2)
    narrow, middle, wide = np.sort([each.std() for each in parts])
    furthest = np.abs(misses).max()
    if kind == "curve":
        return bool(bend > 1.2 and furthest < 3)
    if kind == "fan":
        return bool(bend < 0.4 and wide > 4 * narrow and middle > 1.5 * narrow and furthest < 3.4)
    if kind == "outliers":
        return bool(bend < 0.4 and furthest > 3.8)
    return bool(bend < 0.3 and wide < 1.35 * narrow and furthest < 2.7)


def tested(x: Vector, e: Vector) -> set[str]:
    """Which of "curve", "fan" and "outliers" pass their test, each with the others taken out."""
    far = _outliers(_curves(x, 1), e)
    curved = _bends(x[~far], e[~far], np.ones(len(x))[~far])
    design = _curves(x, 9 if curved else 1)
    sizes = np.abs(_left(design, e)[0])
    far = _outliers(design, e) & (sizes > 2)
    if _fan(design[~far], x[~far], e[~far]) > _critical(0.05):  # It may explain its wide end.
        smooth = sizes - _left(np.vander(ranks(x), 3), sizes)[0]
        sds = np.sqrt(np.pi / 2) * np.maximum(smooth, sizes.mean() / 4)
        far &= sizes > _critical(CHANCE / len(x)) * sds
        curved = _bends(x[~far], e[~far], 1 / sds[~far])
    fans = _fan(design[~far], x[~far], e[~far]) > _critical(CHANCE)
    found = {"curve": curved, "fan": fans, "outliers": far.any()}
    return {kind for kind, seen in found.items() if seen}


def _critical(chance: float) -> float:
    return -NormalDist().inv_cdf(chance)


def _curves(x: Vector, degree: int) -> Matrix:
    return np.asarray(chebvander(x - 1, degree), dtype=np.float64)


def _left(design: Matrix, e: Vector) -> tuple[Vector, Vector]:
    """What a fit leaves of e: as it is, and evened out for leverage."""
    basis = np.linalg.qr(design).Q
    left = e - basis @ (e @ basis)
    return left, left / np.sqrt(1 - np.minimum((basis**2).sum(axis=1), core.FULL_LEVERAGE))


def _bends(x: Vector, e: Vector, weights: Vector) -> bool:
    """F tests of a parabola and of degree 7 against a line, as z by Paulson's formula."""
    left = [_left(_curves(x, degree) * weights[:, None], e * weights)[0] for degree in (1, 2, 7)]
    line, curves = np.split(np.square(left).sum(axis=1), [1])
    added = np.array([1, 6])
    df = len(x) - 2 - added
    root = np.cbrt((line - curves) / added / (curves / df))
    a, b = 2 / (9 * added), 2 / (9 * df)
    return bool((((1 - b) * root - (1 - a)) / np.sqrt(a + b * root**2) > _critical(CHANCE)).any())


def _outliers(design: Matrix, e: Vector) -> Flags:
    """Each of the largest residuals against the smaller ones, as z by Wallace's formula."""
    left, even = _left(design, e)
    spare = len(e) - design.shape[1]
    order = np.argsort(-(even**2))[: spare // 8]
    squares, df = even[order] ** 2, spare - np.arange(1, len(order) + 1)
    rest = np.maximum(left @ left - np.cumsum(squares), 1e-12)
    z = np.sqrt(df * np.log1p(squares / rest)) * (8 * df + 1) / (8 * df + 3)
    count = np.flatnonzero(z > _critical(CHANCE / len(e))).max(initial=-1) + 1
    return np.isin(np.arange(len(e)), order[:count])


def _fan(design: Matrix, x: Vector, e: Vector) -> float:
    """The rank correlation of |residual| with x, as Fisher's z."""
    correlation = abs(float(ranks(np.abs(_left(design, e)[1])) @ ranks(x)))
    return float(np.arctanh(min(correlation, 0.999)) * np.sqrt((len(x) - 3) / 1.06))
