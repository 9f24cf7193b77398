"""A product small enough to do by hand: one dot product, stacked rows, shapes and broadcasting."""

import numpy as np

from core import Matrix, Vector
from data.text import bracketed, count, short, signed
from pages.pictures import tables
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.picture import Part, Picture, widget
from pages.pictures.tables import abridged, column, matrix, sign, together

from ..settings import (
    ADDED,
    LARGEST_ENTRY,
    NUMBERS,
    ROW,
    SIDE,
    W_ENTRIES,
    W_ROWS,
    X_COLUMNS,
    X_ENTRIES,
    X_ROWS,
)

# The rows of X, then w. The lecture's dot product is the first three entries of each.
USUAL = ((1, 3, -5, 2), (2, 0, 1, 1), (3, 1, 4, -2), (0, -1, 2, 3), (4, -2, -1, 1))
STRUT = '<span class="matrix-strut"></span>'


def _entries(given: Given) -> Matrix:
    """Every entry, shown or not, so that an edit outlasts a change of shape."""
    entries = np.array(USUAL, dtype=np.float64)
    if given[NUMBERS]:
        random = np.random.RandomState(given[NUMBERS])
        entries[:] = random.choice([-4, -3, -2, -1, 1, 2, 2, 3, 3, 4, 5], entries.shape)
    entries.flat[: len(given[X_ENTRIES])] = given[X_ENTRIES]
    entries[-1, : len(given[W_ENTRIES])] = given[W_ENTRIES]
    return entries


def operands(given: Given) -> tuple[Matrix, Vector]:
    entries = _entries(given)
    return entries[: given[X_ROWS], : given[X_COLUMNS]], entries[-1, : given[W_ROWS]]


def _dots(X: Matrix, w: Vector) -> Vector:
    return np.asarray(np.round(X @ w, 10))  # So that 0.1 + 0.2 − 0.3 reads 0.


def _left(X: Matrix) -> tuple[str, str]:
    return "X" if len(X) > 1 else "xᵀ", f"{len(X)} × {X.shape[1]}"


def _factors(X: Matrix, w: Vector, pair: int | None = None) -> str:
    return together(
        matrix(*_left(X), abridged(X, short, SIDE, SIDE), column=pair, colour="data"),
        matrix("w", f"{len(w)} × 1", column(w, short, SIDE), row=pair, colour="yours"),
    )


def _result(X: Matrix, w: Vector, b: int, known: bool = True) -> str:
    n = len(X)
    if not known or X.shape[1] != len(w):
        added = [sign("+"), tables.scalar("b", short(b))] * bool(b)
        return together(*added, sign("="), sign("not defined" if known else "?"))
    copies = matrix("", f"b, {count(n, 'time')}", [[short(b)]] * n)
    added = [sign("+"), copies if n > 1 else tables.scalar("b", short(b))] * bool(b)
    results = column(_dots(X, w) + b, short, SIDE)
    if n == 1:
        return together(*added, sign("="), tables.scalar("a scalar", results[0][0]))
    return together(
        *added, sign("="), matrix("ŷ" if b else "Xw", f"{n} × 1", results, colour="picked")
    )


def _working(X: Matrix, w: Vector, b: int, room: int = 0) -> Part:
    if X.shape[1] != len(w):
        entries = f"{X.shape[1]} {'entry' if X.shape[1] == 1 else 'entries'}"
        return tables.working(
            f"**No product.** A row has [{entries}](#data), but **w** has [{len(w)}](#yours).",
            *[""] * (room - 1),
        )
    lines = []
    for row, total in zip(X, _dots(X, w) + b, strict=True):
        pairs = zip(map(bracketed, row), map(bracketed, w), strict=True)
        terms = " + ".join(f"[{x}](#data)×[{weight}](#yours)" for x, weight in pairs)
        lines.append(f"{terms}{f' {signed(short(b))}' * bool(b)} = [{short(total)}](#picked)")
    return tables.working(*lines, *[""] * (room - len(lines)))


def _alt(X: Matrix, w: Vector) -> str:
    return f"A {_left(X)[1]} matrix times a {len(w)} × 1 vector"


def shapes(given: Given) -> Picture:
    (X, w), b, entries = operands(given), given[ADDED], _entries(given)

    def boxes(name: str, label: str, places: list[list[int]], shape: str, colour: str) -> str:
        cells = [
            [
                f'<input type="number" step="any" required min="{-LARGEST_ENTRY}" '
                f'max="{LARGEST_ENTRY}" name="{name}" data-at="{at}" '
                f'aria-label="{label}, row {i}, column {j}">'
                for j, at in enumerate(row, 1)
            ]
            for i, row in enumerate(places, 1)
        ]
        return matrix(label, shape, cells, colour=colour, write=str)

    places = [[SIDE * i + j for j in range(X.shape[1])] for i in range(len(X))]
    scene = {
        "boxes": together(
            boxes(X_ENTRIES.name, _left(X)[0], places, _left(X)[1], "data"),
            boxes(W_ENTRIES.name, "w", [[j] for j in range(len(w))], f"{len(w)} × 1", "yours"),
        ),
        "entries": {
            X_ENTRIES.name: entries[:-1].ravel().tolist(),
            W_ENTRIES.name: entries[-1].tolist(),
        },
        "result": _result(X, w, b),
    }
    return Picture(
        _alt(X, w),
        [widget("lessons/matrix/js/entries.js", scene), _working(X, w, b, SIDE)],
        words=[
            "A **vector** stands upright, and its **transpose** **x**ᵀ lies flat. A **dot "
            "product** multiplies matching entries and adds them up, which leaves a **scalar**."
            if len(X) == 1
            else "A **matrix** stacks rows, and each row has its own dot product with **w**. So "
            "n × d times d × 1 gives n × 1: the inner sizes must match.",
            "b is one number. **Broadcasting** copies it to every row." * (b != 0 and len(X) > 1),
        ],
    )


def worked(given: Given, growing: bool = False) -> Picture:
    """A `growing` product has room for the most rows, so that a slider below it holds still."""
    (X, w), b = operands(given), given[ADDED]
    parts = [_factors(X, w), _result(X, w, b), STRUT * growing]
    formula = tables.formula(_alt(X, w), *parts, large=True)
    return Picture(_alt(X, w), [formula, _working(X, w, b, SIDE * growing)])


def asked(given: Given, by_pair: bool = False) -> Picture:
    """The product without its answer. With `by_pair`, the chosen pair of entries is lit."""
    X, w = operands(given)
    factors = _factors(X, w, given[ROW] - 1 if by_pair else None)
    result = _result(X, w, given[ADDED], known=False)
    return Picture(_alt(X, w), [tables.formula(_alt(X, w), factors, result, large=True)])


def facts(given: Given) -> Facts:
    (X, w), b = operands(given), given[ADDED]
    sizes = {"n": len(X), "d": X.shape[1], "matches": X.shape[1] == len(w)}
    if X.shape[1] != len(w):
        return sizes
    row = X[min(given[ROW], len(X)) - 1]
    return sizes | {
        **{"x": row.tolist(), "w": w.tolist(), "products": (row * w).tolist(), "dot": row @ w},
        **{"unsigned": np.abs(row * w).sum(), "sums_multiplied": row.sum() * w.sum()},
        **{"predicted": row @ w + b, "bias_each": row @ w + len(w) * b, "first": X[0] @ w + b},
        "tests_signs": len({row @ w, np.abs(row * w).sum(), row.sum() * w.sum()}) == 3,
    }
