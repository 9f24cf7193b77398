"""The made-up houses, and the axes and marks that all pictures of them share."""

from collections.abc import Sequence
from typing import Any

from data.dataset import Dataset
from data.houses import houses
from data.text import dollars
from pages.pictures import figures, marks, settings
from pages.pictures.given import Given
from pages.pictures.marks import Mark, Range
from pages.pictures.picture import Part

ACROSS = (30.0, 210.0)
UP = (50.0, 600.0)


def sold(given: Given) -> Dataset:
    """The houses that the link names, or else the usual 45."""
    return given.whole if given[settings.DATA] == "houses" else houses(45, 3, 1.0)


def money(thousands: float) -> str:
    return dollars(round(1000 * thousands, -2))


def fitted_price(data: Dataset, size: float) -> float:
    return float(data.fit.predict([size])[0])


def heights(data: Dataset) -> Range:
    return min(UP[0], data.y.min() - 20), max(UP[1], data.y.max() + 20)


def figure(data: Dataset, over: Sequence[Mark] = (), **options: Any) -> Part:
    return figures.scatter(data, over, ACROSS, heights(data), **options)


def fitted_line(data: Dataset, name: str = "") -> Mark:
    return marks.straight(ACROSS, data.theta[0], data.theta[1], name)


def read_off(x: float, y: float) -> list[Mark]:
    """A point, and the way to it from each axis."""
    far = -10_000
    way = marks.line([x, x, far], [far, y, y], "", "picked", width=2, dashed=True)
    return [way, marks.marker([x], [y])]
