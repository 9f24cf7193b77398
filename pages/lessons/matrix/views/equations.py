"""A real table's first rows as equations, and attempts to solve them."""

from collections.abc import Sequence

import numpy as np

import core
from core import Vector
from data import samples
from data.dataset import Dataset, remembered
from data.text import count, listing, number, short, signed
from pages.pictures import explain
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.picture import Part, Picture, Readout

from ..settings import PLANE_FIRST, SOLVE
from .rows import COLUMNS, ROWS, data_of, grid, row_of


def _names(data: Dataset) -> tuple[str, ...]:
    return ("w",) if len(data.features) == 1 else ("w₁", "w₂", "w₃")


def _equations(data: Dataset, rows: int, checks: Sequence[str] = (), colour: str = "yours") -> Part:
    rest = ["+ …"] * (len(data.features) > COLUMNS)
    lines = []
    for x, y in zip(data.X[:rows], data.y, strict=False):
        terms = [
            f"{signed(short(value)) if j else short(value)} [{weight}](#{colour})"
            for j, (value, weight) in enumerate(zip(x, _names(data), strict=False))
        ]
        lines.append([*terms, *rest, f"+ [b](#{colour})", f"= {short(y)}"])
    names = [each.name for each in data.features[:COLUMNS]] + [""] * (len(rest) + 1)
    return grid("One equation for each row", [*names, data.target.name], lines, checks)


def _rounded(value: float) -> str:
    return number(value, 0 if value == round(value) or abs(value) >= 50 else None)


def _checks(data: Dataset, predicted: Vector, holds: Sequence[bool]) -> list[str]:
    return [
        "**✓ holds**"
        if true
        else f"left side is {_rounded(guess)}: "
        f"{_rounded(abs(guess - y))} too {'high' if guess > y else 'low'}"
        for guess, y, true in zip(predicted, data.y, holds, strict=False)
    ]


def unknowns(given: Given) -> Picture:
    """As many equations as the chosen row's number."""
    data, rows = data_of(given), row_of(given) + 1
    return Picture(count(rows, "equation"), [_equations(data, rows)], data=data)


def _by_income(given: Given) -> tuple[Dataset, Vector, list[bool]]:
    data = samples.bundled_set("housing")
    predicted = data.X[:2, 1] * (given[PLANE_FIRST] or 0)
    return data, predicted, (np.abs(predicted / data.y[:2] - 1) < 0.01).tolist()


def one_weight(given: Given) -> Picture:
    """Two of California's equations, with every unknown but the weight of income at 0."""
    data, predicted, holds = _by_income(given)
    checks = [each.replace("holds", "holds, to 1%") for each in _checks(data, predicted, holds)]
    return Picture("Two equations, tried", [_equations(data, 2, checks)], data=data)


def one_weight_facts(given: Given) -> Facts:
    _, predicted, holds = _by_income(given)
    return {"left": predicted.tolist(), "first_holds": holds[0]}


def bias_facts(given: Given) -> Facts:
    """What the chosen row asks of the bias, once the student's line has set the weight."""
    data, row = data_of(given), row_of(given)
    x, y, weight = data.x[row], data.y[row], given.line[1]
    return {"x": x, "y": y, "wx": weight * x, "needed": y - weight * x, "added": y + weight * x}


def one_bias(given: Given) -> Picture:
    data = data_of(given)
    predicted = given.line[1] * data.x[:ROWS] + bias_facts(given)["needed"]
    checks = _checks(data, predicted, np.isclose(predicted, data.y[:ROWS]).tolist())
    return Picture("The equations, tried", [_equations(data, ROWS, checks)], data=data)


@remembered
def _solved(data: Dataset, rows: int) -> core.Fit:
    return data.fit if rows == data.n else core.fit(data.X[:rows], data.y[:rows])


def _solution(given: Given) -> tuple[Part, core.Fit]:
    data = data_of(given)
    fit = _solved(data, max(min(given[SOLVE], data.n), 1))
    predicted = fit.predict(data.X[:ROWS])
    holds = fit.clean(predicted - data.y[:ROWS]) == 0
    return _equations(data, ROWS, _checks(data, predicted, holds), "best"), fit


def solving(given: Given) -> Picture:
    return Picture("Equations, and which hold", [_solution(given)[0]], data=data_of(given))


def equations(given: Given) -> Picture:
    data = data_of(given)
    d, rows = len(data.features), min(given[SOLVE], data.n)
    sizes = [Readout("Equations", f"{rows or data.n:,}"), Readout("Unknowns", str(d + 1), "yours")]
    shape = {1: "a line", 2: "a plane"}.get(d, "a **hyperplane**")
    about = (
        f"Each {data.row} gives one equation, and all share the same unknowns. With "
        f"{count(d, 'feature')}, the weights and the bias describe {shape}."
    )
    if not rows:
        parts = [_equations(data, ROWS, ["not yet solved"] * ROWS)]
        return Picture("One equation for each row", parts, numbers=sizes, words=[about], data=data)
    part, fit = _solution(given)
    b, *weights = map(number, fit.theta)
    values = [f"{name} = {value}" for name, value in zip(_names(data), weights, strict=False)]
    solved = listing([*values, *["…"] * (d > COLUMNS), f"b = {b}"])
    these = "this equation" if rows == 1 else f"these {rows:,} equations"
    closest = "The smallest MSE has" if fit.unique else "Many tie for the smallest MSE, such as"
    return Picture(
        "The equations, and which of them hold",
        [part],
        numbers=[sizes[0], sizes[1]._replace(colour="best")],
        verdict=f"**No weights solve {these}.** {closest} {solved}."
        if fit.rmse
        else f"**{'Just one set' if fit.unique else 'Many sets'} of weights** can solve {these}"
        f"{':' if fit.unique else ', such as'} {solved}.",
        cautions=[" ".join(explain.cautions(data)) if rows == data.n else ""],
        words=[about],
        data=data,
    )
