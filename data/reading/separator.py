"""Which sign separates the cells.

`csv.Sniffer` and CleverCSV look for a regular pattern, and a decimal comma is one: they cut
"1,5 2,5" at the commas. So each separator is judged here by whether it leaves whole numbers in rows
of one length.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from .spelling import is_value

ONE_COLUMN = "\t"
# Other things being equal, a sign that is rare inside cells is the likelier separator.
_PRIOR = {"\t": 1.0, ";": 0.98, "|": 0.96, ",": 0.94, " ": 0.8, "  ": 0.79}
_ONE_COLUMN_PRIOR = 0.7
_HEADER_BONUS = 1.5
_TOP = 12
_DECLARED = re.compile(r'"?sep=([,;\t|:^~])', re.IGNORECASE)
_TORN = re.compile(r"\d\s*[;\t|]|[;\t|]\s*-?\d|^[-\d.,]*\d[ ,]+-?\d[-\d., ]*$")
_WIDE_GAP = re.compile(r"\s{2,}|\t")


def split(lines: Iterable[str], separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    """The cells of each row. Spaces count as one separator however many there are."""
    if separator == "  ":
        lines, separator = (_WIDE_GAP.sub("\t", line.strip()) for line in lines), "\t"
    elif separator == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def find_separator(text: str) -> str:
    if declared := _DECLARED.match(text):
        return declared[1]
    lines = text[:100_000].split("\n", 300)[:300]
    lines = [line for line in lines if line.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines
    # The top shows the header; further down there is data even below a long preamble.
    lines = [line[:5_000] + "\n" for line in lines[:_TOP] + lines[_TOP:][-_TOP:]]
    sample = "".join(lines)
    scores = {ONE_COLUMN: 0.0}
    for separator, prior in _PRIOR.items():
        present = separator in sample or (separator == " " and "\t" in sample)
        if present and prior * _HEADER_BONUS > max(scores.values()):
            scores[separator] = prior * _fit(list(split(lines, separator)), least=2)
    if "\t" not in sample:
        scores[ONE_COLUMN] = _ONE_COLUMN_PRIOR * _fit(list(split(lines, ONE_COLUMN)), least=1)
    return max(scores, key=scores.__getitem__)


def _fit(rows: list[list[str]], least: int) -> float:
    """The share of rows that hold numbers and have the usual length, less for torn cells."""
    rows = [row if len(row) >= least else [] for row in rows]
    words = [[cell for cell in row if not is_value(cell.strip())] for row in rows]
    data = [(row, text) for row, text in zip(rows, words, strict=True) if len(text) < len(row)]
    if not data:
        return 0.01 * any(rows) * (least > 1)
    width, count = Counter(len(row) for row, _ in data).most_common(1)[0]
    torn = sum(bool(_TORN.search(cell)) for _, text in data for cell in text)
    whole = 1 - torn / sum(len(row) for row, _ in data)
    names = (row for row in rows if len(row) == width or row[width : width + 1] == [""])
    named = any(not any(is_value(cell.strip(), units=False) for cell in row) for row in names)
    return count / len(rows) * whole * (_HEADER_BONUS if named else 1)
