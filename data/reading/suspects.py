"""Numbers that may stand for "missing", such as -200 among concentrations."""

import re

import numpy as np

from .report import Floats, Report

_CODE = re.compile(r"-?9{2,}[78]?(\.9+)?|-9(\.9+)?|-?8{3,}|-?7{3,}|-32768|65535")
_MOST_CODES = 3


def settle_suspects(columns: dict[str, Floats], report: Report) -> None:
    """Ask about each suspect value, and blank it where the student has said that it is missing."""
    edges = {
        name: {float(np.fmin.reduce(v)), float(np.fmax.reduce(v))} for name, v in columns.items()
    }
    found = {name: _suspects(values, edges[name]) for name, values in columns.items()}
    # A code that shows clearly in one column is suspect at the edge of any other.
    codes = {v for values in found.values() for v in values if v < -1 or _is_code(v)}
    for name, values in columns.items():
        for value in sorted((codes & edges[name]).union(found[name])):
            text = _written(value)
            choice = report.ask(
                name,
                f"value {text}",
                f"the value {text} lies far outside the rest. Does it stand for a missing value? "
                "Until you say, it counts as a real number.",
                (f"{text} means missing", f"{text} is a real value"),
            )
            if choice == 0:
                report.note_column(name, f"{text} was read as missing.")
                values[values == value] = np.nan
            elif choice == 1:
                report.note_column(name, f"{text} was kept as a real value.")


def _written(value: float) -> str:
    return repr(value + 0.0).removesuffix(".0")


def _is_code(value: float) -> bool:
    return _CODE.fullmatch(_written(value)) is not None


def _suspects(column: Floats, edges: set[float]) -> list[float]:
    """The values, up to three at either end, that stand apart from all the others."""
    if not any(_is_code(edge) or np.count_nonzero(column == edge) > 1 for edge in edges):
        return []
    # Without negative values, a code shows as a wide gap, which a sample cannot miss.
    sample = np.sort(np.append(column[:: 1 + len(column) // 500], list(edges)))
    if min(edges) >= 0 and np.fmax.reduce(np.diff(sample)) < (max(edges) - min(edges)) / 4:
        return []
    distinct, counts = np.unique(column[~np.isnan(column)], return_counts=True)
    found: list[float] = []
    for step in (1, -1, 1):  # the low end again, in case a high code had hidden it
        values, times = distinct[::step], counts[::step]
        for taken in range(min(_MOST_CODES, len(values) - 2), 0, -1):
            outer = zip(values[:taken].tolist(), times[:taken].tolist(), strict=True)
            rest, beside = values[taken:], int(times[taken])
            if all(_stands_apart(v, n, rest, beside, alone=taken == 1) for v, n in outer):
                found += values[:taken].tolist()
                distinct, counts = rest[::step], times[taken:][::step]
                break
    return found


def _stands_apart(value: float, times: int, rest: Floats, beside: int, alone: bool) -> bool:
    """`rest` runs away from `value`, and its nearest member occurs `beside` times."""
    nearest, farthest = float(rest[0]), float(rest[-1])
    gap, span = abs(nearest - value), abs(farthest - nearest)
    code = _is_code(value) and (times > 1 or abs(value) >= 99.9)
    if code and gap > max(5, span * (0.5 if times > 1 else 3)):
        return True
    if times < 2 or len(rest) < 5 or not alone:
        return False
    if value < 0 <= nearest and (value.is_integer() or value == -0.99 or _is_code(value)):
        # The only negative value, and too far off or too frequent to be the tail of the rest.
        return (gap > 3 * span / len(rest) and gap > 1) or times >= 5 * beside
    flag = value == 1 and farthest == 0  # with a few fractions filled in between
    # A repeated high value, such as 24 hours after 1 to 5, is ordinary unless it is very far off.
    return times > 2 and gap > span * (2 if value <= 0 else 20) and not flag
