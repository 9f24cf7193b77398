"""/housing: what the weights say, and the ways they are misread."""

import numpy as np

import core
from data.dataset import Dataset, remembered
from pages.common import explain
from pages.pictures.markup import plain


@remembered
def sentences(data: Dataset) -> str:
    weights = [explain.weight_sentence(data, j) for j in range(len(data.features))]
    return "\n".join(f"- {each}" for each in [*weights, bias(data)])


def bias(data: Dataset) -> str:
    amount = f"The bias, **{plain(data.target.amount(data.theta[0]))}**,"
    if not data.features:
        return f"{amount} is the training rows' mean: with no features it is the whole prediction."
    categories = any(each.level is not None for each in data.features)
    where = (
        "every number is 0 and every category is at its baseline"
        if categories
        else "every feature is 0"
    )
    if (data.X == 0).all(axis=1).any():
        return f"{amount} is the prediction where {where}."
    return (
        f"{amount} is the prediction where {where}. No {data.row} in the training rows is like "
        "that, so it only sets the model's height."
    )


@remembered
def sign_flip(data: Dataset) -> str:
    """A weight that has the other sign without one other feature, or on its own."""
    if not data.fit.unique:
        return ""
    everything = range(len(data.features))
    numeric = [j for j in everything if data.features[j].level is None]
    trials = [([j], "on its own") for j in numeric if len(everything) > 1]
    for column in dict.fromkeys(each.column for each in data.features):
        kept = [j for j in everything if data.features[j].column != column]
        trials.append((kept, f"without {plain(column)}"))
    for kept, how in trials:
        for j, other in zip(kept, core.solve(data.factor.select(kept)).weights, strict=True):
            here = data.theta[j + 1]
            if np.sign(here) * np.sign(other) < 0 and abs(other) > 1e-9 * abs(here):
                there, now = (plain(data.target.amount(each)) for each in (other, here))
                return (
                    f"**A sign flips.** The weight of {plain(data.features[j].name)} is {there} "
                    f"{how}, and {now} in this model. A weight depends on which other features are "
                    "held equal."
                )
    return ""
