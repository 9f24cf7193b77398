"""The normal equation worked out on the current data, one stage at a time."""

import numpy as np

import core
from core import Matrix, Vector
from data.dataset import Dataset, remembered
from data.text import equation, listing, number, short
from pages.pictures import explain, figures, marks, tables
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.picture import Part, Picture, Readout
from pages.pictures.tables import abridged, matrix, sign, together

from ..settings import STAGE

HANDOUT_XS = (0.6, 0.9, 1.3)
FEWEST_DIGITS = 4
STAGE_WORDS = {
    "ones": "A column of ones in front of **X** turns the bias into one more weight: ŷ = **Xw**.",
    "gram": "Each entry of **X**ᵀ**X** is the dot product of two columns. The first is n.",
    "moment": "Each entry of **X**ᵀ**y** is the dot product of a column with **y**. The first is "
    "the sum of y.",
    "inverse": "The inverse undoes **X**ᵀ**X**, as ¼ undoes 4.",
    "weights": "One last product gives the best bias, then the best weights, with no searching.",
}


def textbook(X: Matrix, y: Vector) -> Vector | None:
    """(XᵀX)⁻¹Xᵀy, or None if there is no inverse."""
    try:
        return core.normal_equation(X, y)
    except core.InputError:
        return None


@remembered
def pieces(data: Dataset) -> tuple[Matrix, Vector, Matrix | None]:
    """XᵀX, Xᵀy, and the inverse of XᵀX if it has one."""
    X = core.with_ones(data.X)
    gram, moment = X.T @ X, X.T @ data.y
    if textbook(data.X, data.y) is None:
        return gram, moment, None
    return gram, moment, np.linalg.inv(gram).astype(np.float64)


def new_rows(data: Dataset) -> Matrix:
    """The rows to predict: the handout's three, or the first three of real data."""
    return np.array(HANDOUT_XS)[:, None] if data.recipe else data.X[:3]


def _predictions(data: Dataset) -> dict[str, str]:
    rows = new_rows(data)
    places = [f"for row {n}" for n in data.rows[:3]]
    if len(data.features) == 1:
        places = [f"at x = {short(x)}" for x in rows[:, 0]]
    return dict(zip(places, map(number, data.fit.predict(rows)), strict=True))


def _matrices(data: Dataset, stage: str) -> Part:
    gram, moment, inverse = pieces(data)
    top, p = core.with_ones(data.X[:5]), len(moment)

    def shown(name: str, values: Matrix, shape: str = "", colour: str = "", **lit: int) -> str:
        cells = abridged(
            values.reshape(len(values), -1),
            lambda value: (
                short(value) if value == round(value) and abs(value) < 1e4 else number(value)
            ),
            3 if colour == "data" else 4,
            2 if name == "Xᵀ" else 4,
        )
        shape = shape or f"{p} × {values.size // p}"
        return matrix(name, shape, cells, colour=colour, column=lit.get("column"))

    turned = shown("Xᵀ", top.T, f"{p} × {data.n:,}", "data")
    X = shown("X", top, f"{data.n:,} × {p}", "data", **({"column": 0} if stage == "ones" else {}))
    y, square = shown("y", data.y[:5], f"{data.n:,} × 1", "data"), shown("XᵀX", gram)
    if stage == "ones":
        parts = [X, tables.GAP, y]
    elif stage == "gram":
        parts = [together(turned, X), together(sign("="), square)]
    elif stage == "moment":
        parts = [together(turned, y), together(sign("="), shown("Xᵀy", moment))]
    elif inverse is None:
        parts = [square]
    elif stage == "inverse":
        parts = [square, together(sign("→"), shown("(XᵀX)⁻¹", inverse))]
    else:
        best = shown("w*", inverse @ moment, "", "best", column=0)
        parts = [
            together(shown("(XᵀX)⁻¹", inverse), shown("Xᵀy", moment)),
            together(sign("="), best),
        ]
    return tables.formula(f"The stage “{STAGE.labels[stage]}”", *parts, large=p <= 2)


def _plot(data: Dataset, *, line: bool, marked: bool, truth: bool = False, height: float) -> Part:
    rows = new_rows(data)
    span, predicted = figures.padded(data.x, rows), data.fit.predict(rows)
    over = [marks.straight(span, data.theta[0], data.theta[1], "Best line" * truth)] * line
    over += [marks.marker(rows[:, 0], predicted)] * marked
    if truth and data.recipe:
        over.append(marks.true_line(span, data.recipe.bias + data.recipe.weight * np.array(span)))
    return figures.scatter(data, over, span, figures.padded(data.y, predicted), height=height)


def stages(given: Given) -> Picture:
    data, stage = given.data, given[STAGE]
    _, moment, inverse = pieces(data)
    solved, single, predictions = stage == "weights", len(data.features) == 1, _predictions(data)
    trouble = ""
    if inverse is None and stage in ("inverse", "weights"):
        trouble = "**XᵀX has no inverse** that a computer can find, so the formula stops here."
    elif inverse is not None and solved:
        digits = core.matching_digits(inverse @ moment, data.theta, data.factor)
        trouble = "**Rounding has spoilt these weights.**" * (digits < FEWEST_DIGITS)
    if trouble and solved:
        trouble += " The predictions shown come from the SVD, which needs no inverse."
    ends = ", ".join(f"{y} {place}" for place, y in predictions.items())
    formula = Readout("The normal equation", "w* = (XᵀX)⁻¹Xᵀy")
    return Picture(
        f"The normal equation at the stage “{STAGE.labels[stage]}”"
        + f"; the data{' and the best line' * solved}" * single,
        [_matrices(data, stage)]
        + ([_plot(data, line=solved, marked=solved, height=0.58)] if single else []),
        numbers=[Readout(f"ŷ {place}", y, "picked") for place, y in predictions.items()]
        if solved
        else [formula],
        cautions=[trouble, *(explain.cautions(data) if solved else ())],
        words=[
            STAGE_WORDS[stage] * (not trouble),
            f"The best line is ŷ = {equation(*data.theta)}, which predicts {ends}."
            if single
            else "",
            data.sample_note * single,
        ],
        data=data,
    )


def matrices(given: Given) -> Picture:
    return Picture("The normal equation", [_matrices(given.data, given[STAGE])], data=given.data)


def line(given: Given, *, marked: bool = False, truth: bool = False) -> Picture:
    data = given.pair
    alt = listing(["The data", "the best line", *["the true line"] * truth])
    plot = _plot(data, line=True, marked=marked, truth=truth, height=0.85)
    return Picture(alt, [plot], data=data)


def facts(given: Given) -> Facts:
    data = given.pair
    (b, w), xs = data.theta.tolist(), new_rows(data)[:, 0]
    return {
        **{"best_b": b, "best_w": w, "best_rmse": data.fit.rmse, "xs": xs.tolist()},
        "true_rmse": data.rmse_of([given.recipe.bias, given.recipe.weight]),
        **{"predicted": (b + w * xs).tolist(), "last": b + w * xs[-1]},
        **{"swapped": w + b * xs[-1], "no_bias": w * xs[-1]},
        "rounds_safely": abs(b + w * xs[-1] - round(b + w * xs[-1], 1)) < 0.04,
    }
