"""The views of /residuals: the fit on the left, and one way to look at its misses on the right."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from data.dataset import Dataset
from data.text import count, number, short
from pages.pictures import explain, ols, tables
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Part, Picture, Readout, beside

from . import rows
from .plots import Plots
from .rows import Examined
from .settings import AGAINST

HOUSING_CAP = 500_001
MOST_LISTED = 5
SHAPELESS = "A good model leaves a level, shapeless band around 0."
BELL = "It is the errors that intervals assume to be bell-shaped, not x or y themselves."


def fitted(given: Given, read: bool = True) -> Picture:
    case = rows.examined(given)
    plots, data = Plots(case, read), case.kept
    if len(data.features) == 1 and (case.line or data.theta)[1] == 0:
        figure = plots.against(lambda each: each.x, data.features[0].label)
        words = ["A level line predicts one value for every row, so this is against x."]
        return _picture(given, plots, figure, [*words, _cap(data, "level")], read=read)
    figure = plots.against(case.predict, "predicted ŷ")
    streak = _cap(data, "falling") if data.features else ""
    return _picture(given, plots, figure, [SHAPELESS, streak], read=read)


def axes_offered(data: Dataset) -> dict[int, str]:
    """What residuals can be plotted against: each feature, then time."""
    names = [each.label for each in data.features] + ["time"] * (data.time is not None)
    return dict(enumerate(names, 1))


def feature(given: Given, read: bool = True) -> Picture:
    case = rows.examined(given)
    plots, data, offered = Plots(case, read), case.kept, axes_offered(case.kept)
    if not offered:
        note = "This model has no features. Choose some on the page “Reading weights”."
        return _picture(given, plots, None, notes=[note])
    asked, notes = given[AGAINST], []
    if asked not in offered:
        asked, notes = 1, [f"This model has no feature number {asked}, so the first is shown."]

    def across(each: Dataset) -> Any:
        return each.X[:, asked - 1] if asked <= len(each.features) else each.time

    streak = ""
    if len(data.features) == 1 == asked:
        weight = (case.line or data.theta)[1]
        streak = _cap(data, "falling" if weight > 0 else "rising" if weight < 0 else "level")
    figure = plots.against(across, offered[asked])
    return _picture(given, plots, figure, [SHAPELESS, streak], notes, read=read)


def histogram(given: Given, as_quantiles: bool = False) -> Picture:
    plots = Plots(case := rows.examined(given))
    if not case.kept.fit.clean(case.misses.std()):
        note = "All the residuals are the same, so they have no distribution to show."
        return _picture(given, plots, None, notes=[note])
    if as_quantiles:
        words = f"Bell-shaped residuals follow the dashed line. {BELL}"
        return _picture(given, plots, plots.quantiles(), [words])
    return _picture(given, plots, plots.histogram(), [BELL])


def leverage(given: Given) -> Picture:
    plots = Plots(case := rows.examined(given))
    cook, top = (
        rows.cook(case.kept),
        Readout("Top leverage", number(rows.leverage(case.kept).max())),
    )
    if cook is None:
        why = "the fit is exact" if case.kept.fit.exact else "a row has leverage 1"
        note = f"Cook's distance is undefined, because {why}. These are the residuals."
        figure = plots.influence(case.misses, plots.residual)
        return _picture(given, plots, figure, notes=[note], more=[top])
    words = (
        "Cook's distance is how far a row moves the best fit. It is large when the row has unusual "
        "features, and the other rows would have predicted something else for it."
    )
    figure = plots.influence(cook, "Cook's distance")
    more = [Readout("Top Cook's distance", number(cook.max())), top]
    return _picture(given, plots, figure, [words], more=more)


def one_pane(given: Given, draw: Callable[..., Picture], pane: int) -> Picture:
    """A view's fit (0) or its residuals (1) alone and unread, where a step has little room."""
    picture = draw(given, read=False)
    return replace(picture, parts=picture.parts[0]["parts"][pane : pane + 1])


def _picture(
    given: Given,
    plots: Plots,
    figure: Part | None,
    words: Sequence[str] = (),
    notes: Sequence[str] = (),
    *,
    more: Sequence[Readout] = (),
    read: bool = True,
) -> Picture:
    """Without `read`, nothing on the screen says what the residuals show."""
    case, data = plots.case, plots.case.kept
    compared = [_with_and_without(case)] if len(case.out) and not case.line else []
    height = {"height": 0.76 if compared else 1}
    parts = [beside(*(each | height for each in (plots.fit(), figure) if each)), *compared]
    numbers = [Readout("RMSE", data.target.amount(case.rmse), case.colour, "live-rmse"), *more]
    if len(data.features) == 1:
        numbers.append(Readout("Weight", number((case.line or data.theta)[1]), case.colour))
    if len(case.out):
        numbers.insert(1, Readout("Rows left out", f"{len(case.out):,}", "picked"))
    found = f" Reading: {', '.join(explain.findings(data, case.line)).lower()}." if read else ""
    return Picture(
        f"The fit to {count(data.n, data.row)}, beside a plot of its residuals.{found}",
        parts,
        numbers=numbers[:3],
        verdict=explain.reading(data, case.line) if read else "",
        cautions=[explain.not_unique(data)],
        notes=[*case.notes, *notes],
        words=[" ".join([*words, rows.sample_note(case)]), *_about_left_out(case)],
        data=given.model,
    )


def _with_and_without(case: Examined) -> Part:
    fits = {"All rows": case.whole, f"Without {count(len(case.out), 'row')}": case.kept}
    return tables.table(
        "The best fit with and without the rows that are left out",
        ["Best fit", *ols.terms(case.kept), "RMSE"],
        ([name, *map(number, [*each.theta, each.fit.rmse])] for name, each in fits.items()),
    )


def _about_left_out(case: Examined) -> list[str]:
    if not len(case.out):
        return []
    out = case.left_out
    names = [plain(each.name) for each in (*out.features[:MOST_LISTED], out.target)]
    listed = [
        f"**Row {out.rows[i]}:** "
        + ", ".join(
            f"{name} {short(value)}"
            for name, value in zip(names, [*out.X[i, :MOST_LISTED], out.y[i]], strict=True)
        )
        + f", residual {number(miss)}."
        for i, miss in enumerate(case.residuals(out)[:MOST_LISTED])
    ]
    return [
        " ".join(listed + [f"And {out.n - MOST_LISTED:,} more."] * (out.n > MOST_LISTED)),
        "Leave a row out of a real analysis only for a reason, such as a known recording error.",
    ]


def _cap(data: Dataset, direction: str) -> str:
    """Why the housing residuals have a straight edge, which runs in this direction."""
    capped = int(np.sum(data.y == HOUSING_CAP)) if data.target.name == "median_house_value" else 0
    if capped < 2:
        return ""
    return (
        f"The census capped values at $500,001, and {capped:,} of these districts sit at the cap. "
        f"Each has the residual $500,001 − ŷ, so they form a straight, {direction} streak."
    )
