"""What one cell looks like: a number in some dress, a date, a missing value or a word."""

import re
from typing import NamedTuple

# Marks that mean "missing" in any column, and those that do so only among numbers or dates:
# "None" and "unknown" are good categories.
MISSING = frozenset(
    {"", "NA", "N/A", "n/a", "NaN", "nan", "NaT", "NULL", "null", "<NA>", "\\N", "?", ".", ".."}
    | {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"}
    | {"#NV", "#WERT!", "#ERROR!"}
)
MISSING_VALUE = MISSING | {
    spell(mark)
    for mark in (
        *("-", "--", "---", "–", "—", "−", "...", "…", ":", "*", "**", "***", "_", "(x)"),
        *("na", "n.a.", "n.a", "n/a", "nan", "null", "none", "nil", "missing", "unknown"),
        *("n.d.", "n/d", "k.a.", "no data", "inf", "-inf", "+inf", "infinity", "-infinity"),
    )
    for spell in (str.lower, str.upper, str.title)
}

_MINUS = "-−–‐‑‒"
_GAP = "[ '’\xa0\u2009\u202f]"
_CURRENCY = r"[A-Z]{0,2}\$|[€£¥₹₩₽₺₪₱₫฿¢]|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|(?:Rs|Fr|kr)\.?|zł|Kč"
_UNIT = rf"{_CURRENCY}|[%‰]|°\s?[CF]?|(?:[^\W\d]|/){{1,10}}(?:(?<=m)[23]|\.)?"


def _grammar(mark: str, group: str) -> str:
    grouped = rf"[1-9][0-9]{{0,2}}(?:(?:[{group}][0-9]{{3}})+|(?:{_GAP}[0-9]{{3}})+)"
    if group == ",":
        grouped += r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"  # lakh and crore: 12,34,567
    fraction = r"\.[0-9]*" if mark == "." else ",[0-9]+"
    plain = rf"(?:[0-9]+(?:{fraction})?|[{mark}][0-9]+)(?:[eE][-+−]?[0-9]+)?"
    return rf"(?:{grouped})(?:{fraction})?|{plain}"


_DIGITS = {".": re.compile(_grammar(".", ",")), ",": re.compile(_grammar(",", "."))}
_NUMBER = re.compile(
    rf"(?P<before>[{_MINUS}+(]?\s*(?:(?P<currency>{_CURRENCY})\s*[{_MINUS}+(]?\s*)?)"
    rf"(?P<digits>{_DIGITS['.'].pattern}|{_DIGITS[','].pattern})"
    rf"(?P<after>\s*\)?\s*(?P<unit>{_UNIT})?\s*[{_MINUS})]?)"
)
CURRENCY = re.compile(_CURRENCY)
_ACCOUNTING_ZERO = re.compile(rf"({_CURRENCY})\s*-|-\s*({_CURRENCY})")
_MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+"
ZONE = r"(?:z|utc|gmt|[a-z]{1,3}[sde]t)?\s?(?:[-+]\d\d?:?(?:\d\d)?)?"
_DATE = re.compile(
    rf"(?:{WEEKDAY})?"
    rf"(?:\d{{1,4}}[-/.:]\d\d?(?:[-/.:]\d{{1,4}})?|\d{{4}}[- ]?[QM]\d\d?|(?:\d\d?/|Q\d[- ])\d{{4}}"
    rf"|(?:\d{{1,4}}(?:st|nd|rd|th)?[-/. ]*)?{_MONTH}(?:[-/., ]+|(?=\d{{4}}))"
    rf"\d{{1,4}}(?:st|nd|rd|th)?(?:[-/, ]+\d{{2,4}})?|\d\d?[-/. ]+{_MONTH})"
    rf"(?:[T\s,]+\d\d?:[\d:.]+\s?(?:[AP]\.?M\.?)?\s?{ZONE})?",
    re.IGNORECASE,
)
DURATION = r"(?P<minus>-?)(?:(?P<hours>\d+):)?(?P<left>\d+):(?P<right>[0-5]\d(?:[.,]\d+)?)"
_LONGEST = 80


class Spelling(NamedTuple):
    """How a number is written. `cell[start:stop]` are its digits, or empty for "$ -"."""

    start: int
    stop: int
    marks: str  # the decimal marks under which the digits make sense: ".", "," or both
    doubt: str  # the sign in 1,234 or 1.234, whose value depends on the decimal mark
    negative: str  # "" if positive, "-" if written so, or else "other"
    unit: str


def spelling(cell: str) -> Spelling | None:
    """How `cell` spells a number, or None if it does not."""
    if len(cell) > _LONGEST:
        return None
    match = _NUMBER.fullmatch(cell)
    if not match:
        zero = _ACCOUNTING_ZERO.fullmatch(cell)
        return Spelling(0, 0, ".,", "", "", zero[1] or zero[2]) if zero else None
    signs = "".join(c for c in match["before"] + match["after"] if c in _MINUS + "+()")
    if (len(signs) > 1 and signs != "()") or signs in ("(", ")"):
        return None
    if match["currency"] and match["unit"]:  # "$5M" is not 5
        return None
    digits = match["digits"]
    if digits.endswith(".") and match["unit"]:  # "1. White" is an item of a list
        return None
    marks = "".join(mark for mark, grammar in _DIGITS.items() if grammar.fullmatch(digits))
    doubt = "".join(mark for mark in marks if mark in digits) if len(marks) == 2 else ""
    negative = "" if signs in ("", "+") else "-" if "-" in match["before"] else "other"
    unit = match["currency"] or match["unit"] or ""
    return Spelling(*match.span("digits"), marks, doubt, negative, unit)


def is_date(cell: str) -> bool:
    return len(cell) <= _LONGEST and _DATE.fullmatch(cell) is not None


def is_value(cell: str, *, units: bool = True) -> bool:
    """Whether a cell is a number or a date. Without `units`, "2019 votes" is neither."""
    if cell.replace(".", "", 1).isdecimal():
        return True
    match = _NUMBER.fullmatch(cell) if len(cell) <= _LONGEST else None
    if not match:
        return is_date(cell) or re.fullmatch(DURATION, cell) is not None
    unit = match["unit"] or ""
    return not is_lettered(unit) or (units and not match["digits"].endswith("."))


def is_lettered(unit: str) -> bool:
    """Whether a unit could as well be part of a name, as in 7A or 2bbl."""
    return unit[:1].isalpha() and CURRENCY.fullmatch(unit) is None
