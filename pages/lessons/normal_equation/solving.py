"""/normal-equation: the formula one stage at a time, and four ways to the same answer."""

import numpy as np

import core
from core import Matrix, Vector
from data.dataset import Dataset, remembered
from data.text import number
from pages.common import explain, lesson, ols, tables
from pages.common.tables import abridged, matrix, sign

DESCENT_STEPS = 5000
STAGE_WORDS = {
    "ones": "A column of ones in front of X turns the bias into one more weight, so that ŷ = Xθ.",
    "gram": "Each entry of XᵀX is the dot product of two columns. The first counts the rows.",
    "moment": "Each entry of Xᵀy is the dot product of a column with y. The first is the sum of y.",
    "inverse": "The inverse undoes XᵀX, as ¼ undoes 4: their product is the identity matrix I.",
    "weights": "One last product gives the bias and the weights. No search, and no learning rate.",
}


@remembered
def pieces(data: Dataset) -> tuple[Matrix, Vector, Matrix | str]:
    """XᵀX, Xᵀy, and the inverse of XᵀX or the reason there is none."""
    X = core.with_ones(data.X)
    gram, moment = X.T @ X, X.T @ data.y
    try:
        core.normal_equation(data.X, data.y)
    except core.InputError as why:
        return gram, moment, str(why)
    return gram, moment, np.linalg.inv(gram).astype(np.float64)


def stage(data: Dataset, name: str) -> None:
    gram, moment, inverse = pieces(data)
    n, p = f"{data.n:,}", len(moment)
    top, y = core.with_ones(data.X[:6]), data.y[:6, None]

    def shown(
        label: str, shape: str, values: Matrix, rows: int = 4, columns: int = 3, **lit: int
    ) -> str:
        whole = values is top or label == "Xᵀ"
        cells = abridged(values, lambda v: "1" if whole and v == 1 else number(v), rows, columns)
        return matrix(label, shape, cells, **lit)

    square, column = f"{p} × {p}", f"{p} × 1"
    turned = shown("Xᵀ", f"{p} × {n}", top.T, columns=2)
    if name == "ones":
        parts = [
            shown("X", f"{n} × {p}", top, 5, 4, column=0),
            tables.GAP,
            shown("y", f"{n} × 1", y, 5),
        ]
    elif name == "gram":
        parts = [turned, shown("X", f"{n} × {p}", top), sign("="), shown("XᵀX", square, gram)]
    elif name == "moment":
        parts = [
            turned,
            shown("y", f"{n} × 1", y),
            sign("="),
            shown("Xᵀy", column, moment[:, None]),
        ]
    elif isinstance(inverse, str):
        parts = [shown("XᵀX", square, gram)]
    elif name == "inverse":
        parts = [shown("XᵀX", square, gram), sign("→"), shown("(XᵀX)⁻¹", square, inverse)]
    else:
        theta = inverse @ moment
        parts = [
            shown("(XᵀX)⁻¹", square, inverse),
            shown("Xᵀy", column, moment[:, None]),
            sign("="),
            shown("θ", "bias first", theta[:, None], column=0),
        ]
    tables.formula(STAGE_WORDS[name], *parts, large=p <= 2)
    if isinstance(inverse, str) and name in ("inverse", "weights"):
        lesson.flag(f"{inverse} The SVD in `core.fit` still gives the best predictions.")
        return
    lesson.say(STAGE_WORDS[name])
    if name == "weights" and core.matching_digits(theta, data.theta, data.factor) < 4:
        lesson.flag("Rounding has spoilt these digits. “Four solvers” shows the right ones.")


@remembered
def solutions(data: Dataset) -> tuple[dict[str, Vector | None], core.Run]:
    from pages.common import sklearn_fit

    inverse, summary = pieces(data)[2], data.factor.standardised()
    rate = 0.9 * core.fastest_rate(summary)
    run = core.descend(data.X, data.y, rate=rate, steps=DESCENT_STEPS, summary=summary)
    return {
        "Textbook inverse": None
        if isinstance(inverse, str)
        else core.normal_equation(data.X, data.y),
        "core.fit (QR and SVD)": data.theta,
        "scikit-learn": np.append(*sklearn_fit.fit(data.X, data.y)),
        "Gradient descent": data.scaler.to_raw(run.path[-1]),
    }, run


def compare(data: Dataset) -> None:
    with lesson.working(data):
        found, run = solutions(data)
    terms = [*ols.terms(data), "RMSE"]
    columns = []
    for theta in found.values():
        if theta is None:
            columns.append(["no inverse"] * len(terms))
        else:
            values = [*data.tidied(theta), data.rmse_of(theta)]
            columns.append(
                [number(each, 6 if 0.01 < abs(each) < 1000 else None) for each in values]
            )
    tables.table(
        "The same model from four algorithms", ["", *found], zip(terms, *columns, strict=True)
    )
    lesson.say(
        "**The model is not the algorithm.** The model is ŷ = Xw + b with the smallest MSE; these "
        "are four routes to it.",
        f"Descent took {DESCENT_STEPS:,} steps on standardised features",
        "and arrived." if run.verdict == "converged" else "and is still on its way.",
        explain.not_unique(data),
    )
