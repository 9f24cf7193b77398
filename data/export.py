"""Tables for download."""

import re

import pandas as pd

# Quotes do not stop a spreadsheet from running a cell; a leading apostrophe does. Where the list
# separator is a semicolon, Excel also starts a new cell after one, and after a line break.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def to_csv(frame: pd.DataFrame) -> bytes:
    r"""The frame, without its index, as a CSV file in which no text can run as a formula.

    Numbers keep every digit. The byte-order mark makes Excel read the file as UTF-8.

    >>> to_csv(pd.DataFrame({"=name": ["@risk"], "weight": [-0.1]})).decode("utf-8-sig")
    "'=name,weight\r\n'@risk,-0.1\r\n"
    """
    safe = frame.set_axis([_inert(str(name)) for name in frame.columns], axis="columns")
    for position, dtype in enumerate(frame.dtypes):
        if dtype.kind not in "biufM":
            safe.isetitem(position, frame.iloc[:, position].astype(object).map(_inert).array)
    return safe.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig", errors="replace")


def _inert(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
