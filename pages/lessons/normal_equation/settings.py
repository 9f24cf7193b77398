"""The settings that only this page uses."""

from pages.pictures.link import Choice, Flag, Number

STAGE = Choice(
    "part",
    "ones",
    {"ones": "Ones", "gram": "XᵀX", "moment": "Xᵀy", "inverse": "Inverse", "weights": "Weights"},
    page_only=True,
)
TWIN = Choice(
    "twin", "alike", {"alike": "Look-alike", "copy": "Exact copy", "constant": "Constant"}
)
LIKENESS = Number("likeness", 0.0, 0.0, 10.0)
SHIFT = Number("shift", 8.0, 0.0, 9.0)
DIGITS = Flag("digits", False, page_only=True)

# How far a step's line or weights are from the best
LIFT = Number("lift", 0.0, -3.0, 3.0, page_only=True)
TILT = Number("tilt", 0.0, -3.0, 3.0, page_only=True)
