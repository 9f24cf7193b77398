"""Each lesson's main gesture."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats

import core
from tests.browser.lab import drag, handle, live, settle
from tests.handout import X, Y


def test_moving_the_size_changes_the_price_and_the_class(open_page):
    page = open_page("/")
    price = page.get_by_test_id("live-price").inner_text()
    drag(page, page.get_by_role("slider", name="Size of the house"), 220, 0)
    expect(page.get_by_test_id("live-class")).to_have_text("Large")
    assert page.get_by_test_id("live-price").inner_text() > price
    page.get_by_role("link", name="Next: Simulate data").click()
    expect(page.get_by_text("ŷ = 5.215 + 2.770x")).to_be_visible()


def test_the_simulated_csv_is_the_handouts_data(open_page):
    page = open_page("/simulate")
    page.get_by_text("Shape, seed and download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    table = np.loadtxt(download.value.path(), delimiter=",", skiprows=1, encoding="utf-8-sig")
    assert table == pytest.approx(np.column_stack([X, Y]), rel=1e-15)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as a notebook").click()
    assert "RandomState(42)" in download.value.path().read_text(encoding="utf-8")


def test_the_bowl_turns_by_keyboard_and_stays_turned_when_a_control_changes(open_page):
    page = open_page("/descent?view=surface&steps=500")

    def picture():
        settle(page)
        return page.locator(".lab-turnable").evaluate("canvas => canvas.toDataURL()")

    def set_steps(key, steps):
        page.get_by_role("slider", name="Steps").press(key)
        expect(page.get_by_text(f"after {steps} steps")).to_be_visible()

    first = picture()
    page.get_by_role("group", name="3-D view").press("ArrowRight")
    turned = picture()
    set_steps("ArrowLeft", 200)
    assert len({first, turned, picture()}) == 3
    set_steps("ArrowRight", 500)
    assert picture() == turned


def test_playback_plays_pauses_steps_scrubs_and_restarts(open_page):
    page = open_page("/descent")
    step = page.get_by_test_id("live-step")
    page.get_by_label("Speed").select_option("0.25")  # So that the run cannot end before Pause.
    page.get_by_role("button", name="Play").click()
    expect(step).to_have_text(re.compile(r"\d\d"))
    page.get_by_role("button", name="Pause").click()
    paused = int(live(page, "step"))
    page.get_by_role("button", name="Step forward").click()
    expect(step).to_have_text(str(paused + 1))
    page.get_by_role("button", name="Step back").click()
    expect(step).to_have_text(str(paused))
    page.get_by_role("slider", name="Step", exact=True).press("End")
    assert [live(page, name) for name in ("step", "bias", "weight")] == [500, 4.549, 3.358]
    expect(page.get_by_test_id("live-verdict")).to_have_text("still moving")
    page.get_by_role("button", name="Restart").click()
    first_step = f"b ← 0.000 − 0.01 × (−{Y.mean():.2f}) = {0.01 * Y.mean():.3f}"
    expect(page.get_by_text(first_step)).to_be_visible()


def test_a_click_on_the_map_starts_the_run_there(open_page):
    page = open_page("/descent")
    box = page.locator(".lab-clickable").bounding_box()
    page.mouse.click(box["x"] + 0.85 * box["width"], box["y"] + 0.1 * box["height"])
    expect(page).to_have_url(re.compile("start=map"))
    settle(page)
    assert live(page, "bias") > 7
    assert live(page, "weight") > 4


def test_with_reduced_motion_a_link_that_plays_shows_the_end_instead(open_page):
    assert live(open_page("/descent?play=true", reduced_motion="reduce"), "step") == 500


def test_the_plane_follows_its_sliders_turns_and_reaches_the_best(open_page):
    page = open_page("/matrix?best=true")
    flat, canvas = live(page, "rmse"), page.locator(".lab-turnable")
    picture = canvas.evaluate("canvas => canvas.toDataURL()")
    drag(page, canvas, 60, 0)
    assert canvas.evaluate("canvas => canvas.toDataURL()") != picture
    page.get_by_role("slider", name="median_income").press("PageUp")
    expect(page).to_have_url(re.compile("plane_w1"))
    settle(page)
    assert live(page, "rmse") != flat
    page.get_by_role("button", name="Move mine onto it").click()
    expect(page.get_by_test_id("live-rmse")).to_have_text(
        page.get_by_test_id("live-best").inner_text()
    )


def test_stepping_through_the_normal_equation_reaches_the_weights(open_page):
    page = open_page("/normal-equation")
    page.get_by_role("radio", name="Weights").click()
    expect(page.locator(".lab-lit")).to_have_text(["5.215", "2.770"])


def test_the_likelihood_follows_the_line_and_sigma_before_release(open_page):
    page = open_page("/likelihood")
    for control in (handle(page, "Right end"), page.get_by_role("slider", name="Spread σ")):
        before = page.get_by_test_id("live-log-likelihood").inner_text()
        drag(page, control, -30, -30, release=False)
        expect(page.get_by_test_id("live-log-likelihood")).not_to_have_text(before)
        line = live(page, "bias") + live(page, "weight") * X
        expected = stats.norm.logpdf(Y, line, live(page, "sigma")).sum()
        assert live(page, "log-likelihood") == pytest.approx(expected, abs=0.006)
        page.mouse.up()
        settle(page)
    expect(page).to_have_url(re.compile("sigma="))


def test_a_line_through_the_origin_keeps_its_bias_at_zero(open_page):
    page = open_page("/likelihood?origin=true")
    drag(page, handle(page, "Right end"), 0, -80)
    assert live(page, "bias") == 0
    assert live(page, "weight") > 3


def test_raising_the_power_fits_the_curve(open_page):
    page = open_page("/features?shape=curve&noise=0")
    page.get_by_role("slider", name="Highest power").press("ArrowRight")
    expect(page.locator(".lab-number b")).to_have_text(["0.000", "0.000", "3"])


def test_a_housing_feature_can_be_toggled(open_page):
    page = open_page("/housing")
    page.get_by_role("button", name="households").click()
    expect(page.get_by_text("$43.02 lower")).to_be_visible()


def test_a_box_around_points_shows_the_fit_without_them(open_page):
    page = open_page("/residuals?model=anscombe3")
    box = page.locator(".nsewdrag").bounding_box()
    page.mouse.move(box["x"] + 30, box["y"] + 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 5, box["y"] + 0.25 * box["height"], steps=8)
    page.mouse.up()
    expect(page.get_by_role("row", name="bias")).to_contain_text("4.006")


def test_fanning_noise_lowers_the_classical_catch_rate(open_page):
    page = open_page("/inference?view=samples&samples=1000")
    page.get_by_role("radio", name="Fanning out").click()
    expect(page.locator(".lab-number", has_text="Classical")).to_contain_text(
        re.compile(r"8\d\.\d%")
    )


@pytest.mark.parametrize("offset", [0, 1.7e9])
def test_the_browsers_maths_agrees_with_core(open_page, offset):
    x, line = X + offset, {"bias": 6 - 2 * offset, "weight": 2}
    found = open_page("/drag").evaluate(
        """async ({points, line, factor}) => {
            const maths = await import("/widgets/any/maths.js");
            return [
                maths.rmseAt(factor, [line.bias, line.weight]),
                ...Object.values(maths.errors(points, line)),
                ...Object.values(maths.bestLine(points)),
                maths.logLikelihood(1.5, 100, 2),
                maths.density(0.7, 1.3),
            ];
        }""",
        {
            "points": {"x": x.tolist(), "y": Y.tolist()},
            "line": line,
            "factor": core.summarise(x, Y).loss_factor().tolist(),
        },
    )
    predicted, best = line["bias"] + 2 * x, core.fit(x, Y)
    rmse, mae = core.rmse(Y, predicted), core.mae(Y, predicted)
    likelihood = core.log_likelihood(1.5**2, 100, 4), core.gaussian_density([0.7], 1.3)[0]
    assert found == pytest.approx(
        [rmse, rmse, mae, best.bias, *best.weights, *likelihood], rel=1e-6
    )
