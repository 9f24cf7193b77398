"""Two ways to price a house: average those of about its size, or ask a line."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from data.dataset import Dataset
from data.text import count, short
from pages.pictures import figures, marks, settings
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.marks import Mark
from pages.pictures.picture import Part, Picture, Readout

from . import street
from .settings import SIZE, WINDOW

BARGAIN = (198.0, 90.0)  # The size and the price of a large house that sold for very little.


def _inside(given: Given, data: Dataset) -> NDArray[np.bool_]:
    return np.abs(data.x - given[SIZE]) <= given[WINDOW]


def _figure(given: Given, data: Dataset, over: list[Mark]) -> Part:
    size, inside = given[SIZE], _inside(given, data)
    drawn = [
        marks.shaded((size - given[WINDOW], size + given[WINDOW]), ""),
        marks.rule(x=size, name=f"{short(size)} m²", dashed=True),
        marks.points(data.x[~inside], data.y[~inside], size=9, opacity=0.35),
        marks.points(data.x[inside], data.y[inside], size=9),
    ]
    return figures.figure(
        [*drawn, *over],
        figures.axis(data.features[0].label, street.ACROSS),
        figures.axis(data.target.label, street.heights(data)),
    )


def _compared(given: Given, data: Dataset, over: list[Mark]) -> Picture:
    size, window, inside = given[SIZE], given[WINDOW], _inside(given, data)
    found = count(int(inside.sum()), "house")
    numbers, notes = [Readout("Neighbours' average", "none", "picked")], []
    if inside.any():
        average = data.y[inside].mean()
        over = [*over, marks.line([size - window, size + window], [average] * 2, "", "picked")]
        numbers = [Readout(f"Average of {found}", street.money(average), "picked")]
    else:
        notes = [f"No house is within {window} m² of {short(size)} m². Look wider."]
    if given[settings.BEST]:
        price = street.fitted_price(data, size)
        spot = marks.points([size], [price], "", "best", symbol="diamond", size=16)
        over = [street.fitted_line(data), *over, spot]
        numbers.append(Readout("The line says", street.money(price), "best"))
    return Picture(
        f"Price against size, with {found} within {window} m² of {short(size)} m² picked out.",
        [_figure(given, data, over)],
        numbers=numbers,
        notes=notes,
        words=[
            "A narrow window rests on a few houses, and a wide one takes in houses of quite other "
            "sizes. A line needs no window: it uses every house, and assumes a straight trend."
        ],
        data=data,
    )


def compared(given: Given) -> Picture:
    return _compared(given, street.sold(given), [])


def _with_bargain(data: Dataset) -> Dataset:
    X, y = np.vstack([data.X, BARGAIN[:1]]), np.append(data.y, BARGAIN[1])
    return replace(data, identity=(data.identity, BARGAIN), X=X, y=y, rows=np.arange(len(y)) + 1)


def with_bargain(given: Given) -> Picture:
    data = street.sold(given)
    before = marks.line(
        street.ACROSS, data.fit.predict(street.ACROSS), "Line before", "other", dashed=True, width=2
    )
    ring = marks.points(BARGAIN[:1], BARGAIN[1:], "", "other", symbol="ring", size=20)
    return _compared(given, _with_bargain(data), [before, ring])


def priced(given: Given) -> Picture:
    """Each house with its price beside it, and no answer."""
    data = street.sold(given)
    prices = marks.labels(data.x, data.y, [short(price) for price in data.y], "above")
    listed = "; ".join(f"{x:g} m² for {y:g}" for x, y in zip(data.x, data.y, strict=True))
    return Picture(f"Houses sold: {listed}.", [_figure(given, data, [prices])], data=data)


def nearest(given: Given) -> Picture:
    data, size = street.sold(given), given[SIZE]
    row = np.argmin(np.abs(data.x - size))
    ring = marks.points(data.x[[row]], data.y[[row]], "Nearest", "picked", symbol="ring", size=20)
    asked = marks.rule(x=size, name=f"{short(size)} m²", dashed=True)
    alt = f"Price against size for {data.n} houses, with the nearest to {short(size)} m² ringed."
    return Picture(alt, [street.figure(data, [ring], under=[asked])], data=data)


def facts(given: Given) -> Facts:
    data, size = street.sold(given), given[SIZE]
    prices, order = data.y[_inside(given, data)], np.argsort(np.abs(data.x - size), kind="stable")
    return {
        "count": len(prices),
        "prices": prices.tolist(),
        "total": float(prices.sum()),
        "average": float(prices.mean()) if len(prices) else None,
        "average_of_all": float(data.y.mean()),
        "nearest_size": float(data.x[order[0]]),
        "nearest_price": float(data.y[order[0]]),
        "next_size": float(data.x[order[1]]),
        "next_price": float(data.y[order[1]]),
        "on_line": street.fitted_price(data, size),
        "on_line_with_bargain": street.fitted_price(_with_bargain(data), size),
        "bargain_size": BARGAIN[0],
        "bargain_price": BARGAIN[1],
        # No house is so near the window's edge that the eye could not tell.
        "clear": len(prices) == 3 and np.abs(np.abs(data.x - size) - given[WINDOW]).min() >= 3,
    }
