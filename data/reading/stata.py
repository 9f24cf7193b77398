"""From a Stata file to a grid of cells."""

import io
import re
from itertools import chain

import pandas as pd

from .grid import Grid
from .model import TableError
from .workbook import cell_text

SIGNATURE = re.compile(rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01\x00")


def to_grid(content: bytes) -> Grid:
    """Values that have a label are given by it."""
    try:
        frame = pd.read_stata(io.BytesIO(content))
    except Exception as error:  # pandas reports damage through many unrelated types
        raise TableError("The Stata file is damaged, or gives two values one label.") from error
    # A float32 of 0.1 is 0.10000000149 as a float64, so it goes by way of its shortest text.
    for name in frame.select_dtypes("float32"):
        frame[name] = frame[name].to_numpy().astype(str).astype(float)
    rows = frame.itertuples(index=False, name=None)
    cells = (["" if pd.isna(cell) else cell_text(cell) for cell in row] for row in rows)
    grid = Grid.from_rows(chain([list(frame.columns)], cells))
    grid.stores_fractions = True
    return grid
