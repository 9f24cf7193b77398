"""The settings that only this page uses."""

from pages.pictures.link import Choice, Flag

MARKS = Choice(
    "marks", "residuals", {"residuals": "Residuals", "squares": "Squares", "none": "None"}
)
MAP = Flag("map", False, page_only=True)
