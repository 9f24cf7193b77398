import numpy as np
import pytest

from data.houses import houses
from tests.pages.visit import draw, numbers, scene, words

SOLD = houses(45, 3, 1.0)


def test_the_link_sets_the_size():
    shown = draw("", size=173)
    assert scene(shown)["size"] == 173
    price = np.polyval(np.polyfit(SOLD.x, SOLD.y, 1), 173)
    assert f"${round(1000 * price, -2):,.0f}" in shown.alt


@pytest.mark.parametrize("window", [5, 30, 160])
def test_the_neighbours_are_the_houses_within_the_window(window):
    near = [y for x, y in zip(SOLD.x, SOLD.y, strict=True) if abs(x - 121.2) <= window]
    average = round(1000 * sum(near) / len(near), -2)
    shown = draw("", view="neighbours", size=121.2, window=window)
    assert numbers(shown) == {f"Average of {len(near)} houses": f"${average:,.0f}"}


def test_an_empty_window_is_explained():
    shown = draw("", view="neighbours", data="houses", n=8, seed=7, size=100, window=3)
    assert "No house is within 3 m² of 100 m²" in words(shown)
