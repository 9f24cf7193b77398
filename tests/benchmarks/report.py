"""The table that the benchmark prints: figures, ratios, targets and verdicts."""

import os
import platform
import re
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import psutil

HEADER = "| What | Product | Baseline | Ratio | Target | Result | Notes |\n" + "|---" * 7 + "|"


@dataclass
class Row:
    """A target applies to product ÷ baseline if there is a baseline, and else to the figure."""

    what: str
    figure: float
    unit: str
    baseline: float | None = None
    least: float | None = None
    most: float | None = None
    note: str = ""
    sound: bool = True  # False if something went wrong, however good the figure is.

    @property
    def judged(self):
        return self.figure if self.baseline is None else self.figure / self.baseline

    @property
    def met(self):
        high_enough = self.least is None or self.judged >= self.least
        return self.sound and high_enough and (self.most is None or self.judged <= self.most)

    def __str__(self):
        compared = self.baseline is not None
        suffix = "×" if compared else f" {self.unit}"
        bounds = [("≥", self.least), ("≤", self.most)]
        target = ", ".join(f"{sign} {at:g}{suffix}" for sign, at in bounds if at is not None)
        cells = [
            self.what,
            f"{digits(self.figure)} {self.unit}",
            f"{digits(self.baseline)} {self.unit}" if compared else "",
            f"{digits(self.judged)}×" if compared else "",
            target,
            "**missed**" if not self.met else "met" if target else "",
            " ".join(self.note.replace("|", "/").split()),
        ]
        return f"| {' | '.join(cell.strip() for cell in cells)} |"


def digits(value):
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def hardware():
    listing = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", listing.read_text()) if listing.exists() else None
    return (
        f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}; "
        f"Python {platform.python_version()}, Streamlit {metadata.version('streamlit')}. "
        f"Load average at the start: {psutil.getloadavg()[0]:.1f}. "
        "The server, the load client and Chromium share these cores."
    )
