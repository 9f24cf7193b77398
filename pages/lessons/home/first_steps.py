"""Pictures for the first chapter, which meets houses, predictions and noise in turn."""

import numpy as np

from data.houses import BASE_PRICE, PRICE_PER_M2, SCATTER
from data.text import short
from pages.pictures import figures, marks, settings
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.picture import Picture

from . import street
from .settings import SIZE

UNIT_PRICE = 10
QUANTITIES = np.arange(1.0, 9)


def _nearest(given: Given) -> tuple[float, float]:
    data = street.sold(given)
    row = np.argmin(np.abs(data.x - given[SIZE]))
    return float(data.x[row]), float(data.y[row])


def one_house(given: Given) -> Picture:
    data, (size, price) = street.sold(given), _nearest(given)
    way = street.read_off(size, price)[0]
    ring = marks.points([size], [price], "", "picked", symbol="ring", size=22)
    drawn = figures.figure(
        [way, ring, marks.points(data.x, data.y, ids=data.x)],
        figures.axis(data.features[0].label, street.ACROSS),
        figures.axis(data.target.label, street.heights(data)),
        pick=figures.Pick(SIZE, [size]),
    )
    return Picture(f"Price against size for {data.n} houses; larger ones lie higher.", [drawn])


def for_sale(given: Given) -> Picture:
    """The houses and a size to price; with `best`, the line's answer."""
    data, size = street.sold(given), given[SIZE]
    over = [marks.rule(x=size, colour="picked", dashed=True)]
    if given[settings.BEST]:
        over = [street.fitted_line(data), *street.read_off(size, street.fitted_price(data, size))]
    listed = "; ".join(f"{x:g} m² for {y:g}" for x, y in zip(data.x[:8], data.y[:8], strict=True))
    return Picture(f"Price against size. Some houses: {listed}.", [street.figure(data, over)])


def on_line(given: Given) -> Picture:
    """The line, and a size whose price is to be read off it."""
    data, size = street.sold(given), given[SIZE]
    ends = " to ".join(f"{street.fitted_price(data, x):.0f} at {x} m²" for x in (50, 200))
    over = [street.fitted_line(data), marks.rule(x=size, colour="picked", dashed=True)]
    return Picture(f"Houses, and a line that runs from {ends}.", [street.figure(data, over)])


def house_facts(given: Given) -> Facts:
    data, (size, price) = street.sold(given), _nearest(given)
    predicted = street.fitted_price(data, given[SIZE])
    return {
        "house_size": size,
        "house_price": price,
        "predicted": round(predicted),
        "lowest_guess": predicted - 1.5 * SCATTER,
        "highest_guess": predicted + 1.5 * SCATTER,
        "lowest_reading": predicted - 15,
        "highest_reading": predicted + 15,
        "off_line": abs(price - predicted) > 35 and abs(size - given[SIZE]) <= 5,
    }


def noisy(given: Given) -> Picture:
    data = street.sold(given)
    trend = marks.true_line(
        street.ACROSS, [BASE_PRICE + PRICE_PER_M2 * x for x in street.ACROSS], "Average price"
    )
    lie = "scatter round" if given[settings.NOISE] else "lie on"
    drawn = figures.scatter(data, [], street.ACROSS, (0, 650), under=[trend])
    return Picture(f"The prices of {data.n} houses {lie} a rising line.", [drawn])


def _quantity(given: Given) -> float:
    return given[settings.AT] or 1


def sales(given: Given) -> Picture:
    quantity, span = _quantity(given), (0, QUANTITIES[-1] + 0.5)
    drawn = [
        marks.straight(span, 0, UNIT_PRICE),
        marks.points(QUANTITIES, UNIT_PRICE * QUANTITIES),
        *street.read_off(quantity, UNIT_PRICE * quantity),
    ]
    across = figures.axis("quantity (pizzas)", span, whole=True)
    up = figures.axis("sales ($)", (0, UNIT_PRICE * span[1]))
    alt = f"Sales against quantity, exactly on a line, with {short(quantity)} picked out."
    return Picture(alt, [figures.figure(drawn, across, up)])


def sales_facts(given: Given) -> Facts:
    return {"each": UNIT_PRICE, "sales": UNIT_PRICE * _quantity(given)}


def _is_exact(given: Given) -> bool:
    return given[settings.SEED] % 2 == 0


def mystery(given: Given) -> Picture:
    """Either an exact curve or a scattered line, with three cases at every x."""
    random, x = np.random.RandomState(given[settings.SEED]), np.repeat(QUANTITIES, 3)
    if _is_exact(given):
        y = random.choice([1, 1.5, 2]) * x**2
        alt = "Eight dots on a curve that bends upwards: at each x, the three cases coincide."
    else:
        y = 20 + 10 * x + np.tile([-7, 0, 7], 8) + random.uniform(-2.5, 2.5, len(x))
        alt = "Dots along a straight line: at each x, the three cases differ a little."
    across, up = figures.axis("x", (0, 8.5), whole=True), figures.axis("y", figures.padded(y, 0))
    return Picture(alt, [figures.figure([marks.points(x, y)], across, up)])


def mystery_facts(given: Given) -> Facts:
    return {"exact": _is_exact(given), "scattered": not _is_exact(given)}
