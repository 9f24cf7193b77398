"""The settings that only this page uses."""

from pages.pictures.link import Choice, Flag, Number
from pages.pictures.scene import MOST_SENT

MARKS = Choice(
    "marks",
    "residuals",
    {"residuals": "Residuals", "squares": "Squares", "average": "Average square", "none": "None"},
)
MAP = Flag("map", False, page_only=True)
POINT = Number("point", 0, 0, MOST_SENT, page_only=True, in_units=True)
