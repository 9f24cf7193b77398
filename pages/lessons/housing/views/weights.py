"""What the weights say, and the ways they are misread."""

import numpy as np

import core
from data.dataset import Dataset, Variable, remembered
from pages.pictures import bars, explain, figures, marks
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Part, Picture, Readout, beside

from ..settings import PER
from .model import focus_note, focus_of, model_of, per_sd, picture, scores
from .reach import extrapolation

MOST_DRAWN = 300
MOST_BESIDE = 4  # More bars than this need the whole picture.


def change(target: Variable, amount: float) -> str:
    return f"{'+' * (amount > 0)}{target.amount(amount)}" if amount else "0"


def _unit(feature: Variable) -> str:
    if feature.level is not None:
        return ""
    return f" per {feature.one_unit.removeprefix('1 ') if feature.unit else 'unit'}"


def weight_bars(train: Dataset, by_sd: bool, focus: int | None = None) -> tuple[str, Part]:
    """The bars in words, and drawn."""
    values = per_sd(train) if by_sd else train.theta[1:]
    names = [each.name for each in train.features]
    texts = [
        change(train.target, float(value)) + _unit(feature) * (not by_sd)
        for value, feature in zip(values, train.features, strict=True)
    ]
    title = "weight × standard deviation" if by_sd else "weight"
    colours = ["picked" if j == focus else "best" for j in range(len(names))]
    listed = "; ".join(f"{name} {text}" for name, text in zip(names, texts, strict=True))
    return f"Bars of each {title}: {listed}", bars.bars(names, values, texts, title, colours)


def slope(train: Dataset, j: int, run: float, most: int = MOST_DRAWN) -> Part:
    """The prediction along feature j with the others at their means, and its rise over `run`."""
    rows, feature, means = train.sample(most), train.features[j], train.factor.means
    x, y, weight = train.X[rows, j], train.y[rows], float(train.theta[j + 1])
    start = 0.0 if feature.level is not None else float(means[j])
    bias = float(means[-1] - weight * means[j])
    across = figures.padded(x, start, start + run)
    low, high = bias + weight * start, bias + weight * (start + run)
    drawn = [
        marks.points(x, y, opacity=0.3),
        marks.straight(
            across, bias, weight, "Model" + ", others at their means" * (len(means) > 2)
        ),
        marks.line([start, start + run, start + run], [low, low, high], colour="picked", width=4),
        marks.labels(
            [start + run], [min(low, high)], [change(train.target, weight * run)], "below"
        ),
    ]
    up = figures.axis(train.target.label, figures.padded(y, low, high))
    return figures.figure(drawn, figures.axis(feature.label, across), up)


def weights(given: Given) -> Picture:
    model, j, by_sd = model_of(given), focus_of(given), given[PER] == "sd"
    train, amount = model.train, model.train.target.amount
    numbers = [
        Readout("Bias b", amount(train.theta[0])),
        Readout("Test RMSE", amount(scores(train, model.test)[1].rmse), "other"),
    ]
    if not train.features:
        return picture(model, "No weights", [], numbers=numbers, words=[bias_sentence(train)])
    alt, drawn = weight_bars(train, by_sd, j)
    has_room = len(train.features) <= MOST_BESIDE
    if has_room:
        run = float(train.factor.feature_sds[j]) if by_sd else 1.0
        alt += f". The prediction along {train.features[j].name}"
        drawn = beside(drawn, slope(train, j, run))
    return picture(
        model,
        alt,
        [drawn],
        numbers=[Readout("Weight w", amount(train.theta[j + 1]), "picked"), *numbers],
        note=focus_note(given),
        words=[
            f"{explain.weight_sentence(train, j)} {bias_sentence(train)}",
            "A standard deviation is a feature's typical distance from its mean, so these bars can "
            "be compared. Features that move together can inflate each other's, and no bar shows "
            "what causes what."
            if by_sd
            else "Each weight has its own unit, so the longest bar need not matter most."
            * (len(train.features) > 1),
            f"{sign_flip(train)} {train.about_sample(MOST_DRAWN) * has_room}",
        ],
    )


@remembered
def bias_sentence(data: Dataset) -> str:
    amount = f"The bias, **{plain(data.target.amount(data.theta[0]))}**,"
    if not data.features:
        return f"{amount} is the training rows' mean: with no features it is the whole prediction."
    where = "every feature is 0"
    if any(each.level is not None for each in data.features):
        where = "every number is 0 and every category is at its baseline"
    said = f"{amount} is the prediction where {where}."
    if not extrapolation(data, np.zeros(len(data.features))):
        return f"{said} That lies within the range of the training rows."
    return f"{said} The training rows lie elsewhere, so read it as the model's height, no more."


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
        for j, other in zip(kept, core.solve(data.factor.select(kept)).theta[1:], strict=True):
            here = data.theta[j + 1]
            if np.sign(here) * np.sign(other) < 0:
                there, now = (plain(data.target.amount(each)) for each in (other, here))
                return (
                    f"**A sign flips.** The weight of {plain(data.features[j].name)} is {there} "
                    f"{how}, and {now} in this model. A weight depends on which other features are "
                    "held equal."
                )
    return ""
