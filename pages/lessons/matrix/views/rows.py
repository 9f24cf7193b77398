"""The first rows of a real table: as they stand, as vectors, and as one matrix product."""

from collections.abc import Sequence
from html import escape

from data import samples
from data.dataset import Dataset
from data.text import bracketed, listing, number, short, signed, superscript
from pages.pictures import explain, tables
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.markup import html, plain
from pages.pictures.picture import Part, Picture, Readout
from pages.pictures.tables import abridged, column, matrix, sign, together

from ..settings import ROW
from .shapes import STRUT

ROWS, COLUMNS = 5, 3


def data_of(given: Given) -> Dataset:
    """The student's real data, or else all of California in the order of its file."""
    return given.data if given.is_real else samples.bundled_set("housing")


def row_of(given: Given) -> int:
    return min(given[ROW], data_of(given).n) - 1


def table(given: Given) -> Picture:
    data, lit = data_of(given), row_of(given)
    names = [each.name for each in data.features[:COLUMNS]] + ["…"] * (data.X.shape[1] > COLUMNS)
    rows = [
        [f"**{cell}**" if i == lit else cell for cell in (*cells, short(data.y[i]))]
        for i, cells in enumerate(abridged(data.X[:ROWS], short, ROWS, COLUMNS))
    ]
    alt = f"The first rows of {data.title}"
    return Picture(alt, [grid(alt, [*names, data.target.name], rows, lit=lit)], data=data)


def grid(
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
