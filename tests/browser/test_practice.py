import json
import re
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from pages.learn import export, library, outline
from pages.learn.compiling import compile_step
from pages.learn.lectures import Lecture
from pages.learn.library import Section
from pages.learn.screens import parts_of
from pages.pictures.picture import unpack
from tests.browser import lab, stepping
from tests.browser.lab import handle, live, settle
from tests.browser.stepping import press

STEPS = [step for each in library.chapters_of("practice") for step in each.steps]
SAMPLE = Path(__file__).parent / "samples" / "practice-version-1.json"
PROJECTOR = {"viewport": {"width": 1024, "height": 768}}


def arrive(page, name):
    stepping.arrive(page, f"practice-{name}")


def reply(page):
    return page.get_by_test_id("step-mark")


def box(page):
    return page.get_by_test_id("step").get_by_role("textbox")


def type_in(page, text):
    box(page).fill(text)
    box(page).press("Enter")


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def has_solved(page, count):
    expect(page.get_by_test_id("practice-score")).to_have_text(f"{count} of 12 solved")


def choose_set(page, text):
    page.get_by_role("textbox", name="Set", exact=True).fill(text)
    page.keyboard.press("Enter")


def solve_errors(page):
    """Set 1 misses by 7, 3, 6, 5 and 2: the MSE is 24.6 and the MAE 4.6."""
    type_in(page, "4.96")
    press(page, "Next")
    arrive(page, "mae")
    type_in(page, "23/5")


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder, first = tmp_path_factory.mktemp("a course"), library.chapter("relations").steps[:1]
    listed = outline.of_lecture(Lecture("Short", [Section("one", "One", "", False, first)]))
    export.write(folder, export.files(listed, first, STEPS))
    return folder.as_uri()


def test_by_keyboard_a_slip_is_named_and_can_be_put_right_without_the_solution(open_page):
    page = open_page("/practice")
    box(page).focus()
    for text, said in (("24,6", "forgotten the square root"), ("5", "give it to 2 decimals")):
        page.keyboard.type(f"{text}\n")
        expect(reply(page)).to_contain_text(said)
        assert "4.96" not in page.get_by_test_id("step").text_content()
        page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("4,96\n")
    expect(reply(page)).to_contain_text("RMSE = √24.6 = 4.96")
    page.keyboard.press("Enter")
    arrive(page, "mae")
    for _ in range(2):  # Past the table.
        page.keyboard.press("Tab")
    page.keyboard.type("4.6\n")
    has_solved(page, 1)


def test_an_answer_copied_from_the_solution_does_not_count(open_page):
    page = open_page("/practice?view=diagnose")
    other = page.context.new_page()
    other.goto(page.url)
    arrive(other, "pattern")
    click(page, "Show the solution")
    expect(reply(page)).to_contain_text("Outliers.")
    page.reload()
    expect(page.get_by_role("radio", name="Outliers")).to_be_disabled()
    other.get_by_role("radio", name="Outliers").click()
    press(other, "Answer")
    for tab in (page, other):
        expect(tab.get_by_text("does not count")).to_be_visible()
        has_solved(tab, 0)


def test_a_projector_hides_earlier_answers_and_its_solutions_do_not_count(open_page, server):
    page = open_page("/practice")
    type_in(page, "4.96")
    page.goto(f"{server}/practice?present=true")
    expect(box(page)).to_have_value("")
    for said in ("RMSE = √24.6", "", "MAE = "):
        page.keyboard.press("PageDown")
        expect(reply(page)).to_contain_text(said) if said else arrive(page, "mae")
    click(page, "Exit")
    expect(reply(page)).to_contain_text("Right.")
    press(page, "Next")
    expect(page.get_by_text("does not count")).to_be_visible()


def test_each_set_keeps_its_own_answers_and_back_undoes_new_set(open_page):
    page = open_page("/practice")
    solve_errors(page)
    click(page, "New set")
    expect(page).to_have_url(re.compile("set=2"))
    has_solved(page, 0)
    box(page).fill("77")
    choose_set(page, "999,999")
    expect(box(page)).to_have_value("")
    choose_set(page, "1000000")
    expect(page.get_by_text("from 1 to 999,999")).to_be_visible()
    click(page, "New set")
    has_solved(page, 1)
    for number in ("999999", "2", "1"):
        page.go_back()
        expect(page.get_by_role("textbox", name="Set", exact=True)).to_have_value(number)
        settle(page)
    has_solved(page, 1)
    expect(reply(page)).to_contain_text("Right.")


def test_the_shared_link_and_a_return_by_the_sidebar_carry_the_set(open_page, server):
    page = open_page("/practice")
    choose_set(page, "41")
    click(page, "Weights")
    click(page, "Share this view")
    expect(page.get_by_role("dialog")).to_contain_text(f"{server}/practice?set=41&view=weights")
    page.keyboard.press("Escape")
    click(page, "New set")
    for title in ("Drag a line", "Practice"):
        page.get_by_test_id("stSidebar").get_by_role("link", name=title).click()
        settle(page)
    expect(page.get_by_role("textbox", name="Set", exact=True)).to_have_value("42")


def test_work_outlasts_a_restart_and_a_reload_until_everything_is_reset(open_page):
    port = lab.free_port()
    with lab.serving(port=port) as (address, _):
        page = open_page(lab.insecure(address) + "/practice")
        solve_errors(page)
        click(page, "New set")
        expect(box(page)).to_be_editable()
        type_in(page, "77")
    box(page).fill("78")
    with lab.serving(port=port):
        page.wait_for_selector("[data-test-connection-state=CONNECTED]", timeout=90_000)
        settle(page)
        assert "set=2" in page.url
        expect(box(page)).to_have_value("78")
        page.reload()
        expect(box(page)).to_have_value("77")
        expect(reply(page)).to_contain_text("Not yet.")
        choose_set(page, "1")
        has_solved(page, 1)
        click(page, "Reset everything")
        has_solved(page, 0)
        expect(box(page)).to_have_value("")
        assert "practice-rmse" not in page.evaluate("JSON.stringify(localStorage)")


def test_offline_an_answer_is_marked_and_the_next_exercise_comes_by_itself(open_page, relay):
    page = open_page(relay.address + "/practice")
    type_in(page, "1")
    page.wait_for_load_state("networkidle")
    relay.cut()
    solve_errors(page)
    has_solved(page, 1)
    click(page, "Degree")
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    relay.restore()
    arrive(page, "best-degree")
    has_solved(page, 1)


def test_stored_answers_of_version_1_are_read(open_page):
    page = open_page("/practice")
    page.evaluate(
        "(kept) => Object.entries(kept).forEach(([k, v]) => (localStorage[k] = JSON.stringify(v)))",
        json.loads(SAMPLE.read_text()),
    )
    page.reload()
    has_solved(page, 1)
    for title, said in (("Diagnose", "Not yet."), ("Rate", "does not count")):
        click(page, title)
        expect(page.get_by_text(said)).to_be_visible()


def test_a_wrong_rate_shows_its_own_run_until_the_slider_moves(open_page):
    # In set 1 the limit is 2/14.6.
    page = open_page("/practice?view=rate")
    slider = page.get_by_role("slider", name="Learning rate η")
    slider.press("End")
    expect(page.get_by_test_id("verdict")).to_be_hidden()
    press(page, "Answer")
    expect(page.get_by_test_id("verdict")).to_contain_text("At η = 1 the run diverges")
    slider.press("ArrowLeft")
    expect(page.get_by_test_id("verdict")).to_be_hidden()


def test_arrow_keys_are_fine_enough_to_get_within_two_percent(open_page):
    asked, _ = compile_step(library.step("practice-close-line"), 4)
    (part,) = parts_of(asked["stage"]["screen"]["picture"])
    weight, bias = np.polyfit(unpack(part["scene"]["x"]), unpack(part["scene"]["y"]), 1)
    page = open_page("/practice?view=line&set=5")
    press(page, "Answer")
    expect(page.get_by_text("too flat")).to_be_visible()
    for end, x in [("Left end", 0.2), ("Right end", 1.8)] * 2:
        handle(page, end).focus()

        def gap(x=x):
            return bias - live(page, "bias") + (weight - live(page, "weight")) * x

        up = gap() > 0
        while (gap() > 0) == up:
            page.keyboard.press("ArrowUp" if up else "ArrowDown")
    press(page, "Answer", keyboard=True)
    has_solved(page, 1)


@pytest.mark.parametrize(
    ("where", "device", "keyboard"),
    [
        ("/practice?set=7", lab.PHONE, False),
        ("/practice?set=7&present=true", PROJECTOR, True),
        ("EXPORT/practice.html?set=7", lab.DESKTOP, True),
    ],
)
def test_a_whole_set_can_be_answered_wrongly_and_then_rightly(
    open_page, exported, where, device, keyboard
):
    page, faults = open_page(where.replace("EXPORT", exported), device, lab.next_frame), []
    for step in STEPS:
        stepping.arrive(page, step.id)
        asked, key = compile_step(step, 6)
        for right in (False, True):
            assert stepping.answer(page, asked, key, right, keyboard) == ("wrong", "right")[right]
            faults += stepping.faults(page)
        if step is STEPS[-1]:
            has_solved(page, 12)
        # On a projector, Next first moves the slider.
        while page.locator(f'[data-step="{step.id}"]:not([data-moving])').count():
            press(page, "Next", keyboard)
    assert not faults
    arrive(page, "rmse")
    assert "set=8" in page.url


def test_an_export_links_to_its_sets_and_says_which_it_has(open_page, exported):
    page = open_page(f"{exported}/index.html", wait=lab.next_frame)
    page.get_by_role("link", name="Exercises").click()
    solve_errors(page)
    click(page, "New set")
    has_solved(page, 0)
    page.go_back()
    has_solved(page, 1)
    page.goto(f"{exported}/practice.html?set=21")
    expect(page.get_by_text("only sets 1 to 20")).to_be_visible()
    page.get_by_role("link", name="Course").click()
    expect(page.get_by_role("heading", name="Short")).to_be_visible()
