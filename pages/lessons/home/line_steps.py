"""Pictures for the chapter on a line's two numbers, the weight and the bias."""

import numpy as np

from core import Line
from data.text import short, signed, true_equation
from pages.pictures import figures, marks, settings, tables
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.marks import Mark
from pages.pictures.picture import Picture

from . import street

FROM_ZERO = (-6.0, 210.0)
STRIDE = 50  # The m² over which the weight's rise is drawn.


def _picture(given: Given, line: Line, over: list[Mark], houses: bool = True) -> Picture:
    data = street.sold(given)
    drawn = [
        *[marks.points(data.x, data.y)] * houses,
        marks.straight(FROM_ZERO, *line, "", "yours"),
    ]
    across = figures.axis(data.features[0].label, FROM_ZERO)
    figure = figures.figure([*drawn, *over], across, figures.axis(data.target.label, (-20, 650)))
    return Picture(f"Price against size, with the line ŷ = {true_equation(*line)}.", [figure])


def _stair(line: Line, start: float, run: float, rise: str) -> list[Mark]:
    """A step along the line: so far across, and so far up."""
    end = start + run
    low, high = (line[0] + line[1] * x for x in (start, end))
    return [
        marks.line([start, end, end], [low, low, high], "", "picked"),
        marks.labels([start + run / 2], [low], [f"+{short(run)} m²"], "below"),
        marks.labels([end], [(low + high) / 2], [rise]),
    ]


def weight(given: Given) -> Picture:
    line = given.line
    rise = signed(short(STRIDE * line[1])).replace(" ", "")
    return _picture(given, line, _stair(line, 100, STRIDE, rise))


def bias(given: Given) -> Picture:
    line = given.line
    name = f"Height at x = 0: b = {short(line[0])}"
    start = marks.points([0], [line[0]], name, "other", symbol="diamond", size=16)
    return _picture(given, line, [marks.rule(x=0), start])


def line_facts(given: Given) -> Facts:
    data = street.sold(given)
    fits = data.rmse_of(given.line) <= 1.15 * data.fit.rmse
    return {"stride": STRIDE, "rise": STRIDE * given.line[1], "fits": bool(fits)}


def sum_facts(given: Given) -> Facts:
    """Round numbers to work with by hand, and what the usual slips make of them."""
    random = np.random.RandomState([given[settings.SEED], 1])
    w, b = [(2.0, 70), (2.0, 80), (2.0, 90), (2.5, 30), (2.5, 20)][random.randint(5)]
    x, extra = 20 * random.randint(3, 8), 10 * random.randint(3, 6)
    rows, features = 100 * random.randint(2, 9), random.randint(3, 10)
    return {
        **{"w": w, "b": b, "x": x, "product": w * x, "predicted": w * x + b},
        **{"swapped": b * x + w, "bracketed": w * (x + b)},
        **{"extra": extra, "gain": w * extra, "gain_and_bias": w * extra + b},
        **{"rows": rows, "features": features, "learned": features + 1, "doubled": 2 * features},
    }


def prediction(given: Given) -> Picture:
    facts = sum_facts(given)
    way = [marks.rule(x=facts["x"], colour="picked", dashed=True)]
    if given[settings.BEST]:
        way = street.read_off(facts["x"], facts["predicted"])
    return _picture(given, (facts["b"], facts["w"]), way)


def gain(given: Given) -> Picture:
    facts = sum_facts(given)
    line = facts["b"], facts["w"]
    rise = f"+{short(facts['gain'])}" if given[settings.BEST] else "?"
    return _picture(given, line, _stair(line, 100, facts["extra"], rise), houses=False)


def outline(given: Given) -> Picture:
    """The corners of a table of houses."""
    facts = sum_facts(given)
    header = [
        "House",
        "x₁ (size)",
        "…",
        f"x{chr(ord('₀') + facts['features'])} (rooms)",
        "y (price)",
    ]
    data = street.sold(given)
    rows = [
        [str(name), short(data.x[i]), "…", short(data.x[i] // 30 + 1), short(data.y[i])]
        for name, i in ((1, 1), (2, 0), (facts["rows"], -1))
    ]
    rows.insert(2, ["⋮"] * len(header))
    alt = f"A table of {facts['rows']} houses, with {facts['features']} features and a price."
    return Picture(alt, [tables.table(alt, header, rows)])
