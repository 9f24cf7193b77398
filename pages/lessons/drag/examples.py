"""Small cases for the course, whose misses can be read off and worked with by hand."""

import numpy as np
from numpy.typing import ArrayLike

import core
from core import Line
from data.text import number, short, signed
from pages.pictures import figures, marks, scene, settings
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.picture import Part, Picture, Readout, beside

from . import layers
from .settings import POINT

HANDOUT_MISSES = (10, -20, 30)
CANCELLING, SMALL = (50, -50), (1, 1)
EVEN, ONE_LARGE = (20, -20, 20, -20), (0, 0, 80, 0)


def _written(miss: float) -> str:
    return signed(short(miss)).replace(" ", "") if miss else "0"


def _ladder(misses: ArrayLike, span: marks.Range, title: str = "") -> Part:
    """Misses as heights over a line that has been laid flat, each with its number."""
    y = np.asarray(misses, dtype=np.float64)
    x, up = np.arange(len(y)), y >= 0
    drawn = [
        marks.line((-1, len(y)), (0, 0), "", "yours"),
        marks.segments((x, x), (0, y), "", "picked", width=3),
        marks.points(x, y),
        marks.labels(x[up], y[up], list(map(_written, y[up])), "above"),
        marks.labels(x[~up], y[~up], list(map(_written, y[~up])), "below"),
    ]
    across = figures.named_axis("", (-0.6, len(y) - 0.4), [], [])
    upright = figures.named_axis("", span, [0], ["line"])
    return figures.figure(drawn, across, upright, height=0.6, title=title)


def _listed(misses: ArrayLike) -> str:
    return ", ".join(map(_written, np.asarray(misses)))


def _pair(first: ArrayLike, second: ArrayLike) -> Picture:
    span = figures.padded(first, second, share=0.2)
    both = beside(_ladder(first, span, "Line A"), _ladder(second, span, "Line B"), stack=False)
    return Picture(f"Line A misses by {_listed(first)}, and line B by {_listed(second)}.", [both])


def _summed(misses: ArrayLike) -> Facts:
    each = np.asarray(misses, dtype=np.float64)
    squares, zeros = each**2, np.zeros(len(each))
    return {
        **{"misses": _listed(each), "sizes": np.abs(each).tolist(), "squares": squares.tolist()},
        **{"sum": each.sum(), "mean": each.mean(), "sum_of_sizes": np.abs(each).sum()},
        **{"mse": core.mse(each, zeros), "rmse": core.rmse(each, zeros)},
        **{"mae": core.mae(each, zeros), "root_of_total": squares.sum() ** 0.5},
        "root_then_mean": squares.sum() ** 0.5 / len(each),
    }


def cancelling(given: Given) -> Picture:
    return _pair(CANCELLING, SMALL)


def cancelling_facts(given: Given) -> Facts:
    return {"a": _summed(CANCELLING), "b": _summed(SMALL)}


def one_large(given: Given) -> Picture:
    return _pair(EVEN, ONE_LARGE)


def one_large_facts(given: Given) -> Facts:
    return {"a": _summed(EVEN), "b": _summed(ONE_LARGE)}


def _three(given: Given) -> ArrayLike:
    if given[settings.SEED] == settings.SEED.default:
        return HANDOUT_MISSES
    sizes = np.random.RandomState(given[settings.SEED]).choice(np.arange(10, 80, 10), 3, False)
    return np.asarray(sizes * [1, -1, 1])


def three(given: Given) -> Picture:
    misses = _three(given)
    ladder = _ladder(misses, figures.padded(misses, share=0.2))
    return Picture(f"Three houses, which a line misses by {_listed(misses)}.", [ladder])


def three_facts(given: Given) -> Facts:
    return _summed(_three(given))


def one_house(given: Given) -> Picture:
    """One house's price and its prediction, without the residual."""
    data, facts = given.pair, layers.facts(given)
    (across, up), x = scene.ranges(data), data.x[given[POINT] - 1]
    y, predicted = facts["y"], facts["predicted"]
    drawn = [
        marks.straight(across, *given.line, "", "yours"),
        marks.line([x, x], [y, predicted], "", "picked", width=4),
        marks.points([x], [y]),
        marks.labels([x], [y], [f"y = {short(y)}"], "below"),
        marks.labels(
            [x], [predicted + 0.04 * (up[1] - up[0])], [f"ŷ = {short(predicted)}"], "left"
        ),
    ]
    axes = figures.axis(data.features[0].label, across), figures.axis(data.target.label, up)
    alt = f"A house with y = {short(y)}, where the line predicts {short(predicted)}."
    return Picture(alt, [figures.figure(drawn, *axes)])


def _rivals(given: Given) -> dict[str, Line]:
    """The best line, and the steeper one along the cloud, in an order that the seed decides."""
    data = given.pair
    steep = np.sign(data.theta[1]) * data.y.std() / data.x.std()
    lines = [(data.theta[0], data.theta[1]), (data.y.mean() - steep * data.x.mean(), steep)]
    return dict(zip("AB", lines if given[settings.SEED] % 2 else lines[::-1], strict=True))


def two_lines(given: Given) -> Picture:
    data, rivals = given.pair, _rivals(given)
    (across, up), drawn, numbers = scene.ranges(data), [], []
    for (name, line), colour in zip(rivals.items(), ("other", "picked"), strict=True):
        mark = marks.straight(across, *line, f"Line {name}", colour)
        drawn.append(mark | {"dashed": name == "B"})
        numbers.append(Readout(f"RMSE of {name}", number(data.rmse_of(line)), colour))
    facts = two_lines_facts(given)
    alt = (
        f"A cloud of points. Line {facts['steeper']} runs along it, and {facts['best']} is flatter."
    )
    return Picture(alt, [figures.scatter(data, drawn, across, up)], numbers=numbers)


def two_lines_facts(given: Given) -> Facts:
    best, steeper = sorted("AB", key=lambda name: given.pair.rmse_of(_rivals(given)[name]))
    return {"best": best, "steeper": steeper, "a_wins": best == "A", "b_wins": best == "B"}
