"""The housing model one piece at a time, and the numbers that the guided course quotes."""

from dataclasses import replace

import numpy as np

from core import Matrix
from data import samples
from data.dataset import Dataset, remembered
from data.text import number, short
from pages.pictures import bars, figures, marks, tables
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.picture import Picture

from ..settings import EXAMPLE, FOCUS_VALUE, PER
from . import errors, prediction, weights
from .model import focus_of, model_of, per_sd, scores

FEW = 150
USUAL = ("population", "median_income", "housing_median_age")
COMPANY = {
    "On its own": USUAL[:1],
    "With income and age": USUAL,
    "With households too": (*USUAL, "households"),
}


def split(given: Given) -> Picture:
    model, j = model_of(given), focus_of(given)
    train, test = model.train, model.test
    learnt, tested = train.sample(4 * FEW // 5), test.sample(FEW // 5)
    x, y = np.append(train.X[learnt, j], test.X[tested, j]), (train.y[learnt], test.y[tested])
    drawn = [
        marks.points(train.X[learnt, j], y[0], f"Learn from {train.n:,}", size=7),
        marks.points(test.X[tested, j], y[1], f"Hide {test.n:,}", "other", symbol="diamond"),
    ]
    across = figures.axis(train.features[j].label, figures.padded(x))
    up = figures.axis(train.target.label, figures.padded(*y))
    figure = figures.figure(drawn, across, up, height=0.75)
    return Picture("A sample of the training rows and the test rows", [figure], data=train)


def misses(given: Given) -> Picture:
    figure = errors.against_actual(model_of(given)) | {"height": 0.75}
    return Picture("Actual against predicted values", [figure], data=model_of(given).train)


def against_the_mean(given: Given) -> Picture:
    figure = errors.rmse_bars(model_of(given)) | {"height": 0.6}
    return Picture("The RMSE of the model and of the mean", [figure], data=model_of(given).train)


def terms(given: Given) -> Picture:
    train = model_of(given).train
    moving = None if given[FOCUS_VALUE] is None else focus_of(given)
    alt, figure = prediction.waterfall(train, prediction.row_of(given), moving)
    return Picture(alt, [figure | {"height": 0.75}], data=train)


def one_slope(given: Given) -> Picture:
    train, j = model_of(given).train, focus_of(given)
    run = float(train.factor.feature_sds[j]) if given[PER] == "sd" else 1.0
    figure = weights.slope(train, j, run, FEW) | {"height": 0.8}
    return Picture(f"The prediction along {train.features[j].name}", [figure], data=train)


@remembered
def _in_dollars(train: Dataset) -> Dataset:
    scaled = [each.unit == "$10,000" for each in train.features]
    features = [
        replace(f, unit="$") if s else f for f, s in zip(train.features, scaled, strict=True)
    ]
    X = train.X * np.where(scaled, 10_000, 1)
    return replace(train, identity=(train.identity, "$"), X=X, features=tuple(features))


def all_bars(given: Given, in_dollars: bool = False) -> Picture:
    model = model_of(given)
    train = _in_dollars(model.train) if in_dollars else model.train
    alt, figure = weights.weight_bars(train, given[PER] == "sd")
    return Picture(alt, [figure | {"height": 0.62}], data=model.train)


def company(given: Given) -> Picture:
    """The weight of population in ever larger models, up to the chosen one."""
    count = len(model_of(given).train.features)
    found = np.array([samples.housing(each).train.theta[1] for each in COMPANY.values()])
    reached = [len(each) <= count for each in COMPANY.values()]
    target = given.housing.train.target
    texts = [
        weights.change(target, w) if r else "?"
        for w, r in zip(found.tolist(), reached, strict=True)
    ]
    figure = bars.bars(list(COMPANY), found * reached, texts, "weight of population ($)")
    alt = f"The weight of population in three models: {', '.join(texts)}"
    return Picture(alt, [figure], data=given.housing.train)


def spreads(given: Given) -> Picture:
    train = model_of(given).train
    columns = zip(train.features, train.theta[1:], train.factor.feature_sds, strict=True)
    rows = [(each.name, train.target.amount(weight), number(sd)) for each, weight, sd in columns]
    alt = "Each feature's weight and standard deviation"
    return Picture(alt, [tables.table(alt, ["Feature", "Weight", "SD"], rows)], data=train)


def facts(given: Given) -> Facts:
    model, j = model_of(given), focus_of(given)
    train, test = model.train, model.test
    _, tested, by_mean = scores(train, test)
    missed, swings = np.abs(test.y - train.fit.predict(test.X)), per_sd(train)
    return {
        **{"n": train.n + test.n, "b": train.theta[0]},
        **{"w": train.theta[1:].tolist(), "names": [each.name for each in train.features]},
        **{"test_rmse": tested.rmse, "mean_rmse": by_mean.rmse},
        **{"further": np.mean(missed > tested.rmse), "sd": train.factor.feature_sds[j]},
        **{"swing": swings[j], "swings": swings.tolist(), "sds": train.factor.feature_sds.tolist()},
        **{f"most_{k}": bool(k == np.argmax(np.abs(swings))) for k in range(len(swings))},
    }


def _two(given: Given) -> Matrix:
    """Two made-up districts of one population, as (population, income, age)."""
    random = np.random.RandomState(given[EXAMPLE])
    first = random.randint([8, 2, 10], [20, 5, 30]) * [100, 1, 1]
    return np.array([first, first + random.randint([0, 2, 1], [1, 4, 5]) * [0, 1, 5]])


def two_districts(given: Given) -> Picture:
    train = samples.housing().train
    columns = zip(train.features, train.theta[1:], *_two(given), strict=True)
    rows = [(each.name, train.target.amount(w), short(a), short(b)) for each, w, a, b in columns]
    alt = "The weights, and the features of districts A and B"
    return Picture(alt, [tables.table(alt, ["Feature", "Weight", "A", "B"], rows)], data=train)


def two_facts(given: Given) -> Facts:
    (first, second), theta = _two(given), samples.housing().train.theta
    gaps = second - first
    return {
        **{"w": theta[1:].tolist(), "gaps": gaps.tolist(), "gap": gaps @ theta[1:]},
        **{"income_only": gaps[1] * theta[2], "with_bias": gaps @ theta[1:] + theta[0]},
        "second": second @ theta[1:] + theta[0],
        "rounds_safely": abs(gaps @ theta[1:] % 1000 - 500) > 20,
    }
