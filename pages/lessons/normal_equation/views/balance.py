"""Where the normal equation comes from, on three points with whole numbers. For steps only."""

from functools import lru_cache

import numpy as np

import core
from core import Matrix, Vector
from data.dataset import Dataset, from_points
from data.text import number, short
from pages.pictures import figures, marks, settings, tables
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.picture import Part, Picture, Readout
from pages.pictures.tables import abridged, matrix, sign, together

from ..settings import LIFT, TILT
from .stages import pieces


@lru_cache(maxsize=64)
def three(seed: int) -> Dataset:
    """Residuals in the ratio 1 : −2 : 1 balance, so the best line has whole numbers too."""
    start, bias, weight, size = 1, 1, 2, 1
    if seed != settings.SEED.default:
        random = np.random.RandomState(seed)
        start, bias, weight = random.randint([1, 2, 1], [4, 6, 4]).tolist()
        size = int(random.choice([-1, 1]))
    x = start + np.arange(3.0)
    y = bias + weight * x + size * np.array([1, -2, 1])
    return from_points(("three", seed), "Three points", x, y)


def _line(given: Given) -> tuple[Dataset, Vector, Vector]:
    """The points, the best line once lifted and tilted about their middle, and its residuals."""
    data, tilt = three(given[settings.SEED]), given[TILT]
    theta = np.round(data.theta + np.array([given[LIFT] - tilt * data.x.mean(), tilt]), 9)
    return data, theta, np.round(data.y - theta[0] - theta[1] * data.x, 9)


def _plot(given: Given, height: float, colour: str) -> Part:
    data, theta, residuals = _line(given)
    span, predicted = figures.padded(data.x, share=0.25), data.y - residuals
    figure = figures.scatter(
        data,
        [
            marks.labels([x], [y], [f"{'+' * (r > 0)}{short(r)}"], "above" if r > 0 else "below")
            for x, y, r in zip(data.x, data.y, residuals.tolist(), strict=True)
        ],
        span,
        figures.padded(data.predicted - 3.2, data.predicted + 2.7),
        under=[
            marks.straight(span, theta[0], theta[1], "", colour),
            marks.segments((data.x, data.x), (data.y, predicted), width=3),
        ],
        height=height,
    )
    return figure | {"x": figures.axis("x", span, whole=True)}


def points(given: Given, colour: str = "yours") -> Picture:
    data, _, residuals = _line(given)
    alt = f"Three points and a line, with residuals {', '.join(map(short, residuals))}"
    return Picture(alt, [_plot(given, 0.75, colour)], data=data)


def moved(given: Given, tilting: bool = False) -> Picture:
    """The line over the MSE of every lift, or of every tilt."""
    data, found = three(given[settings.SEED]), facts(given)
    setting, name = (TILT, "w") if tilting else (LIFT, "b")
    tried = [_line(given.but({setting: each})) for each in np.linspace(-2.4, 2.4, 25).tolist()]
    along = [theta[int(tilting)] for _, theta, _ in tried]
    errors = [np.mean(residuals**2) for *_, residuals in tried]
    valley = figures.figure(
        [
            marks.line(along, errors, colour="truth"),
            marks.points([found[name]], [found["mse"]], colour="yours", size=13),
        ],
        figures.axis("weight w" if tilting else "bias b", figures.padded(along)),
        figures.axis("MSE", figures.padded(0, errors)),
        height=0.36,
    )
    numbers = [Readout("Sum of r", number(found["sum"], 1), "yours")]
    numbers += [Readout("Sum of x × r", number(found["sum_x"], 1), "yours")] * tilting
    return Picture(
        f"{points(given).alt}, above the MSE for each value of {name}",
        [_plot(given, 0.65, "best" if found["is_best"] else "yours"), valley],
        numbers=[*numbers, Readout("MSE", number(found["mse"], 2))],
        data=data,
    )


def algebra(given: Given, line: str) -> Picture:
    """One line of the derivation, with the numbers filled in."""
    data, theta, residuals = _line(given)
    X, (gram, moment, inverse) = core.with_ones(data.X), pieces(data)
    assert inverse is not None

    def shown(name: str, values: Matrix, colour: str = "data", column: int | None = None) -> str:
        cells = abridged(values.reshape(len(values), -1), lambda v: short(round(v, 3)), 3, 3)
        return matrix(name, "", cells, colour=colour, column=column)

    w, equals = matrix("w", "", [["b"], ["w"]], colour="best"), sign("=")
    turned, sums = shown("Xᵀ", X.T), shown("sums", X.T @ residuals, "")
    missed = together(sign("("), shown("y", data.y), sign("−"), shown("X", X), w, sign(")"))
    parts = {
        "ones": [
            shown("X", X, column=0),
            w,
            equals,
            matrix("ŷ", "", [[f"b + {short(x)}w"] for x in data.x]),
        ],
        "sums": [turned, shown("r", residuals, "yours"), equals, sums],
        "missed": [turned, missed, equals, sums],
        "moment": [
            turned,
            shown("y", data.y),
            equals,
            matrix("Xᵀy", "", [[short(moment[0])], ["?"]], row=1, colour="data"),
        ],
        "pair": [shown("XᵀX", gram), w, equals, shown("Xᵀy", moment)],
        "solved": [
            shown("w*", theta, "best"),
            equals,
            shown("(XᵀX)⁻¹", inverse),
            shown("Xᵀy", moment),
        ],
    }[line]
    alt = "The same line, with the numbers of the three points"
    return Picture(alt, [tables.formula(alt, *parts, large=line != "missed")], data=data)


def facts(given: Given) -> Facts:
    data, theta, residuals = _line(given)
    gram, moment, _ = pieces(data)
    return {
        **{"x": data.x.tolist(), "y": data.y.tolist(), "r": residuals.tolist()},
        **{"b": theta[0], "w": theta[1], "mse": np.mean(residuals**2)},
        **{"sum": residuals.sum(), "sum_x": data.x @ residuals},
        **{"is_best": not given[LIFT] and not given[TILT]},
        "only_leans": bool(given[TILT]) and not given[LIFT],
        **{"gram": gram.ravel().tolist(), "moment": moment.tolist()},
        **{"sum_y": moment[0], "sum_xy": moment[1], "sums_multiplied": data.x.sum() * moment[0]},
        **{"sum_xx": gram[1, 1], "is_off": bool(given[LIFT])},
    }
