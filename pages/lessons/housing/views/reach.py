"""Whether the training rows can vouch for a prediction."""

import numpy as np

import core
from core import Vector
from data.dataset import Dataset, remembered
from data.text import listing, short
from pages.pictures.markup import plain

USUAL_SHARE = 0.999
MOST_NAMED = 4


@remembered
def limits(train: Dataset) -> tuple[Vector, Vector, float]:
    """Each feature's least and greatest value, and the leverage that hardly any row exceeds."""
    leverage = np.quantile(core.leverage(train.fit, train.X), USUAL_SHARE, method="higher")
    return train.X.min(axis=0), train.X.max(axis=0), float(leverage)


def extrapolation(train: Dataset, row: Vector) -> str:
    """Why a row lies beyond the training rows, or "" if it lies among them."""
    if not train.features:
        return ""
    low, high, usual = limits(train)
    outside = [
        f"{plain(train.features[j].name)} ({short(low[j])} to {short(high[j])})"
        for j in np.flatnonzero((row < low) | (row > high))
    ]
    if outside:
        named = outside[:MOST_NAMED] + ["others"] * (len(outside) > MOST_NAMED)
        return f"This is outside the training range of {listing(named)}."
    is_all_levels = all(each.level is not None for each in train.features)
    if not is_all_levels and core.leverage(train.fit, row[None])[0] > usual * (1 + 1e-9):
        if len(train.features) == 1:
            return "Hardly any training row is so far out."
        return (
            "Each value is in its training range, but hardly any training row combines such values."
        )
    return ""


def warning(train: Dataset, row: Vector, predicted: float) -> str:
    low, high = float(train.y.min()), float(train.y.max())
    reasons = [extrapolation(train, row)]
    if train.fit.clean(max(low - predicted, predicted - high, 0)):
        side, limit = ("below", low) if predicted < low else ("above", high)
        reasons.append(
            f"No training {train.row} has {plain(train.target.name)} {side} "
            f"{plain(train.target.amount(limit))}; the model just carries straight on."
        )
    return f"**Extrapolation.** {' '.join(reasons).strip()}" * any(reasons)
