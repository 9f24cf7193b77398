"""Sentences about a fit that several lessons need. All of them are Markdown."""

from dataclasses import replace

import numpy as np

import core
from core import Line
from data.dataset import Dataset, remembered
from data.text import count, listing, number

from .markup import plain
from .patterns import Reading, is_tilted, read

MOST_NAMED = 5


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
def patterns(data: Dataset, line: Line | None = None) -> Reading:
    """What the residuals of the best fit show, or those of another line through one feature.

    That line's residuals are the best line's plus a straight trend, which is read as `tilted`.
    """
    if line is None:
        return read(data.fit, data.X, data.y, data.time)
    seen, tilted = patterns(data), is_tilted(data.fit, data.predicted - line[0] - line[1] * data.x)
    return replace(seen, tilted=tilted, exact=seen.exact and not tilted)


def findings(data: Dataset, line: Line | None = None) -> dict[str, str]:
    """The name of each pattern in the residuals, and what it means."""
    seen, found = patterns(data, line), {}
    if seen.exact:
        return {"Exact fit": "Every residual is 0, so there is no pattern to read."}
    if seen.tilted:
        found["Off centre"] = "Your line leaves a slope or an offset that the best line removes."
    if seen.too_few:
        found["Too few points"] = (
            f"With {count(data.fit.df_residual, 'more row')} than parameters, a bend, a fan or a "
            "stray point cannot be told from chance."
        )
    if seen.curved:
        found["Curved"] = "The model is too high in some stretches and too low in others."
    if seen.fanning:
        found["Fanning"] = "The misses are larger in some parts of the data than in others."
    if seen.outlier_rows:
        lie = "lies" if len(seen.outlier_rows) == 1 else "lie"
        found["Outliers"] = (
            f"{_rows(data, seen.outlier_rows)} {lie} far outside the scatter of the rest."
        )
    if seen.influential_rows:
        found["Influential row"] = _influence(data, seen)
    if seen.lone_rows:
        has, it = ("has", "it") if len(seen.lone_rows) == 1 else ("have", "each")
        found["Lone point"] = (
            f"{_rows(data, seen.lone_rows)} {has} leverage 1: the fit passes through {it} whatever "
            "its y."
        )
    if seen.durbin_watson is not None:
        side = "the same side as" if seen.durbin_watson < 2 else "the opposite side from"
        found["Not independent"] = (
            f"The rows run in time, and each miss tends to fall on {side} the one before "
            f"(Durbin–Watson {number(seen.durbin_watson, 2)}; independent noise gives about 2)."
        )
    clean = "No bend, fan or stray row stands out. That does not prove the model right."
    return found or {"Nothing evident": clean}


def reading(data: Dataset, line: Line | None = None) -> str:
    """What the residuals of the best fit, or of another line, show."""
    return " ".join(f"**{name}.** {why}" for name, why in findings(data, line).items())


def cautions(data: Dataset, *, intervals: bool = False, robust: bool = False) -> tuple[str, ...]:
    """Every reason why the best fit may mislead. The residuals' findings share one paragraph.

    With `intervals`, for a picture that shows standard errors, p values or bands, each says what
    it does to those. `robust` says that the standard errors are HC3.
    """
    worded = _for_intervals(patterns(data), robust) if intervals else {}
    found = " ".join(
        f"**{name}.** {worded.get(name, '{}').format(why)}"
        for name, why in findings(data).items()
        if name in worded or name not in ("Nothing evident", "Exact fit", "Too few points")
    )
    return tuple(filter(None, [not_unique(data), found]))


def _for_intervals(seen: Reading, robust: bool) -> dict[str, str]:
    """Each finding's words, with {} for its usual ones."""
    allowed = "Robust errors allow for that, but F does not."
    assumed = "These errors and intervals assume noise of one size; robust ones do not."
    harm = "can claim far too much certainty" if (seen.durbin_watson or 2) < 2 else "are off"
    return {
        "Too few points": "{} So the assumptions behind the intervals cannot be checked.",
        "Curved": "The model has the wrong shape, so its intervals can miss the truth.",
        "Fanning": f"The residuals fan out. {allowed if robust else assumed}",
        "Outliers": "{} The intervals assume bell-shaped noise.",
        "Lone point": "{} The intervals take that on trust.",
        "Not independent": "{} Standard errors, robust or not, assume independent rows, so here "
        f"p and the intervals {harm}.",
    }


def _rows(data: Dataset, rows: tuple[int, ...]) -> str:
    """Rows by their numbers in the table, or counted if they are many."""
    if len(rows) > MOST_NAMED:
        return count(len(rows), data.row)
    return f"Row{'s' * (len(rows) > 1)} {listing(list(map(str, sorted(data.rows[list(rows)]))))}"


@remembered
def _influence(data: Dataset, seen: Reading) -> str:
    rows = seen.influential_rows
    pulls, it = ("pulls", "it") if len(rows) == 1 else ("pull", "them")
    words = f"{_rows(data, rows)} {pulls} the whole fit"
    if len(data.features) == 1:
        rest = core.fit(np.delete(data.X, rows, axis=0), np.delete(data.y, rows))
        words += (
            f": the weight is {number(data.theta[1])} with {it}, {number(rest.theta[1])} without"
        )
    if set(rows) <= set(seen.outlier_rows):
        return f"{words}."
    return f"{words}. Such a row draws the fit to itself, so its own residual can be small."
