"""The settings that only this page uses."""

from pages.pictures.link import HUGE, Flag, Number

SIGMA = Number[float | None]("sigma", None, 1e-30, HUGE, in_units=True)
ORIGIN = Flag("origin", False)
