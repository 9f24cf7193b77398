"""The settings that only this page uses."""

from pages.pictures.link import HUGE, Number

ROW = Number("row", 1, 1, 5)
PLANE_BIAS = Number[float | None]("plane_b", None, -HUGE, HUGE, in_units=True)
PLANE_FIRST = Number[float | None]("plane_w1", None, -HUGE, HUGE, in_units=True)
PLANE_SECOND = Number[float | None]("plane_w2", None, -HUGE, HUGE, in_units=True)
