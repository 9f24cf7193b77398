"""Whether 1,234 is about one or about a thousand, and the notes on how numbers were written."""

import re
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from .model import DECIMALS
from .numerals import Group, Numerals
from .report import Floats, Report, quoted

_OTHER = {".": ",", ",": "."}


class Clues(NamedTuple):
    """What the file as a whole says about its decimal mark."""

    marks: set[str]  # proven by some column of numbers
    separator: str | None
    european: bool  # it has euros, or dates like 31.01.2024
    stored: bool  # a workbook's own numbers are among the cells, and prove nothing about its text


def read_numbers(name: str, numerals: Numerals, clues: Clues, report: Report) -> Floats | None:
    """The column's values, or None while the student has yet to say which decimal mark it has."""
    chosen = report.options.decimal
    doubtful = numerals.doubtful()
    mark = chosen or _evident_mark(numerals, doubtful, clues)
    if mark is None and doubtful:
        sign, example = doubtful.spelling.doubt, doubtful.example
        readings = [numerals.values(m)[doubtful.positions[0]] for m in (_OTHER[sign], sign)]
        choice = report.ask(
            name,
            f"decimal {DECIMALS[sign]}",
            f"values like {quoted(example)} can be read in two ways. Does the {DECIMALS[sign]} "
            "separate thousands or decimals? Until you say, they stay text.",
            (f"Thousands: {example} is {readings[0]:g}", f"Decimals: {example} is {readings[1]:g}"),
        )
        if choice is None:
            return None
        mark = sign if choice else _OTHER[sign]
    mark = mark or "."
    strict = chosen is not None and not clues.stored
    for group in numerals.groups:
        if mark in group.spelling.marks or not strict:
            _note_spelling(name, group, mark, report)
    if not (strict or clues.stored) and len(numerals.proven_marks()) > 1:
        report.note_column(name, "some cells have a decimal point and others a decimal comma.")
    if (
        doubtful
        and not chosen
        and not clues.marks
        and mark == "." == doubtful.spelling.doubt
        and clues.separator != ","
    ):
        report.note_column(name, "a point before three digits was read as the decimal mark.")
    return numerals.values(mark, only=strict)


def _evident_mark(numerals: Numerals, doubtful: Group | None, clues: Clues) -> str | None:
    if doubtful is None:
        return None
    if own := numerals.proven_marks(only_with_commas=clues.stored):
        return own.pop() if len(own) == 1 else None
    sign = doubtful.spelling.doubt
    if clues.stored or any(group.spelling.doubt == _OTHER[sign] for group in numerals.groups):
        return None
    if clues.marks == {_OTHER[sign]}:
        # Between commas, a bare 1.234 is too usual to be overruled by another column.
        return None if sign == "." and clues.separator == "," else _OTHER[sign]
    if clues.marks == {sign}:
        return None if _looks_grouped(numerals, sign, by_size=False) else sign
    if clues.marks or clues.separator == ";":
        return None
    if sign == ",":
        return "." if numerals.unit in ("$", "£") else None
    commas = clues.separator == ","
    doubt = (clues.european and not commas) or _looks_grouped(numerals, sign, by_size=not commas)
    return None if doubt else "."


def _looks_grouped(numerals: Numerals, sign: str, *, by_size: bool) -> bool:
    """Whoever writes 1.200 with decimals also writes 950.000, and not 950.

    Weaker, and only counted `by_size`: 950 is closer to 1,234 than to 1.234.
    """
    whole = [group.positions for group in numerals.groups if not group.spelling.doubt]
    if not whole:
        return False
    largest = np.abs(numerals.values(sign)[np.concatenate(whole)]).max()
    padded = pc.any(pc.match_substring_regex(numerals.cells, rf"[{sign}]\d\d0")).as_py()
    return bool(0 < largest < 1000 and (padded or (by_size and largest >= 100)))


def _note_spelling(name: str, group: Group, mark: str, report: Report) -> None:
    spelt = group.spelling
    digits = group.example[spelt.start : spelt.stop]
    mark = mark if mark in spelt.marks else spelt.marks
    remarks = {
        "the comma was read as the decimal mark.": mark == "," and "," in digits,
        "commas were read as thousands separators.": mark == "." and "," in digits,
        "points were read as thousands separators.": mark == "," and "." in digits,
        "spaces or apostrophes were read as thousands separators.": re.search(r"[\s'’]", digits),
        "brackets, dashes or a minus at the end mark negative numbers.": spelt.negative == "other",
        "a currency sign with only a dash was read as 0.": not digits,
        "the percent sign was dropped, so 42% is 42, not 0.42.": spelt.unit == "%",
        f"{quoted(spelt.unit)} was dropped from the numbers.": spelt.unit not in ("", "%"),
    }
    for remark, applies in remarks.items():
        if applies:
            report.note_column(name, remark)
