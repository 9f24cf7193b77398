"""The course's views of feature maps, each with one idea, and the values that its steps quote."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

import core
from core import Matrix, Vector
from data.dataset import Dataset
from data.text import dollars, number, short
from pages.pictures import figures, marks, tables
from pages.pictures.given import Given
from pages.pictures.lesson import Facts, View
from pages.pictures.picture import Picture, Readout
from pages.pictures.settings import BEST, SEED

from . import curves, views
from .settings import DEGREE

MAPS: dict[str, Callable[[Vector], Vector]] = {"x": np.asarray, "x²": np.square, "sin x": np.sin}
ABOUT_AS_GOOD = 1.1


def _columns(x: Vector, names: tuple[str, ...]) -> Matrix:
    return np.column_stack([MAPS[name](x) for name in names])


def _mapped(given: Given, names: tuple[str, ...], stretch: float) -> tuple[Dataset, core.Fit]:
    data = replace(given.pair, X=stretch * given.pair.X)
    return data, core.fit(_columns(data.x, names), data.y)


def mapped(given: Given, names: tuple[str, ...], stretch: float, matrix: bool) -> Picture:
    """A fit to plain functions of x. A stretch of 2π makes the simulator's wave sin x."""
    data, fit = _mapped(given, names, stretch)
    along, rows = np.linspace(*figures.padded(data.x, share=0.02), 60), curves.examples(data)
    over = [marks.line(along, fit.predict(_columns(along, names)))]
    over += [marks.marker(data.x[rows], data.y[rows])] * matrix
    table = curves.matrix(data, rows, _columns(data.x[rows], names), names, 2)
    return Picture(
        f"The best fit with the features 1, {', '.join(names)}",
        [figures.scatter(data, over, height=0.72 if matrix else 0.9), *[table] * matrix],
        numbers=[Readout("RMSE", number(fit.rmse, 2), "best")],
        data=data,
    )


def mapped_facts(given: Given, names: tuple[str, ...], stretch: float) -> Facts:
    fit = _mapped(given, names, stretch)[1]
    return {"weights": fit.theta.tolist(), "rmse": fit.rmse}


def measured(given: Given) -> Picture:
    """The first rows of a matrix whose columns are different measurements."""
    data = given.data
    header = [f"Matrix X, {data.n:,} × {len(data.features) + 1}", "1"]
    header += [each.name.split("_")[-1] for each in data.features]
    rows = [[f"{data.row} {i + 1}", "1", *map(short, row)] for i, row in enumerate(data.X[:4])]
    return Picture(
        "The first rows of the feature matrix",
        [tables.table("The feature matrix", header, rows)],
        numbers=[Readout("RMSE", dollars(data.fit.rmse), "best")],
        data=data,
    )


def trained(given: Given) -> Picture:
    """The curve and its training error, with no word of the truth or of the test rows."""
    made = views.built(given)
    data, degree = made.data.train, made.basis.degree
    along, up = curves.grid(data.x, made.basis, False), figures.padded(data.y, share=0.4)
    curve = curves.curve(along, made.fit.predict(made.basis.columns(along)), up, "")
    return Picture(
        f"The fitted curve of degree {degree} through the training points",
        [figures.scatter(data, [curve], up=up, height=0.9)],
        numbers=[Readout("Training RMSE", number(made.errors((degree,))[0, 0]), "data")],
        data=data,
    )


def tested(given: Given, by_degree: bool) -> Picture:
    """One half of the view "test": its curve among the test rows, or its errors."""
    whole = views.test(given)
    part = whole.parts[0]["parts"][by_degree]
    return replace(whole, parts=[part], numbers=whole.numbers[:2], cautions=())


def degree_facts(given: Given) -> Facts:
    errors = views.built(given).errors(views.ALL_DEGREES)
    (train, test), lowest = errors.T, views.lowest_degree(errors)
    good = np.flatnonzero(test <= ABOUT_AS_GOOD * test[lowest])
    return {
        "train": train.tolist(),
        "test": test.tolist(),
        "lowest": lowest,
        "lowest_test": test[lowest],
        "lowest_good": int(good[0]),
        "highest_good": int(good[-1]),
        "highest": views.ALL_DEGREES[-1],
        "has_one_dip": bool(
            len(good) == np.ptp(good) + 1 and good[0] > 3 and test[-1] > 2 * test[lowest]
        ),
        "overfits": bool(test[given[DEGREE]] > 2 * test[2]),
    }


def hand_facts(given: Given) -> Facts:
    random = np.random.RandomState(given[SEED])
    b, w1, w2, x = (
        int(random.choice(each)) for each in ([1, 4, 5], [-3, -2, 2], [2, 3], [3, 4, 5])
    )
    return {
        **{"b": b, "w1": w1, "w2": w2, "x": x, "square": x * x},
        "prediction": b + w1 * x + w2 * x * x,
        "weight_squared": b + w1 * x + (w2 * x) ** 2,
        "not_squared": b + w1 * x + w2 * x,
        "without_bias": w1 * x + w2 * x * x,
    }


def by_hand(given: Given) -> Picture:
    """A model's weights. The row of features and the products wait for `best`."""
    known = hand_facts(given)
    weights, row = [known[name] for name in ("b", "w1", "w2")], [1, known["x"], known["square"]]
    products = np.multiply(weights, row).tolist()
    lines = {"Weight": weights, f"At x = {known['x']}": row, "Product": products}
    cells = [[name, *map(short, values)] for name, values in lines.items()]
    table = tables.table("The model", ["Feature", "1", "x", "x²"], cells[: 3 if given[BEST] else 1])
    return Picture("A weight for each of the features 1, x and x²", [table])


def _map(*names: str, stretch: float = 1, matrix: bool = True) -> View:
    draw = partial(mapped, names=names, stretch=stretch, matrix=matrix)
    return View("", draw, facts=partial(mapped_facts, names=names, stretch=stretch), like="fit")


VIEWS = {
    "straight": _map("x", matrix=False),
    "bent": _map("x", "x²", matrix=False),
    "map-line": _map("x"),
    "map-square": _map("x", "x²"),
    "wave-square": _map("x", "x²", stretch=2 * np.pi),
    "wave-sine": _map("sin x", stretch=2 * np.pi),
    "measured": View("", measured, like="fit"),
    "trained": View("", trained, facts=degree_facts, like="fit"),
    "tested": View("", partial(tested, by_degree=False), facts=degree_facts, like="test"),
    "by-degree": View("", partial(tested, by_degree=True), facts=degree_facts, like="test"),
    "by-hand": View("", by_hand, facts=hand_facts, like="fit"),
}
