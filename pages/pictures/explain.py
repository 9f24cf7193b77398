"""Sentences about a fit that several lessons need. All of them are Markdown."""

import core
from core import Line
from data.dataset import Dataset, remembered
from data.text import count, listing
from pages.pictures.markup import plain

# Testing more residuals than this takes long enough that a student should have asked for it.
MOST_READ_AT_ONCE = 30_000


def named(data: Dataset, columns: tuple[int, ...]) -> str:
    names = [plain(data.features[j].name) for j in columns]
    return listing(names if len(names) <= 6 else [*names[:5], count(len(names) - 5, "other")])


def not_unique(data: Dataset) -> str:
    """Why other weights fit just as well, or "" if none do."""
    fit, d = data.fit, len(data.features)
    if fit.unique:
        return ""
    reasons = []
    if fit.constant_columns:
        reasons.append(f"there is no variation in {named(data, fit.constant_columns)}")
    if data.n <= d:
        reasons.append(f"{count(data.n, 'row')} cannot decide a bias and {count(d, 'weight')}")
    elif fit.dependent_columns:
        reasons.append(f"each of {named(data, fit.dependent_columns)} follows from the rest")
    return (
        f"The weights are **not unique**: {listing(reasons)}. Many sets of weights make the same "
        "predictions on these rows, so do not read meaning into the one shown."
    )


def weight_sentence(data: Dataset, j: int) -> str:
    """What weight j says, as a comparison of predictions and not as a cause."""
    feature, weight = data.features[j], float(data.theta[j + 1])
    if j in data.fit.constant_columns + data.fit.dependent_columns:
        return f"The data cannot settle the weight of **{plain(feature.name)}**."
    size = plain(data.target.amount(abs(weight)))
    change = f"**{size} {'higher' if weight > 0 else 'lower'}**" if weight else "**the same**"
    others = any(each.column != feature.column for each in data.features)
    held = ", other features being equal" if others else ""
    predicted = f"the predicted {plain(data.target.name)} is {change}"
    if feature.level is not None:
        where = f"Where {plain(feature.column)} is **{plain(feature.level)}**"
        return f"{where} rather than {plain(str(feature.baseline))}, {predicted}{held}."
    where = f"Where **{plain(feature.name)}** is higher by {plain(feature.one_unit)}"
    return f"{where}, {predicted}{held}."


@remembered
def patterns(data: Dataset, line: Line | None = None) -> core.Reading:
    predicted = None if line is None else line[0] + line[1] * data.x
    return core.read_residuals(data.fit, data.X, data.y, predicted)


def reading(data: Dataset, line: Line | None = None) -> str:
    """What the residuals of the best fit, or of another line, show."""
    return " ".join(f"**{name}.** {why}" for name, why in findings(data, line).items())


def findings(data: Dataset, line: Line | None = None) -> dict[str, str]:
    seen, found = patterns(data, line), {}
    if seen.exact:
        return {"Exact fit": "Every residual is 0, so there is no pattern to read."}
    if seen.tilted:
        found["Off centre"] = "Your line leaves a slope or an offset that the best line removes."
    if seen.too_few:
        spare = "row" if data.fit.df_residual == 1 else "rows"
        found["Too few points"] = (
            f"With {data.fit.df_residual} more {spare} than parameters, any bend or fan could be "
            "chance."
        )
    if seen.curved:
        found["Curved"] = "The model is too high in some stretches and too low in others."
    if seen.fanning:
        found["Fanning"] = "The misses are larger in some parts of the data than in others."
    if seen.outliers:
        rows = len(seen.outlier_rows)
        found["Outliers"] = (
            f"{count(rows, data.row)} {'lies' if rows == 1 else 'lie'} far outside the scatter of "
            "the rest."
        )
    if seen.lone_points:
        found["Lone point"] = (
            f"Row {data.rows[seen.lone_rows[0]]:,} has leverage 1: the fit passes "
            "through it whatever its y."
        )
    clean = "No bend, fan or outlier stands out. That does not prove the model right."
    return found or {"Nothing evident": clean}
