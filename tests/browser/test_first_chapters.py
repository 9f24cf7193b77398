"""The opening steps that are worked by tapping and dragging the line's own widget."""

import numpy as np
from playwright.sync_api import expect

from data.houses import houses
from tests.browser import lab

SOLD = houses(8, 7, 1.0)


def test_tapping_the_costliest_house_is_noticed(open_page):
    # House 6 is lit at first. A step of the ring to house 5 gives the scale of both axes.
    page = open_page("/learn?step=squares", lab.PHONE)
    ring, step = page.get_by_role("slider", name="Point to inspect"), page.get_by_test_id("step")
    sixth = np.array(lab.centre(ring))
    ring.press("ArrowLeft")
    spots = np.column_stack([SOLD.x, SOLD.y])
    scale = (np.array(lab.centre(ring)) - sixth) / (spots[4] - spots[5])
    expect(step).not_to_contain_text("This one house makes")
    squares = (SOLD.y - 200 - SOLD.x) ** 2
    lab.tap(page, *(sixth + scale * (spots[np.argmax(squares)] - spots[5])))
    expect(step).to_contain_text(f"This one house makes {squares.max() / squares.sum():.0%}")
    expect(step).to_contain_text(f"Square {squares.max():,.0f}")


def test_shrinking_the_square_is_noticed(open_page):
    page = open_page("/learn?step=shrink-the-square", lab.PHONE)
    step = page.get_by_test_id("step")
    expect(step).not_to_contain_text("Well done")
    for end, key in (("Left end", "ArrowDown"), ("Right end", "ArrowUp")) * 2:
        last = np.inf
        while (now := lab.live(page, "rmse")) < last:
            last = now
            lab.handle(page, end).press(key)
    expect(step).to_contain_text("Well done")
