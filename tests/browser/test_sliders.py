"""A held slider moves the picture, and a picture can be saved."""

import re
import struct

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser import lab

DRAWN = "canvas => canvas.toDataURL()"
# The strip of the canvas that holds the y axis's labels.
AXIS = """canvas => String(canvas.getContext("2d").getImageData(0, 0, 34, canvas.height).data)"""


def noise_slider(page):
    return page.get_by_role("slider", name="Noise")


def rmse_at(noise):
    random = np.random.RandomState(42)
    x = 2 * random.rand(100)
    y = 5 + 3 * x + noise * random.randn(100)
    return f"{np.sqrt(np.mean((y - np.polyval(np.polyfit(x, y, 1), x)) ** 2)):.3f}"


def hold(page, slider, share):
    """Press the thumb, move it to a share of the track, and keep holding. Returns its value."""
    box, (_, y) = slider.bounding_box(), lab.centre(slider)
    start = slider.evaluate("input => input.value / input.max")
    page.mouse.move(box["x"] + 10 + start * (box["width"] - 20), y)
    page.mouse.down()
    page.mouse.move(box["x"] + share * box["width"], y, steps=6)
    return float(slider.get_attribute("aria-valuetext"))


def test_the_numbers_follow_a_held_slider_and_the_axes_wait_for_its_release(open_page):
    page = open_page("/simulate")
    canvas = page.locator(".lab-shown canvas").first
    axis, drawn = canvas.evaluate(AXIS), canvas.evaluate(DRAWN)
    noise = hold(page, noise_slider(page), 0.9)
    expect(page.locator(".lab-numbers")).to_contain_text(rmse_at(noise))
    lab.next_frame(page)
    assert canvas.evaluate(DRAWN) != drawn
    assert canvas.evaluate(AXIS) == axis
    assert "noise" not in page.url
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"noise={noise:g}"))
    lab.settle(page)
    expect(page.locator(".lab-numbers")).to_contain_text(rmse_at(noise))
    assert canvas.evaluate(AXIS) != axis


def test_a_run_of_arrow_keys_is_one_change(open_page):
    page = open_page("/simulate")
    noise_slider(page).focus()
    noise_slider(page).evaluate(
        """input => { for (let i = 0; i < 10; i++) {
            input.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight"}));
            input.stepUp();
            for (const name of ["input", "change"]) input.dispatchEvent(new Event(name));
        }}"""
    )
    expect(page).to_have_url(re.compile("noise=2$"))
    expect(page.locator(".lab-numbers")).to_contain_text(rmse_at(2))
    page.go_back()
    expect(noise_slider(page)).to_have_attribute("aria-valuetext", re.compile(r"^1(\.0)?$"))


def test_a_finger_moves_a_slider(open_page):
    page = open_page("/simulate", lab.PHONE)
    box, (_, y) = noise_slider(page).bounding_box(), lab.centre(noise_slider(page))
    lab.swipe(page, box["x"] + 13 + 0.1 * (box["width"] - 26), y, across=150)
    expect(page).to_have_url(re.compile("noise="))
    noise = float(noise_slider(page).get_attribute("aria-valuetext"))
    assert noise > 4
    expect(page.locator(".lab-numbers")).to_contain_text(rmse_at(noise))


def test_a_late_answer_does_not_pull_back_a_second_gesture(open_page, relay):
    page = open_page(f"{relay.address}/simulate")
    relay.delay = 0.4
    hold(page, noise_slider(page), 0.8)
    page.mouse.up()
    noise = hold(page, noise_slider(page), 0.3)
    expect(page).to_have_url(re.compile("noise="))
    expect(page.locator(".lab-numbers")).to_contain_text(rmse_at(noise))
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"noise={noise:g}$"))
    lab.settle(page)
    assert float(noise_slider(page).get_attribute("aria-valuetext")) == noise
    expect(page.locator(".lab-numbers")).to_contain_text(rmse_at(noise))


def test_without_frames_a_release_still_moves_the_picture(open_page):
    page = open_page("/simulate")
    page.route("**/api/frames*", lambda route: route.abort())
    noise = hold(page, noise_slider(page), 0.5)
    page.mouse.up()
    expect(page.locator(".lab-numbers")).to_contain_text(rmse_at(noise))


@pytest.mark.parametrize("path", ["/simulate", "/housing?view=map", "/inference"])
def test_a_picture_is_saved_at_the_size_of_a_slide(open_page, path):
    page = open_page(path)
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save this picture as a PNG").first.click()
    content = saving.value.path().read_bytes()
    width, height = struct.unpack(">II", content[16:24])
    assert content.startswith(b"\x89PNG")
    assert width == 1920 or height in (1080, 1920)
    assert len(content) > 40_000  # An empty one of this size has about 10,000 bytes.
