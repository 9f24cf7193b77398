import re

import numpy as np
import pytest
from playwright.sync_api import expect

import core
from tests.browser import lab
from tests.browser.lab import drag, handle, live, settle
from tests.handout import X, Y


def assert_readouts_agree(page):
    misses = Y - live(page, "bias") - live(page, "weight") * X
    assert live(page, "rmse") == pytest.approx(np.sqrt(np.mean(misses**2)), abs=6e-4)
    assert live(page, "mae") == pytest.approx(np.abs(misses).mean(), abs=6e-4)


def test_rmse_follows_the_mouse_and_the_server_hears_only_of_the_release(open_page):
    page = open_page("/drag")
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.reload()
    settle(page)
    assert [live(page, name) for name in ("bias", "weight", "rmse")] == [6, 2, 1.009]
    sent.clear()
    drag(page, handle(page, "Right end"), 0, -40, release=False)
    expect(page.get_by_test_id("live-rmse")).not_to_have_text("1.009")
    assert live(page, "weight") > 2.3
    assert_readouts_agree(page)
    assert not sent
    page.mouse.up()
    settle(page)
    assert len(sent) == 1


def test_the_middle_shifts_the_line_without_tilting_it(open_page):
    page = open_page("/drag")
    drag(page, handle(page, "Middle"), 0, 30)
    assert live(page, "weight") == 2
    assert live(page, "bias") < 5.5


def test_a_finger_moves_a_handle_but_scrolls_from_elsewhere_in_the_plot(open_page):
    page = open_page("/drag", lab.PHONE)
    assert handle(page, "Left end").bounding_box()["width"] >= 44
    x, y = lab.centre(handle(page, "Left end"))
    lab.swipe(page, x, y, down=40)
    bias = live(page, "bias")
    assert bias < 5.5
    assert_readouts_agree(page)
    lab.swipe(page, x + 200, y + 50, down=-120)
    assert live(page, "bias") == bias
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollTop") > 0


def test_arrow_keys_move_a_handle_which_announces_the_rmse(open_page):
    page = open_page("/drag")
    right = handle(page, "Right end")
    right.focus()
    for _ in range(12):
        page.keyboard.press("ArrowUp")
    settle(page)
    assert live(page, "weight") > 2.3
    assert_readouts_agree(page)
    expect(right).to_be_focused()
    assert f"RMSE {live(page, 'rmse'):.3f}" in right.get_attribute("aria-valuetext")


def test_the_line_survives_a_rerun_another_page_a_reload_and_a_copied_link(open_page):
    page = open_page("/drag?n=30&seed=7")
    drag(page, handle(page, "Left end"), 0, 35)
    expect(page).to_have_url(re.compile("b="))
    shown = [live(page, name) for name in ("bias", "weight", "rmse")]
    page.get_by_text("Show the loss map").click()
    settle(page)
    for lesson, question in (("Simulate data", "true line"), ("Drag a line", "fits best")):
        page.get_by_test_id("stSidebarNav").get_by_text(lesson).click()
        expect(page.locator("h1")).to_contain_text(question)
        expect(page).to_have_url(re.compile("n=30&seed=7"))
    settle(page)
    assert [live(page, name) for name in ("bias", "weight", "rmse")] == shown
    copy = open_page(page.url)
    assert [live(copy, name) for name in ("bias", "weight", "rmse")] == shown


def test_quick_gestures_on_a_slow_network_are_all_kept(open_page):
    page = open_page("/drag")
    page.add_init_script(
        """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) {
            setTimeout(() => send.call(this, data), 500);
        }"""
    )
    page.reload()
    settle(page)
    page.get_by_text("Squares", exact=True).click()
    for end in ("Left end", "Right end"):
        drag(page, handle(page, end), 0, 30, release=False)
        page.mouse.up()
    bias, weight = live(page, "bias"), live(page, "weight")
    for _ in range(15):
        page.wait_for_timeout(100)
        assert (live(page, "bias"), live(page, "weight")) == (bias, weight)
    expect(page).to_have_url(re.compile(f"b={bias:g}&marks=squares&w={weight:g}"))


def test_the_back_button_undoes_a_drag_and_reset_undoes_everything(open_page):
    page = open_page("/drag?noise=2")
    drag(page, handle(page, "Left end"), 0, 35)
    expect(page).to_have_url(re.compile("b="))
    page.go_back()
    expect(page.get_by_test_id("live-bias")).to_have_text("6.000")
    page.get_by_role("button", name="Reset everything").click()
    expect(page.get_by_test_id("live-rmse")).to_have_text("1.009")
    expect(page).to_have_url(re.compile("/drag$"))


def test_the_dot_on_the_loss_map_moves_the_line(open_page):
    page = open_page("/drag?map=true")
    drag(page, page.get_by_role("slider", name="Your line on the loss map"), -20, -40)
    assert live(page, "bias") < 6
    assert live(page, "weight") > 2
    assert_readouts_agree(page)


def test_the_line_cannot_be_lost_off_screen(open_page):
    page = open_page("/drag?b=5000&w=-900")
    plot = page.locator(".lab-plot").first.bounding_box()
    drag(page, handle(page, "Left end"), 0, -2000)
    for end in ("Left end", "Right end"):
        assert plot["y"] <= lab.centre(handle(page, end))[1] <= plot["y"] + plot["height"]


def test_an_added_point_pulls_the_best_line_before_release_and_can_be_removed(open_page):
    page = open_page("/drag?view=points&best=true")
    best = page.get_by_test_id("live-best")
    expect(best).to_have_text("0.898")
    plot = page.locator(".lab-plot").first.bounding_box()
    spot = plot["x"] + 0.9 * plot["width"], plot["y"] + 0.8 * plot["height"]
    page.mouse.move(*spot)
    page.mouse.down()
    expect(best).not_to_have_text("0.898")
    in_browser = best.inner_text()
    page.mouse.up()
    expect(page.get_by_text(f"its RMSE from 0.898 to {in_browser}")).to_be_visible()
    page.wait_for_timeout(600)
    page.mouse.dblclick(*spot)
    expect(best).to_have_text("0.898")


def test_points_can_be_moved_and_removed_by_keyboard(open_page):
    page = open_page("/drag?view=points&n=5")
    before = live(page, "rmse")
    page.get_by_role("slider", name="Picked point").focus()
    page.keyboard.press("Shift+ArrowUp")
    settle(page)
    assert live(page, "rmse") != before
    page.keyboard.press("Delete")
    expect(page.get_by_test_id("stSidebar")).to_contain_text("4 points")


def plot_spot(page, across, down):
    box = page.locator(".lab-plot").first.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def spot_of(open_page, point, path="/drag?n=100", device=lab.DESKTOP):
    """Where a point is on the screen, read from the ring that a link puts on it."""
    page = open_page(f"{path}&point={point}", device)
    return lab.centre(page.get_by_role("slider", name="Point to inspect"))


@pytest.mark.parametrize("device", [lab.DESKTOP, lab.PHONE], ids=["mouse", "finger"])
def test_a_tapped_point_tells_its_residual_square_and_share(open_page, device):
    misses = Y - 6 - 2 * X
    row = int(np.argmin(misses))
    spot = spot_of(open_page, row + 1, device=device)
    page = open_page("/drag", device)
    (page.touchscreen.tap if device is lab.PHONE else page.mouse.click)(*spot)
    expect(page).to_have_url(re.compile(rf"/drag\?point={row + 1}$"))
    card, square = page.locator(".lab-card"), misses[row] ** 2
    for value in (Y[row], 6 + 2 * X[row], misses[row], square):
        expect(card).to_contain_text(f"{value:.3f}".replace("-", "−"))
    expect(card).to_contain_text(f"{square / 100:.5f} ({square / np.sum(misses**2):.1%})")
    page.mouse.click(*plot_spot(page, 0.3, 0.1))
    expect(card).to_be_hidden()


def test_the_arrow_keys_inspect_the_points_from_left_to_right(open_page):
    page = open_page("/drag")
    page.get_by_role("slider", name="Point to inspect").focus()
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".lab-card")).to_contain_text(f"y {Y[np.argsort(X)[1]]:.3f}")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("b=5.215&w=2.77", "You have found the best line"),
        ("b=5.3&w=2.77", "within 1%"),  # RMSE 0.902
        ("b=5&w=3", "within 5%"),  # 0.908
        ("b=6&w=2", None),  # 1.009
    ],
)
def test_a_line_near_the_best_is_told_so_without_showing_the_best(open_page, line, said):
    page = open_page(f"/drag?{line}")
    told = page.locator(".lab-praise").text_content()
    assert said in told if said else not told
    expect(page.get_by_test_id("live-best")).to_be_hidden()


def test_three_numbers_are_large_and_a_negative_weight_stays_a_number(open_page):
    page = open_page("/drag?best=true&marks=squares&b=-1&w=-2")
    assert page.locator(".lab-number:visible").count() == 3
    assert (live(page, "bias"), live(page, "weight")) == (-1, -2)
    assert live(page, "mse") == pytest.approx(np.mean((Y + 1 + 2 * X) ** 2), abs=6e-4)


def test_a_swipe_scrolls_and_only_a_tap_adds_a_point(open_page):
    page = open_page("/drag?view=points", lab.PHONE)
    main = page.get_by_test_id("stMain")
    for across, down in ((0.8, 0.8), (0.7, 0.35)):  # An empty spot, then the cloud.
        lab.swipe(page, *plot_spot(page, across, down), down=-100)
        assert main.evaluate("main => main.scrollTop") > 0
        assert live(page, "rmse") == 1.009
        page.reload()
        settle(page)
    lab.tap(page, *plot_spot(page, 0.8, 0.8))
    added = live(page, "rmse")
    assert added > 1.009
    ring = page.get_by_role("slider", name="Picked point")
    lab.swipe(page, *lab.centre(ring), down=-60)
    assert live(page, "rmse") < added
    page.get_by_role("button", name="Remove the ringed point").tap()
    expect(page.get_by_test_id("live-rmse")).to_have_text("1.009")


def test_delete_removes_a_clicked_point(open_page):
    row = int(np.argmin(Y - 6 - 2 * X))
    spot = spot_of(open_page, row + 1)
    page = open_page("/drag?view=points")
    page.mouse.click(*spot)
    page.keyboard.press("Delete")
    expect(page.get_by_test_id("stSidebar")).to_contain_text("99 points")
    rest = np.delete(Y - 6 - 2 * X, row)
    assert live(page, "rmse") == pytest.approx(np.sqrt(np.mean(rest**2)), abs=6e-4)


@pytest.mark.parametrize("offset", [0, 1.7e9])
def test_the_browsers_maths_agrees_with_core(open_page, offset):
    x, line = X + offset, {"bias": 6 - 2 * offset, "weight": 2}
    found = open_page("/drag").evaluate(
        """async ({points, line, factor}) => {
            const maths = await import("/widgets/any/pictures/js/maths.js");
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
            "factor": core.factorise(x, Y).loss_factor().tolist(),
        },
    )
    predicted, best = line["bias"] + 2 * x, core.fit(x, Y)
    rmse, mae = core.rmse(Y, predicted), core.mae(Y, predicted)
    likelihood = core.log_likelihood(1.5**2, 100, 4), core.gaussian_density([0.7], 1.3)[0]
    assert found == pytest.approx(
        [rmse, rmse, mae, best.bias, *best.weights, *likelihood], rel=1e-6
    )
