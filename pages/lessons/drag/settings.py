"""The settings that only this page uses."""

from pages.pictures.drag import POINT as POINT
from pages.pictures.link import Choice, Flag

MARKS = Choice(
    "marks",
    "residuals",
    {"residuals": "Residuals", "squares": "Squares", "average": "Average", "none": "None"},
)
MAP = Flag("map", False, page_only=True)
