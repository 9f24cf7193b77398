"""The first rows of a real table: as they stand, as equations, and as one matrix product."""

from collections.abc import Sequence
from html import escape

import numpy as np

import core
from core import Vector
from data import samples
from data.dataset import Dataset, remembered
from data.text import bracketed, count, listing, number, short, signed, superscript
from pages.pictures import explain, tables
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.markup import html, plain
from pages.pictures.picture import Part, Picture, Readout
from pages.pictures.tables import abridged, column, matrix, sign, together

from ..settings import PLANE_FIRST, ROW, SOLVE
from .shapes import STRUT

ROWS, COLUMNS = 5, 3


def data_of(given: Given) -> Dataset:
    """The student's real data, or else all of California in the order of its file."""
    return given.data if given.is_real else samples.bundled_set("housing")


def row_of(given: Given) -> int:
    return min(given[ROW], data_of(given).n) - 1


def _names(data: Dataset) -> tuple[str, ...]:
    return ("w",) if len(data.features) == 1 else ("w₁", "w₂", "w₃")


def table(given: Given) -> Picture:
    data, lit = data_of(given), row_of(given)
    names = [each.name for each in data.features[:COLUMNS]] + ["…"] * (data.X.shape[1] > COLUMNS)
    rows = [
        [f"**{cell}**" if i == lit else cell for cell in (*cells, short(data.y[i]))]
        for i, cells in enumerate(abridged(data.X[:ROWS], short, ROWS, COLUMNS))
    ]
    alt = f"The first rows of {data.title}"
    return Picture(alt, [_grid(alt, [*names, data.target.name], rows, lit=lit)], data=data)


def _grid(
    alt: str,
    names: Sequence[str],
    rows: Sequence[Sequence[str]],
    checks: Sequence[str] = (),
    lit: int | None = None,
) -> Part:
    """Rows of Markdown cells under names, each row with any check below it."""
    head = "".join(
        f'<th scope="col">{tables.breakable(name)}</th>' if name else "<td></td>" for name in names
    )
    body = ""
    for i, cells in enumerate(rows):
        written = "".join(f"<td>{html(cell)}</td>" for cell in cells)
        body += f"<tr{' class=lab-lit' * (i == lit)}>{written}</tr>"
        if checks:
            body += (
                f'<tr class="matrix-check"><td colspan="{len(names)}">{html(checks[i])}</td></tr>'
            )
    return tables.html_part(
        f'<div class="matrix-rows" role="region" tabindex="0" aria-label="{escape(alt)}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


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
    return _grid("One equation for each row", [*names, data.target.name], lines, checks)


def _rounded(value: float) -> str:
    return number(value, 0 if value == round(value) else None)


def _checks(data: Dataset, predicted: Vector, holds: Sequence[bool]) -> list[str]:
    return [
        "**✓ holds**"
        if true
        else f"✗ left side is {_rounded(guess)}: "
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
    return Picture(
        "The equations, and which of them hold",
        [part],
        numbers=[sizes[0], sizes[1]._replace(colour="best")],
        verdict=f"**No weights solve {these}.** The smallest MSE has {solved}."
        if fit.rmse
        else f"**{'Just one set' if fit.unique else 'Many sets'} of weights** can solve {these}"
        f"{':' if fit.unique else ', such as'} {solved}.",
        cautions=[" ".join(explain.cautions(data)) if rows == data.n else ""],
        words=[about],
        data=data,
    )


def _product(data: Dataset, row: int, rows: int) -> list[Part]:
    d, theta, predicted = len(data.features), data.theta, data.predicted
    features = abridged(data.X, short, rows, COLUMNS)
    weights = column(theta[1:], number, COLUMNS)
    formula = tables.formula(
        "X times w, plus b, gives the predictions",
        together(
            matrix("X", f"{data.n:,} × {d}", features, row=row, colour="data"),
            matrix("w", f"{d} × 1", weights, column=0, colour="best"),
        ),
        together(
            sign("+"),
            tables.scalar("b", number(theta[0])),
            sign("="),
            matrix(
                "ŷ", f"{data.n:,} × 1", column(predicted, number, rows), row=row, colour="picked"
            ),
        ),
    )
    terms = [
        f"[{bracketed(x)}](#data) × [{f'({number(w)})' if w < 0 else number(w)}](#best)"
        for x, w in zip(data.X[row, :COLUMNS], theta[1:], strict=False)
    ]
    total = " + ".join(terms + ["…"] * (d > COLUMNS))
    line = f"{total} {signed(number(theta[0]))} ≈ [{number(predicted[row])}](#picked)"
    return [formula, tables.working(line)]


def few_rows(given: Given) -> Picture:
    data = data_of(given)
    return Picture("X times w, plus b", _product(data, row_of(given), 3), data=data)


def product(given: Given) -> Picture:
    data, row = data_of(given), row_of(given)
    names = plain(listing([each.name for each in data.features[:COLUMNS]]))
    return Picture(
        "X times w, plus b, gives the predictions",
        _product(data, row, ROWS),
        numbers=[
            Readout(
                f"Row {row + 1}: predicted ŷ", data.target.amount(data.predicted[row]), "picked"
            ),
            Readout("Actual y", data.target.amount(data.y[row]), "data"),
        ],
        cautions=[" ".join(explain.cautions(data))],
        words=[
            "Each prediction is the **dot product** of a row of **X** with **w**, plus b. These "
            f"are the best weights for all {data.n:,} rows, shown rounded.",
            f"The columns of **X** start with {names}.",
        ],
        data=data,
    )


def facts(given: Given) -> Facts:
    data, row = data_of(given), row_of(given)
    x, d = data.X[row], len(data.features)
    return {
        **{"x": x.tolist(), "y": data.y[row], "predicted": data.predicted[row]},
        "in_dollars": [
            10_000 * v for v, f in zip(x, data.features, strict=True) if f.unit == "$10,000"
        ],
        **{"w": data.theta[1:].tolist(), "b": data.theta[0], "n": data.n, "d": d},
        **{"unknowns": d + 1, "two_sets": 2 * (d + 1), "raised": f"⁽{superscript(row + 1)}⁾"},
    }


def vector(given: Given, kind: str) -> Picture:
    """One row's target as a "scalar", or its features as a "vector" or as its "transpose"."""
    data, row = data_of(given), row_of(given)
    x, d = data.X[row], len(data.features)
    upright = matrix("x", f"{d} × 1", column(x, short, COLUMNS), colour="data")
    flat = matrix("xᵀ", f"1 × {d}", abridged(x[None], short, 1, COLUMNS), colour="data")
    parts = {
        "scalar": [tables.scalar("y", short(data.y[row]))],
        "vector": [upright],
        "transpose": [upright, sign("→"), flat],
    }
    return Picture(
        f"A {kind}", [tables.formula(f"A {kind}", *parts[kind], STRUT, large=True)], data=data
    )
