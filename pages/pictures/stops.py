"""Stops for a slider whose range comes from the data."""

import math

from .marks import Range

MOST_STOPS = 120


def round_stops(span: Range) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten, from one end of a span to the other."""
    least = (span[1] - span[0]) / MOST_STOPS
    power = math.floor(math.log10(least))
    digit = next((each for each in (1, 2, 5) if each * 10.0**power >= least), 10)
    first, last = (round(end / digit / 10.0**power) for end in span)
    return [float(f"{k * digit}e{power}") for k in range(first, last + 1)]
