"""What regression predicts, and the kind of relation that it is for."""

from itertools import pairwise

from data.text import short
from pages.pictures import figures, marks, scene
from pages.pictures.given import Given
from pages.pictures.picture import Picture, beside, widget

from . import street
from .settings import SIZE

CLASSES = {"Small": street.ACROSS[0], "Medium": 90, "Large": 150}  # The size at which each starts.
FLOORING = 30


def predict(given: Given) -> Picture:
    data, size = street.sold(given), given[SIZE]
    payload = scene.scene(
        data, (data.theta[0], data.theta[1]), (street.ACROSS, street.heights(data))
    )
    edges = pairwise([*CLASSES.values(), street.ACROSS[1]])
    payload |= {
        "size": size,
        "sizes": [SIZE.low, SIZE.high],
        "classes": [
            {"name": name, "from": a, "to": b} for name, (a, b) in zip(CLASSES, edges, strict=True)
        ],
    }
    return Picture(
        f"Price against size for {data.n} houses. For {short(size)} m², the line predicts "
        f"{street.money(street.fitted_price(data, size))}.",
        [widget("lessons/home/js/houses.js", payload)],
        words=[
            "**Regression** predicts a number, such as a price. **Classification** picks a "
            "category, such as small, medium or large."
        ],
        data=data,
    )


def relations(given: Given) -> Picture:
    data = street.sold(given)
    flooring = figures.figure(
        [marks.straight(street.ACROSS, 0, FLOORING), marks.points(data.x, FLOORING * data.x)],
        figures.axis(data.features[0].label, street.ACROSS),
        figures.axis("cost of flooring ($)", (0, FLOORING * street.ACROSS[1])),
        title=f"Functional: flooring at ${FLOORING} per m²",
    )
    price = street.figure(data, under=[street.fitted_line(data)], title="Statistical: the price")
    return Picture(
        "Against size, the cost of flooring lies exactly on a line, and prices scatter round one.",
        [beside(flooring, price)],
        words=[
            "In a **functional** relation, x fixes y exactly. In a **statistical** one, houses of "
            "the same size still differ in price, and a line can only give the average. Regression "
            "finds that line."
        ],
        data=data,
    )
