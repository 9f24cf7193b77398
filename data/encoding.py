"""From a table's columns to X and y: dates become numbers, and text becomes 0/1 columns."""

import re
from collections.abc import Hashable, Mapping, Sequence

import numpy as np
lazy import pandas as pd

import core
from core import Matrix, Vector

from .dataset import Dataset, Variable
from .text import count, listing

MOST_LEVELS = 30
MOST_FEATURES = 60
MOST_CELLS = 10_000_000
# Beyond these sizes, sums of squares and their products leave the range of a float.
SMALLEST, LARGEST = 1e-25, 1e25
_CALENDAR = re.compile(r"(?i)year|\byr|date|time|season|jahr|année|año|anno|\bano\b|^Column 1$")
_CLOCK = re.compile(r"(?i)(t|time|day|week|month|quarter|period|year)(\W.*)?")
_FEWEST_TIMES = 5


def from_table(
    frame: pd.DataFrame,
    target: str,
    features: Sequence[str],
    *,
    identity: Hashable,
    title: str,
    units: Mapping[str, str],
    row: str = "row",
) -> Dataset:
    """The rows with a value in every chosen column. Raises InputError with a student's sentence."""
    if not features:
        raise core.InputError("Choose at least one feature.")
    if target in features:
        raise core.InputError(f"{target} cannot be both the target and a feature.")
    if frame[target].dtype.kind not in "biuf":
        raise core.InputError(f"The target must be a column of numbers, and {target} is not.")
    chosen = {name: frame[name] for name in (*features, target)}
    gaps = np.column_stack([column.array.isna() for column in chosen.values()])
    kept = np.flatnonzero(~gaps.any(axis=1))
    if len(kept) < 2:
        raise core.InputError("Fewer than 2 rows have a value in every chosen column.")
    notes = []
    if len(kept) < len(frame):
        missing = {str(name): n for name, n in zip(chosen, gaps.sum(axis=0), strict=True) if n}
        where = [name + f" ({n:,})" * (len(missing) > 1) for name, n in missing.items()]
        left_out = count(len(frame) - len(kept), "row")
        notes.append(f"Left out: {left_out} with no value for {listing(where)}.")
        chosen = {name: column.iloc[kept] for name, column in chosen.items()}

    blocks: list[Matrix] = []
    variables: list[Variable] = []
    for name in features:
        block, described, note = encode(chosen[name], units.get(name, ""))
        blocks.append(block)
        variables += described
        notes += [note] if note else []
        if len(variables) > min(MOST_FEATURES, MOST_CELLS // len(kept)):
            raise core.InputError(
                f"Choose fewer features: a model can have {MOST_FEATURES} columns and "
                f"{MOST_CELLS:,} cells, and each level of a category is a column."
            )
    y, (outcome,), _ = encode(chosen[target], units.get(target, ""))
    X = np.hstack(blocks)
    about = (identity, title, outcome, tuple(variables))
    time = _time(frame, target, kept)
    return Dataset(*about, X, y[:, 0], kept + 1, row, notes=tuple(notes), time=time)


def _time(frame: pd.DataFrame, target: str, rows: core.Indices) -> Vector | None:
    """When each row was observed, if the rows are in the order of a date, a year or a clock."""
    for name, kind in frame.dtypes.items():
        is_date = kind.kind == "M"
        named = _CALENDAR.search(str(name)) or _CLOCK.fullmatch(str(name))
        if name == target or not (is_date or (named and kind.kind in "iuf")):
            continue
        used = frame[name].iloc[rows]
        if used.nunique() < _FEWEST_TIMES or not (
            used.is_monotonic_increasing or used.is_monotonic_decreasing
        ):
            continue
        if is_date:
            return _dates(used, str(name))[0][:, 0]
        times: Vector = used.to_numpy(np.float64)
        # A sorted column of durations, such as years of experience, is no calendar or clock.
        steps = np.abs(np.diff(times))
        ticks = _CLOCK.fullmatch(str(name)) and 0 < steps.min() > 0.99 * np.median(steps)
        if ticks or (times.min() >= 1500 and times.max() <= 2200):
            return times
    return None


def encode(column: pd.Series, unit: str) -> tuple[Matrix, list[Variable], str]:
    """A column as numbers, what each resulting column means, and a sentence on how it was read."""
    name = str(column.name)
    if column.dtype.kind == "M":
        return _dates(column, name)
    if column.dtype.kind not in "biuf":
        return _categories(column, name)
    values = column.to_numpy(dtype=np.float64)
    size = np.nanmax(np.abs(values))
    if size and not SMALLEST <= size <= LARGEST:
        raise core.InputError(f"The numbers in {name} reach {size:.3g}. Use other units for it.")
    return values[:, None], [Variable(name, unit, name)], ""


def _dates(column: pd.Series, name: str) -> tuple[Matrix, list[Variable], str]:
    first = column.min().normalize()
    days = (column - first).dt.total_seconds().to_numpy() / 86_400
    if days.max() < 3 * 365:
        note = f"{name} counts the days since {first:%Y-%m-%d}."
        return days[:, None], [Variable(name, "days", name)], note
    day = column.dt.day_of_year - 1 + (column - column.dt.normalize()).dt.total_seconds() / 86_400
    years = (column.dt.year + day / (365 + column.dt.is_leap_year)).to_numpy(dtype=np.float64)
    note = f"{name} is in years with decimals: 2000.5 is the middle of 2000."
    return years[:, None], [Variable(name, "years", name)], note


def _categories(column: pd.Series, name: str) -> tuple[Matrix, list[Variable], str]:
    kinds = column.nunique()
    if kinds == 1:
        raise core.InputError(f"{name} has the same text in every row, so it can explain nothing.")
    if kinds > MOST_LEVELS:
        raise core.InputError(
            f"{name} is text with {kinds:,} different values. A category can have {MOST_LEVELS}."
        )
    columns, levels, baseline = core.one_hot(column)
    variables = [Variable(f"{name}: {level}", "", name, level, baseline) for level in levels]
    return columns, variables, f"{name} is a category. Its baseline is “{baseline}”."
