"""Dates that leave something unsaid: the century, the year, or that they are dates at all."""

import re
from datetime import date

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .report import Floats, Report

Stamps = NDArray[np.datetime64]

_DIGITS = {6: "%Y%m", 8: "%Y%m%d", 10: "%Y%m%d%H", 12: "%Y%m%d%H%M", 14: "%Y%m%d%H%M%S"}
_DATE_NAME = re.compile(r"(?i)date|datum|fecha|day|month|period|time|yyyy")
_SPREADSHEET_EPOCH = np.datetime64("1899-12-30", "us")


def _moved(stamps: Stamps, years: NDArray[np.int64] | int) -> Stamps:
    months = stamps.astype("datetime64[M]")
    moved: Stamps = months + np.asarray(12 * years, "timedelta64[M]") + (stamps - months)
    return moved


def place_centuries(name: str, stamps: Stamps, report: Report) -> Stamps | None:
    """Two-digit years lie in the past and close together. If they cannot do both, ask."""
    years = stamps.astype("datetime64[Y]").astype(np.int64) + 1970
    now = date.today().year
    past = np.unique(now - (now - years[~np.isnat(stamps)]) % 100)
    # The years are closest together if they begin after their widest gap.
    close = int(past[np.diff(past, prepend=past[-1] - 100).argmax()])
    starts = [close] if close == past[0] else [int(past[0]), close, close - 100]
    spans = [f"{start} to {start + ((past - start) % 100).max()}" for start in starts]
    choice: int | None = 0
    if len(starts) > 1:
        text = "the years have two digits. Which years are meant? Until you say, they stay text."
        choice = report.ask(name, f"date century of {name}", text, tuple(spans))
    if choice is None:
        return None
    choice = min(choice, len(starts) - 1)
    report.note_column(name, f"two-digit years were read as {spans[choice]}.")
    start = starts[choice]
    return _moved(stamps, np.where(np.isnat(stamps), 0, start + (years - start) % 100 - years))


def running_on(days: Stamps) -> Stamps:
    """Days of the year 2000, moved so that January follows December if they are in order."""
    if not (days == np.datetime64("2000-02-29")).any():
        days = _moved(days, 1)
    steps = np.diff(days, prepend=days[:1])
    turns = steps < np.timedelta64(-180, "D")
    in_order = not (~turns & (steps < np.timedelta64(0, "D"))).any()
    return _moved(days, np.cumsum(turns)) if in_order else days


def from_numbers(name: str, values: Floats, report: Report) -> Stamps | None:
    """The dates that numbers like 20231230 spell. If told to, also years and day counts."""
    told = report.options.kinds.get(name)
    first = values[np.isnan(values[:100]).argmin()]
    if told == "number" or not (told or first > 20_000):
        return None
    known = values[~np.isnan(values)]
    form = _DIGITS.get(len(f"{first:.0f}")) or ("%Y" if told else None)
    if form and _spell_dates(known[:50], form) is not None:
        stamps = _spell_dates(known, form)
        # By chance, one six-digit number in eight ends in a month.
        many = len(np.unique(known[:1000])) > (12 if form == "%Y%m" else 3)
        if stamps is not None and (told or many or _DATE_NAME.search(name)):
            report.note_column(name, f"numbers like {first:.0f} were read as dates.")
            dates = np.full(len(values), np.datetime64("NaT", "us"))
            dates[~np.isnan(values)] = stamps
            return dates
    if told and ((known > 0) & (known < 100_000)).all():
        report.note_column(name, "the numbers were read as a spreadsheet's count of days.")
        return np.asarray(_SPREADSHEET_EPOCH + np.round(values * 86_400).astype("timedelta64[s]"))
    if name.lower() in ("date", "datum") and ((known > 20_000) & (known < 60_000)).all():
        report.note_column(name, "the numbers look like a spreadsheet's dates, counted in days.")
    return None


def _spell_dates(values: Floats, form: str) -> Stamps | None:
    years = values // 100 ** (form.count("%") - 1)
    if (values % 1).any() or years.min() < 1800 or years.max() > 2100:
        return None
    stamps = pd.to_datetime(values.astype(np.int64).astype(str), format=form, errors="coerce")
    # pandas also takes 202113 for January, with a digit to spare.
    spelt = not stamps.hasnans and (stamps[:50].strftime(form).astype(float) == values[:50]).all()
    return np.asarray(stamps.as_unit("us")) if spelt else None
