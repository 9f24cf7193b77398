"""The settings that only this page uses."""

from pages.pictures.link import HUGE, Choice, Number, Numbers

PER = Choice("per", "unit", {"unit": "Per unit", "sd": "Per standard deviation"}, page_only=True)
FOCUS = Number[int | None]("focus", None, 1, 1000, in_units=True)
EXAMPLE = Number("example", 1, 1, 500_000)
# The edited row is EDITED, or else the example, with the feature in focus at FOCUS_VALUE.
EDITED = Numbers("edited", (), -HUGE, HUGE, 1000, in_units=True, page_only=True)
FOCUS_VALUE = Number[float | None]("focus_value", None, -HUGE, HUGE, in_units=True, page_only=True)
