"""The settings that only this page uses."""

from pages.pictures.link import HUGE, Number, Numbers
from pages.pictures.space import ANGLE as ANGLE

PLANE_BIAS = Number[float | None]("plane_b", None, -HUGE, HUGE, in_units=True)
PLANE_FIRST = Number[float | None]("plane_w1", None, -HUGE, HUGE, in_units=True)
PLANE_SECOND = Number[float | None]("plane_w2", None, -HUGE, HUGE, in_units=True)
PLANE = (PLANE_BIAS, PLANE_FIRST, PLANE_SECOND)

SOLVE = Number("solve", 0, 0, 10_000_000, in_units=True)
ROW = Number("row", 1, 1, 5)

# The small product whose entries can be edited
SIDE, LARGEST_ENTRY = 4, 999.0
X_ROWS = Number("x_rows", 1, 1, SIDE)
X_COLUMNS = Number("x_columns", 3, 1, SIDE)
W_ROWS = Number("w_rows", 3, 1, SIDE)
ADDED = Number("add_b", 0, -20, 20)
NUMBERS = Number("numbers", 0, 0, 999_999)
X_ENTRIES = Numbers("x_entries", (), -LARGEST_ENTRY, LARGEST_ENTRY, SIDE**2)
W_ENTRIES = Numbers("w_entries", (), -LARGEST_ENTRY, LARGEST_ENTRY, SIDE)
