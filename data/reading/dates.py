"""The dates in a column of text, with the day first or the month first."""

import re
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from .grid import Cells, spread
from .report import Mask, Report, quoted
from .spelling import WEEKDAY, ZONE, is_date
from .years import Stamps, place_centuries, running_on

_ISO = re.compile(r"\d{4}-\d\d(-\d\d([T ]\d\d:[\d:.]+(Z|[-+][\d:]+)?)?)?")
_ZONED = rf"^(?P<local>.*?\d:\d\d[\d:.]*\s?(?:[ap]\.?m\.?)?)\s?(?P<zone>{ZONE})$"
_MONTH_AND_NUMBER = re.compile(r"(?i)[a-z]+[-/. ']*\d\d?|\d\d?[-/. ]+[a-z]+")
_SEASON = re.compile(r"\d\d(\d\d)[-/](\d\d)")
# Matched after every run of separators has become one slash. {} is day and month, in either order.
_DATES = {
    r"\d{4}/\d\d?/\d\d?": "%Y/%m/%d",
    r"\d\d?/\d\d?/\d{4}": "{}/%Y",
    r"\d\d?/\d\d?/\d\d": "{}/%y",
    r"\d\d?/[a-z]{3}/\d{4}": "%d/%b/%Y",
    r"\d\d?/[a-z]{3}/\d\d": "%d/%b/%y",
    r"[a-z]{3}/\d\d?/\d{4}": "%b/%d/%Y",
    r"\d{4}/[a-z]{3}/\d\d?": "%Y/%b/%d",
    r"[a-z]{3}/\d{4}": "%b/%Y",
    r"\d\d?/\d{4}": "%m/%Y",
    r"\d{4}/\d\d": "%Y/%m",
    r"\d{4}/[a-z]{3}": "%Y/%b",
    r"[a-z]{3}/\d\d?/\d\d": "%b/%d/%y",
    r"[a-z]{3}/\d\d": "%b/%y",
    r"\d\d/[a-z]{3}": "%y/%b",
}
_TIMES = {
    "": "",
    r"/\d\d?:\d\d": "/%H:%M",
    r"/\d\d?:\d\d:\d\d": "/%H:%M:%S",
    r"/\d\d?:\d\d:\d\d/\d+": "/%H:%M:%S/%f",
    r"/\d\d?:\d\d/[ap]m": "/%I:%M/%p",
    r"/\d\d?:\d\d:\d\d/[ap]m": "/%I:%M:%S/%p",
}
_FORMATS = {d + t: day + time for d, day in _DATES.items() for t, time in _TIMES.items()}
_TIDY = {
    f"^{WEEKDAY}": "",
    r"(\d)(st|nd|rd|th)\b": r"\1",
    r"(\d)t(\d)": r"\1/\2",
    r"([ap])\.m\.?": r"\1m",
    r"(\d)([a-z]{2})": r"\1/\2",
    r"([a-z]{3})[a-z]*(\d?)": r"\1/\2",
    r"[-/., ]+": "/",
    "/$": "",
    r"^(\d{4})/?m(\d\d)$": r"\1/\2",
    r"^(q\d)/(\d{4})$": r"\2\1",
    **{rf"^(\d{{4}})/?q{q}$": rf"\1/{3 * q - 2:02}" for q in (1, 2, 3, 4)},
}
_MOST_FORMATS = 6


class Dates(NamedTuple):
    """Both readings of a column, with NaT where a cell is no date in that order."""

    day_first: Stamps
    month_first: Stamps
    sample: list[str]
    short_years: bool = False
    yearless: Stamps | None = None  # Jan-21 as a day, where the other readings take it for a month

    def proven_order(self) -> bool | None:
        """True if some dates make sense only day first, False if only month first."""
        day, month = ~np.isnat(self.day_first), ~np.isnat(self.month_first)
        only_day, only_month = bool((day & ~month).any()), bool((month & ~day).any())
        if only_day or only_month:
            return only_day if only_day != only_month else None
        return True if self.dotted() else None  # no country writes the month first with dots

    def readable(self) -> Mask:
        readings = [s for s in (self.day_first, self.month_first, self.yearless) if s is not None]
        return np.asarray(~np.isnat(np.array(readings)).all(axis=0))

    def dotted(self) -> bool:
        return all(re.match(r"\d\d?\.\d\d?\.\d", cell) for cell in self.sample)


def scan(cells: Cells) -> Dates | None:
    """Find the dates among `cells`, in which missing values are null."""
    present = cells.drop_null()
    sample = present.take(spread(len(present), 20)).to_pylist()
    dates = [cell for cell in sample if is_date(cell)]
    if 2 * len(dates) <= len(sample) or all(map(_is_lookalike, dates)):
        return None
    iso = all(map(_ISO.fullmatch, dates))
    if iso:
        with suppress(pa.ArrowInvalid):  # the fast way; it fails slowly, so the sample goes first
            pa.array(dates).cast(pa.timestamp("us"))
            stamps = cells.cast(pa.timestamp("us")).to_numpy(zero_copy_only=False, writable=True)
            return Dates(stamps, stamps, dates)
    encoded = cells.fill_null("").dictionary_encode()
    distinct, codes = encoded.dictionary, encoded.indices.to_numpy()
    if iso:
        stamps = _parse(distinct, "ISO8601")[codes]
        return Dates(stamps, stamps, dates)
    distinct, offsets = _without_zones(pc.utf8_lower(pc.utf8_normalize(distinct, "NFKC")))
    for pattern, replacement in _TIDY.items():
        distinct = pc.replace_substring_regex(distinct, pattern, replacement)
    shown = distinct.take(spread(len(distinct), 30)).to_pylist()
    forms = [form for shape, form in _FORMATS.items() if any(re.fullmatch(shape, c) for c in shown)]
    day, month = (_read(distinct, forms, order) - offsets for order in ("%d/%m", "%m/%d"))
    yearless = None
    if all(map(_MONTH_AND_NUMBER.fullmatch, dates)):
        in_leap_year = pc.binary_join_element_wise(distinct, "2000", "/")
        yearless = running_on(_read(in_leap_year, ["%d/%b/%Y", "%b/%d/%Y"], "")[codes])
    return Dates(day[codes], month[codes], dates, all("%y" in form for form in forms), yearless)


def _without_zones(cells: Cells) -> tuple[Cells, NDArray[np.timedelta64]]:
    """The local times, and how far each is ahead of UTC. A name like CET counts for nothing."""
    parts = pc.extract_regex(cells, _ZONED)
    zones = pc.struct_field(parts, "zone").fill_null("").dictionary_encode()
    found = (re.search(r"([-+]\d\d??):?(\d\d)?$", zone) for zone in zones.dictionary.to_pylist())
    minutes = [60 * int(m[1]) + int(m[1][0] + (m[2] or "0")) if m else 0 for m in found]
    local = pc.coalesce(pc.struct_field(parts, "local"), cells)
    return local, np.array(minutes, "timedelta64[m]")[zones.indices.to_numpy()]


def _is_lookalike(cell: str) -> bool:
    """A season like 2010-11, or a version like 1.2.10."""
    season = _SEASON.fullmatch(cell)
    if season and int(season[2]) == (int(season[1]) + 1) % 100:
        return True
    return re.fullmatch(r"\d\.\d\d?\.\d\d?", cell) is not None


def _read(cells: Cells, formats: list[str], order: str) -> Stamps:
    stamps = np.full(len(cells), np.datetime64("NaT", "us"))
    for form in formats[:_MOST_FORMATS]:
        unread = np.flatnonzero(np.isnat(stamps))
        stamps[unread] = _parse(cells.take(unread), form.format(order))
    return stamps


def _parse(cells: Cells, form: str) -> Stamps:
    # Cells without a digit are blanked because pandas would read "now" and "today" as dates.
    cells = pc.if_else(pc.match_substring_regex(cells, r"\d[-/]|/\d"), cells, "")
    parsed = pd.to_datetime(cells.to_pylist(), format=form, errors="coerce", utc=True, cache=False)
    return np.asarray(parsed.tz_localize(None).as_unit("us"))


def read_dates(name: str, dates: Dates, file_order: bool | None, report: Report) -> Stamps | None:
    """The column's dates, or None while the student has yet to say how they are meant."""
    if dates.yearless is not None:
        as_days, as_years = (
            np.count_nonzero(~np.isnat(s)) for s in (dates.yearless, dates.day_first)
        )
        choice: int | None = int(as_years > as_days)
        if as_days == as_years:
            choice = report.ask(
                name,
                "date number",
                f"dates like {quoted(dates.sample[0])} can be read in two ways. Is the number a "
                "day or a year? Until you say, they stay text.",
                ("A day of the month", "A year"),
            )
        if choice is None:
            return None
        if choice == 0:
            report.note_column(name, "the dates have no year, so a made-up one is shown.")
            return dates.yearless
    stamps = _in_order(name, dates, file_order, report)
    if stamps is not None and dates.short_years:
        return place_centuries(name, stamps, report)
    return stamps


def _in_order(name: str, dates: Dates, file_order: bool | None, report: Report) -> Stamps | None:
    if any(re.search(r":\d\d.*[-+]\d", cell) for cell in dates.sample):
        report.note_column(name, "times were converted to UTC.")
    if np.array_equal(dates.day_first, dates.month_first, equal_nan=True):
        report.note_column(name, "the cells were read as dates.")
        return dates.day_first
    fits_both = np.array_equal(np.isnat(dates.day_first), np.isnat(dates.month_first))
    clues = (report.options.day_first, dates.proven_order(), file_order if fits_both else None)
    day_first = next((clue for clue in clues if clue is not None), None)
    if day_first is None:
        choice = report.ask(
            name,
            "date order",
            f"dates like {quoted(dates.sample[0])} can be read in two ways. Does the day or the "
            "month come first? Until you say, they stay text.",
            ("Day first: 03/04 is 3 April", "Month first: 03/04 is March 4"),
        )
        if choice is None:
            return None
        day_first = choice == 0
    report.note_column(name, f"dates were read with the {'day' if day_first else 'month'} first.")
    return dates.day_first if day_first else dates.month_first
