"""The numbers in a column of text, under either decimal mark."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .grid import Cells, raw, spread
from .report import Floats, Mask, Positions
from .spelling import CURRENCY, Spelling, spelling


class Group(NamedTuple):
    """Cells that differ only in their digits, so that one example speaks for all."""

    example: str
    spelling: Spelling
    positions: Positions


@dataclass
class Numerals:
    """The cells of a column that spell numbers in the column's usual unit."""

    cells: Cells
    groups: list[Group] = field(default_factory=list)
    unit: str = ""
    plain: Floats | None = None  # the values with a decimal point, if no cell needs more care

    def proven_marks(self, *, only_with_commas: bool = False) -> set[str]:
        """The decimal marks that some cell cannot be read without."""
        groups = (g for g in self.groups if "," in g.example or not only_with_commas)
        return {g.spelling.marks for g in groups if len(g.spelling.marks) == 1}

    def readable(self) -> Mask:
        covered = np.zeros(len(self.cells), dtype=bool)
        for group in self.groups:
            covered[group.positions] = True
        return covered

    def doubtful(self) -> Group | None:
        """Cells like 1,234, whose value depends on the decimal mark."""
        return next((group for group in self.groups if group.spelling.doubt), None)

    def values(self, mark: str, *, only: bool = False) -> Floats:
        """The numbers, or NaN. Cells that need the other mark get it, unless `only` forbids."""
        needs_point = any(
            g.spelling.doubt or (only and g.spelling.marks == ".") for g in self.groups
        )
        if self.plain is not None and (mark == "." or not needs_point):
            return self.plain
        values = np.full(len(self.cells), np.nan)
        for example, spelt, positions in self.groups:
            if mark not in spelt.marks and only:
                continue
            if spelt.start == spelt.stop:
                values[positions] = 0
                continue
            own = mark if mark in spelt.marks else spelt.marks
            digits = self.cells.take(positions)
            if spelt.stop - spelt.start < len(example):
                ends = (len(example[:end].encode()) for end in (spelt.start, spelt.stop))
                digits = pc.binary_slice(digits.view(pa.binary()), *ends).view(pa.string())
            for sign in set(example[spelt.start : spelt.stop]) - set(f"0123456789eE+-{own}"):
                digits = pc.replace_substring(digits, sign, "-" if sign == "−" else "")
            digits = pc.replace_substring(digits, ",", ".") if own == "," else digits
            numbers = digits.cast(pa.float64()).to_numpy()
            values[positions] = -numbers if spelt.negative else numbers
        values[np.isinf(values)] = np.nan
        return values


def scan(cells: Cells, decimal: str | None) -> Numerals:
    """Find the numbers among `cells`, in which missing values are null."""
    plain = _plain(cells)
    if plain is not None and (evidence := _quick_evidence(cells, decimal)) is not None:
        return Numerals(cells, evidence, plain=plain)
    present = cells.drop_null()
    sample = present.take(spread(len(present), 50)).to_pylist()
    if 5 * sum(spelling(cell) is not None for cell in sample) < len(sample):
        return Numerals(cells)
    groups = _groups(cells)
    units: Counter[str] = Counter()
    for group in groups:
        units[group.spelling.unit] += len(group.positions)
    # People leave a currency off some cells. Any other unit may change the scale, as in 5k or 5%.
    currency = next((unit for unit, _ in units.most_common() if CURRENCY.fullmatch(unit)), None)
    if currency:
        units[currency] += units.pop("", 0)
    unit = units.most_common(1)[0][0] if units else ""
    allowed = {unit, ""} if unit == currency else {unit}
    return Numerals(
        cells, [group for group in groups if group.spelling.unit in allowed], unit, plain
    )


def _plain(cells: Cells) -> Floats | None:
    """The values, if all are written as a program writes them."""
    try:
        cells[:20].cast(pa.float64())  # a cast that fails is slow, so try a few cells first
        values: Floats = cells.cast(pa.float64()).to_numpy(zero_copy_only=False, writable=True)
    except pa.ArrowInvalid:
        return None
    return (
        values if np.count_nonzero(np.isfinite(values)) == len(cells) - cells.null_count else None
    )


def _quick_evidence(cells: Cells, decimal: str | None) -> list[Group] | None:
    """What plain numbers say about the decimal mark, if their first few cells settle it."""
    for cell in filter(None, cells[:40].to_pylist() if decimal != "," else []):
        if "." in cell and (spelt := spelling(cell)) and spelt.marks == ".":
            return [Group(cell, spelt, np.arange(0))]
    return None if (raw(cells)[0] == ord(".")).any() else []


def _groups(cells: Cells) -> list[Group]:
    """Sort cells by shape: every digit becomes 9, except a leading 0, as 0,123 is not 123."""
    cells = cells.fill_null("")
    data, starts = raw(cells)
    starts = starts - starts[0]
    digit = (data >= ord("0")) & (data <= ord("9"))
    follows_digit = np.concatenate([[False], digit])
    follows_digit[starts] = False
    masked = np.where(digit & (follows_digit[:-1] | (data != ord("0"))), np.uint8(ord("9")), data)
    shapes = pa.StringArray.from_buffers(len(cells), pa.py_buffer(starts), pa.py_buffer(masked))
    codes = shapes.dictionary_encode().indices.to_numpy()
    # numpy sorts small integer types in linear time.
    order = np.argsort(codes.astype(np.min_scalar_type(codes.max())), kind="stable")
    ends = np.cumsum(np.bincount(codes)).tolist()
    begins = [0, *ends[:-1]]
    examples = cells.take(order[begins]).to_pylist()
    return [
        Group(example, spelt, order[begin:end])
        for example, begin, end in zip(examples, begins, ends, strict=True)
        if (spelt := spelling(example))
    ]
