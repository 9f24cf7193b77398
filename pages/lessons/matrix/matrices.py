"""/matrix: a few real rows, written as equations and as matrices."""

from collections.abc import Callable, Sequence

from core import Matrix
from data.dataset import Dataset
from data.text import bracketed, listing, number, short, signed
from pages.common import lesson, tables
from pages.common.tables import GAP, abridged, matrix, sign
from pages.pictures.markup import plain

ROWS = 5
COLUMNS = 3


def _top(data: Dataset, values: Matrix, write: Callable[[float], str] = number) -> list[list[str]]:
    return abridged(values.reshape(data.n, -1), write, ROWS, COLUMNS)


def _weights(data: Dataset) -> list[list[str]]:
    return abridged(data.theta[1:, None], number, COLUMNS, 1)


def equations(data: Dataset) -> None:
    d, weights = len(data.features), data.theta[1:]
    shape = {1: "a line", 2: "a plane"}.get(d, "a hyperplane")
    lesson.numbers({"Features": str(d), "The model is": shape})
    cells = []
    for i in range(min(ROWS, data.n)):
        terms = [
            f"{signed(number(w))} × {bracketed(x)}"
            for w, x in zip(weights[:COLUMNS], data.X[i], strict=False)
        ]
        rest = ["+ …"] if d > COLUMNS else []
        cells.append(
            [f"Row {i + 1}", number(data.theta[0]), *terms, *rest, f"≈ {number(data.predicted[i])}"]
        )
    names = [each.name for each in data.features[:COLUMNS]] + ["others"] * (d > COLUMNS)
    tables.table("One equation for each row", ["", "bias", *names, "prediction ŷ"], cells)
    lesson.say(
        "Every row uses the same bias and weights; only its feature values differ. With one "
        "feature (**univariate**) the model is a line. With more (**multivariate**) it is a plane "
        "for two, and a **hyperplane** beyond that: too many directions to draw, but the same sum."
    )


def product(data: Dataset, row: int) -> None:
    d = len(data.features)
    tables.formula(
        "The predictions are X times w, plus b",
        matrix("ŷ", f"{data.n:,} × 1", _top(data, data.predicted), row=row),
        sign("="),
        matrix("X", f"{data.n:,} × {d}", _top(data, data.X, short), row=row),
        matrix("w", f"{d} × 1", _weights(data), column=0),
        sign("+"),
        matrix("b", "a scalar", [[number(data.theta[0])]]),
    )
    products = data.X[row] * data.theta[1:]
    terms: list[Sequence[str]] = [
        [each.name, short(x), number(w), number(term)]
        for each, x, w, term in zip(
            data.features, data.X[row], data.theta[1:], products, strict=True
        )
    ]
    total = (
        f"{number(products.sum())} {signed(number(data.theta[0]))} ≈ {number(data.predicted[row])}"
    )
    with lesson.side_by_side("terms"):
        tables.table(
            f"Row {row + 1}'s dot product", [f"Row {row + 1}", "x", "w", "x × w"], terms, low=True
        )
        lesson.numbers({"Dot product + b = ŷ": total})
    lesson.say(
        "A **dot product** multiplies matching entries and adds them up. Xw does so for every row."
    )


def shapes(data: Dataset) -> None:
    d, few = len(data.features), data.X[:2]
    bias = number(data.theta[0])
    tables.formula(
        "A scalar, a vector, a matrix and its transpose",
        matrix("scalar b", "", [[bias]]),
        GAP,
        matrix("vector w", f"{d} × 1", _weights(data)),
        GAP,
        matrix("matrix X", f"2 × {d}", abridged(few, short, 2, COLUMNS), row=0),
        sign("→"),
        matrix("transpose Xᵀ", f"{d} × 2", abridged(few.T, short, COLUMNS, 2), column=0),
    )
    sums = few @ data.theta[1:, None]
    tables.formula(
        "Broadcasting copies b to every row",
        matrix("Xw", "2 × 1", abridged(sums, number, 2, 1)),
        sign("+"),
        matrix("b", "broadcast to 2 × 1", [[bias]] * 2, column=0),
        sign("="),
        matrix("ŷ", "2 × 1", abridged(data.predicted[:2, None], number, 2, 1)),
    )
    lesson.say(
        "A **scalar** is one number, a **vector** a list and a **matrix** a table; here X is cut "
        "to two rows. The **transpose** turns each row into a column, so one prediction can be "
        "written wᵀx + b. To add the one number b to a whole vector, **broadcasting** copies it "
        "to every row."
    )


def columns_note(data: Dataset) -> str:
    return f"The columns of X are {plain(listing([each.name for each in data.features]))}."
