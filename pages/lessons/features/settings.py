"""The settings that only this page uses."""

from pages.pictures.link import HUGE, Choice, Flag, Number

DEGREE = Number("degree", 1, 0, 15)
WAVES = Flag("waves", False)
PERIOD = Number[float | None]("period", None, 1e-9, HUGE, in_units=True)
LOG_FEATURE = Flag("logx", False)
RIDGE = Number("ridge", 0.0, 0.0, 100.0)
BEYOND = Flag("beyond", False)
CO2_MODEL = Choice(
    "co2", "line", {"line": "Line", "quadratic": "Quadratic", "seasons": "+ yearly wave"}
)
