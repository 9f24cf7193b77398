"""The settings that only this page uses."""

from pages.pictures.link import Choice, Number

STAGE = Choice(
    "part",
    "ones",
    {"ones": "Ones", "gram": "XᵀX", "moment": "Xᵀy", "inverse": "Inverse", "weights": "Weights"},
    page_only=True,
)
TWIN = Choice(
    "twin", "alike", {"alike": "Look-alike", "copy": "Exact copy", "constant": "Constant"}
)
LIKENESS = Number("likeness", 0, 0, 10)
