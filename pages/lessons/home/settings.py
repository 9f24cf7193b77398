"""The settings that only this page uses."""

from data.houses import SIZES
from pages.pictures.link import Number

SIZE = Number("size", 120.0, float(SIZES[0]), float(SIZES[1]), page_only=True)
WINDOW = Number("window", 10, 1, SIZES[1] - SIZES[0], page_only=True)
