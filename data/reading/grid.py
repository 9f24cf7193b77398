"""A file's cells as trimmed text, before anything is known about their meaning."""

from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .model import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, TableError
from .report import Mask, Positions

type Cells = pa.StringArray
Row = tuple[str, ...]

TOO_LONG = f"The table has more than the limit of {MAX_ROWS:,} rows."
TOO_WIDE = f"The table has more than the limit of {MAX_COLUMNS} columns."
TOO_MANY = f"The table has more than the limit of {MAX_CELLS:,} cells."
# The limits apply to the data. These bound the work, and leave room for empty rows and columns.
MAX_LINES = 2**20 + 1
MAX_FIELDS = 2 * MAX_COLUMNS

_PADDING = " \t\n\f\v\0\x1a\xa0\u2007\u2009\u200b\u200e\u200f\u202f\u3000\ufeff"
_CHUNK = 500


class Grid:
    """Columns of equal length. Short rows are padded with empty cells."""

    separator: str | None = None  # None for a sheet
    quotes_first_cell = False  # as R does with its row names
    stores_fractions = False  # as numbers, which say nothing about how its text is written

    def __init__(self, columns: Sequence[Cells], lengths: Positions | None = None) -> None:
        self.columns = [_trimmed(column) for column in columns]
        self.height = len(columns[0]) if columns else 0
        # How many cells each row had in the file, and how many of them hold something.
        self.lengths = np.full(self.height, len(columns)) if lengths is None else lengths
        self.filled = np.zeros(self.height, dtype=np.intp)
        for column in self.columns:
            self.filled += is_filled(column)

    @classmethod
    def from_rows(cls, rows: Iterable[list[str]]) -> Grid:
        """Gather rows of any length, a few at a time so that few Python strings live at once."""
        chunks, remaining, height, width = [], map(_bounded, rows), 0, 0
        while chunk := list(islice(remaining, _CHUNK)):
            height, width = height + len(chunk), max(width, *map(len, chunk))
            if height * width > MAX_CELLS:
                raise TableError(TOO_MANY)
            chunks.append(pa.array(chunk, pa.list_(pa.string())))
        if not chunks:
            return cls([])
        table = pa.concat_arrays(chunks)
        starts = table.offsets.to_numpy()
        lengths = np.diff(starts).astype(np.intp)
        columns = [
            table.values.take(pa.array(starts[:-1] + i, mask=lengths <= i)).fill_null("")
            for i in range(lengths.max())
        ]
        return cls(columns, lengths)

    @property
    def spaced(self) -> bool:
        return " " in (self.separator or "")

    def rows(self, positions: Sequence[int] | Positions) -> list[Row]:
        indices = pa.array(positions, pa.int64())
        return list(zip(*(c.take(indices).to_pylist() for c in self.columns), strict=True))


def _bounded(row: list[str]) -> list[str]:
    if len(row) <= MAX_FIELDS:
        return row
    if any(row[MAX_FIELDS:]):
        raise TableError(TOO_WIDE)
    return row[:MAX_FIELDS]


def raw(cells: Cells) -> tuple[np.typing.NDArray[np.uint8], np.typing.NDArray[np.int32]]:
    """The UTF-8 bytes of all cells end to end, and the offset of each. Nothing is copied."""
    _, offsets, data = cells.buffers()
    starts = np.frombuffer(offsets, np.int32, len(cells) + 1, 4 * cells.offset)
    return np.frombuffer(data, np.uint8)[starts[0] : starts[-1]], starts


def is_filled(cells: Cells) -> Mask:
    starts = raw(cells)[1]
    return starts[1:] > starts[:-1]


def ends_in_digit(cells: Cells) -> Mask:
    """A quick way to rule out that a cell is a word or a mark."""
    data, starts = raw(cells)
    if not len(data):
        return is_filled(cells)
    # Bytes below "0" wrap round to large values.
    digit: Mask = data[np.add(starts[1:], -1 - starts[0], dtype=np.intp)] - np.uint8(ord("0")) < 10
    return is_filled(cells) & digit


def as_mask(flags: pa.BooleanArray) -> Mask:
    return np.asarray(flags.to_numpy(zero_copy_only=False), dtype=bool)


def spread(count: int, most: int) -> Positions:
    """At most `most` positions, evenly spaced over `count` items."""
    return np.arange(min(count, most)) * count // max(min(count, most), 1)


def _trimmed(cells: Cells) -> Cells:
    data = raw(cells)[0]
    # As signed bytes, both white space and everything outside ASCII lie at or below 32.
    return pc.utf8_trim(cells, _PADDING) if data.size and data.view(np.int8).min() <= 32 else cells
