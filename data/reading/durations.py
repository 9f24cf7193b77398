"""Times like 1:23.4 and 36:15:00, as numbers."""

import re
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .grid import Cells, as_mask, spread
from .report import Floats, Report, quoted
from .spelling import DURATION

_HOUR = 3600


class Durations(NamedTuple):
    seconds: Floats  # with 10:30 taken for minutes and seconds
    doubtful: str  # such a cell, if no other shows that it is not hours and minutes


def scan(cells: Cells) -> Durations | None:
    present = cells.drop_null()
    sample = present.take(spread(len(present), 20)).to_pylist()
    times = [cell for cell in sample if re.fullmatch(DURATION, cell)]
    if 2 * len(times) <= len(sample):
        return None
    parts = pc.extract_regex(pc.replace_substring(cells, ",", "."), f"^{DURATION}$")
    hours, left, right = (
        pc.utf8_lpad(pc.struct_field(parts, part), 1, "0").cast(pa.float64()).to_numpy(False)
        for part in ("hours", "left", "right")
    )
    negative = as_mask(pc.starts_with(cells, "-").fill_null(False))
    seconds = np.where(negative, -1, 1) * (_HOUR * hours + 60 * left + right)
    settled = pc.any(pc.match_substring_regex(cells, r":\d\d[:.,]\d")).as_py()
    return Durations(seconds, "" if settled else times[0])


def read_durations(name: str, found: Durations, report: Report) -> tuple[Floats, str] | None:
    """The values and their unit, or None while the student has yet to say what they mean."""
    seconds = found.seconds
    if found.doubtful:
        choice = report.ask(
            name,
            "number of minutes",
            f"times like {quoted(found.doubtful)} can be read in two ways. What stands before "
            "the colon? Until you say, they stay text.",
            ("Hours: 1:30 is an hour and a half", "Minutes: 1:30 is 90 seconds"),
        )
        if choice is None:
            return None
        seconds = seconds if choice else 60 * seconds
    unit, size = ("hours", _HOUR) if np.nanmax(np.abs(seconds)) >= _HOUR else ("seconds", 1)
    report.note_column(name, f"times were read as a number of {unit}.")
    return seconds / size, unit
