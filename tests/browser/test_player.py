"""What the player does, on the sample lecture and on /learn."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from pages.learn import export
from tests.browser import lab, stepping
from tests.browser.stepping import arrive, press
from tests.pages.learn.writing import SAMPLE, sample

PROGRESS = Path(__file__).with_name("samples") / "progress-version-1.json"
STATE = """() => [document.querySelector("[data-testid=step]").dataset.step,
    document.querySelector(".lab-step-room").innerText]"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The sample lecture, on a plain web host under a path."""
    root = tmp_path_factory.mktemp("host")
    export.export(root / "stats 101" / "week3", SAMPLE)
    export.export(root / "linked", SAMPLE, "http://127.0.0.1:8501/lab")
    with stepping.hosting(root) as port:
        yield f"http://{lab.PLAIN_HOST}:{port}/stats%20101/week3/"


@pytest.fixture
def open_step(open_page, site):
    def open_one(id, query="", **options):
        page = open_page(f"{site}{query}#{id}", wait=lambda page: arrive(page, id), **options)
        lab.next_frame(page)
        return page

    return open_one


def end_heights(page):
    lab.next_frame(page)
    return [
        lab.handle(page, end).get_attribute("aria-valuenow") for end in ("Left end", "Right end")
    ]


def test_the_words_follow_a_slider_while_it_is_held(open_step):
    page = open_step("slide")
    lab.drag(page, page.get_by_role("slider", name="Noise"), 600, 0, release=False)
    expect(page.get_by_test_id("step-say")).to_have_text("The noise is 2.0.")


def test_a_dragged_line_stays_through_the_answer_a_reload_and_the_next_step(open_step):
    page = open_step("fit-rents")
    assert stepping.answer(page, *sample("fit-rents"), right=True) == "right"
    drawn = end_heights(page)
    assert float(drawn[0]) < 500 < 800 < float(drawn[1])
    page.reload()
    expect(page.get_by_test_id("step-mark")).to_contain_text("Well seen.")
    assert end_heights(page) == drawn
    press(page, "Next")
    arrive(page, "keep-going")
    assert end_heights(page) == drawn
    expect(page.get_by_text("That is as good as it gets.")).to_be_visible()


def test_a_look_at_another_step_loses_no_line_number_or_slider(open_step):
    def look_ahead(id, coming, button):
        press(page, button)
        arrive(page, coming)
        press(page, "Back")
        arrive(page, id)

    page = open_step("fit-rents")
    lab.handle(page, "Right end").press("Shift+ArrowUp")
    drawn = end_heights(page)
    look_ahead("fit-rents", "keep-going", "Skip")
    assert end_heights(page) == drawn
    page = open_step("a-rent")
    page.get_by_role("textbox").fill("105,5")
    look_ahead("a-rent", "a-guess", "Skip")
    expect(page.get_by_role("textbox")).to_have_value("105.5")
    page = open_step("slide")
    page.get_by_role("slider", name="Noise").press("End")
    look_ahead("slide", "no-noise", "Next")
    expect(page.get_by_test_id("step-say")).to_have_text("The noise is 2.0.")


def test_trying_a_chapter_again_keeps_the_place_to_continue_from(open_step):
    page = open_step("a-rent")
    page.evaluate("location.hash = 'no-noise'")
    arrive(page, "no-noise")
    page.evaluate("location.hash = 'results'")
    expect(page.get_by_role("button", name="Try again")).to_have_count(2)
    assert stepping.axe(page) == []
    page.get_by_role("button", name="Try again").first.click()
    arrive(page, "a-rent")
    expect(page.locator(".lab-course-bar")).to_contain_text("1/1")
    page.get_by_role("link", name="All chapters").click()
    page.get_by_role("button", name="Continue").click()
    arrive(page, "no-noise")


@pytest.mark.parametrize(
    ("guess", "key"),
    [
        ("8", "Your guess"),
        ("8000", "Your guess is above the picture"),
        ("-80", "Your guess is below the picture"),
    ],
)
def test_a_guess_that_cannot_be_drawn_says_where_it_is(open_step, guess, key):
    page = open_step("a-guess")
    page.get_by_role("textbox").fill(guess)
    press(page, "Answer")
    expect(page.get_by_text(key, exact=True)).to_be_visible()


def test_a_phone_keeps_a_whole_derivation_where_no_plot_needs_the_room(open_page):
    id = "derive-the-normal-equation"
    page = open_page(f"/api/learn#{id}", lab.PHONE, wait=lambda page: arrive(page, id))
    for _ in range(3):
        press(page, "Next")
    expect(page.locator(".lab-step-formulas > :visible")).to_have_count(4)


def test_a_number_that_cannot_be_read_costs_no_attempt(open_step):
    page = open_step("a-rent")
    box = page.get_by_role("textbox", name="Rent (to 2 decimals)")
    box.fill("a hundred")
    box.press("Enter")
    expect(page.get_by_text("Type one number")).to_be_visible()
    box.fill("5,04")
    box.press("Enter")
    reply = "Not quite. You said $5.04. The answer is $105.04.Add b too."
    expect(page.get_by_test_id("step-mark")).to_have_text(reply)
    expect(page.get_by_role("button", name="Next")).to_be_focused()


def test_numbers_are_read_as_people_type_them(open_step):
    money, three = {"unit": "$", "decimals": 0}, {"decimals": 3}
    cases = [
        *[(text, {}, "en", -2.5) for text in ("-2.5", "−2,5", " - 2.50 ", "w = –2.5", "-5/2")],
        *[(text, money, "en", 43399) for text in ("$43,399", "43.399", "43 399", "43'399 USD")],
        *[
            (text, {}, "en", None)
            for text in ("", "-", "1 2", "1.2.3", "1/0", "1/2/3", "nan", "2x")
        ],
        ("1,234.5", {}, "de", 1234.5),
        ("1.234,5", {}, "en", 1234.5),
        ("2,770", three, "en", 2.77),
        ("2,770", {"decimals": 1}, "en", 2770),
        ("2,770", {"decimals": 1}, "de", 2.77),
        ("2.770", {"decimals": 0}, "en", 2.77),
        ("0,250", {}, "en", 0.25),
        (".5", {}, "en", 0.5),
        ("6e-3", {}, "en", 0.006),
        ("41 %", {"unit": "%"}, "en", 41),
        ("120 m²", {"unit": "m²"}, "en", 120),
        ("$380", {"unit": "thousand $"}, "en", 380),
    ]
    read = open_step("a-rent").evaluate(
        """(cases) => cases.map(([text, question, language]) =>
            labModules.need("learn/js/typed.js").readNumber(text, question, language))""",
        [list(each) for each in cases],
    )
    assert list(zip(cases, read, strict=True)) == [(each, each[-1]) for each in cases]


def test_tab_alone_reaches_the_choices_and_a_question_can_be_skipped(open_step):
    page = open_step("derive")
    expect(page.get_by_role("radio")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("img", name="the mean of y")).to_be_visible()
    for key in ("Tab", "Tab", "Tab", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_test_id("step-mark")).to_have_text("Right.")
    page = open_step("a-rent")
    press(page, "Skip")
    arrive(page, "a-guess")


def test_page_up_undoes_each_press_of_a_clicker_and_no_answer_is_kept(open_step):
    page = open_step("a-rent", "?present=true")
    states = []
    while not page.get_by_text("The end").count():
        states.append(page.evaluate(STATE))
        page.keyboard.press("PageDown")
        page.wait_for_selector(".lab-course:not(:has([data-moving]))")
    assert [id for id, _ in states].count("slide") == 3
    assert "The answer is $105.04" in states[1][1]
    for state in reversed(states):
        page.keyboard.press("PageUp")
        arrive(page, state[0])
        assert page.evaluate(STATE) == state
    assert page.evaluate("localStorage.length") == 0


def test_the_snippet_shows_the_step_alone_in_another_page(open_step):
    page = open_step("derive")
    page.get_by_role("button", name="Share").click()
    assert stepping.axe(page) == []
    snippet = page.get_by_role("textbox", name="Snippet").input_value()
    page.goto(page.url.split("stats")[0])
    page.set_content(snippet)
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Next").click()
    frame.get_by_role("radio", name="The mean").click()
    expect(frame.get_by_role("button").filter(visible=True)).to_have_text(["Back", "Answer"])
    expect(frame.get_by_role("link")).to_have_count(0)


def test_links_to_the_app_appear_only_if_its_address_was_given(open_step, site):
    page = open_step("slide")
    expect(page.get_by_role("link", name="Explore")).to_have_count(0)
    page.goto(site.split("stats")[0] + "linked/index.html#slide")
    link = page.get_by_role("link", name="Explore")
    expect(link).to_have_attribute("href", "http://127.0.0.1:8501/lab/simulate?n=30")


@pytest.mark.parametrize(
    "failing",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException(''); } })",
    ],
)
def test_without_storage_the_course_works_and_says_so(open_step, failing):
    page = open_step("a-rent")
    page.add_init_script(failing)
    page.reload()
    arrive(page, "a-rent")
    stepping.answer(page, *sample("a-rent"), right=True)
    expect(page.get_by_text("progress lasts only while this page is open")).to_be_visible()
    page.evaluate("location.hash = 'results'")
    expect(page.get_by_test_id("course-score")).to_contain_text("You have 1 of")


def test_two_tabs_keep_each_others_answers(open_step, site):
    first = open_step("a-rent")
    second = first.context.new_page()
    second.goto(f"{site}#a-guess")
    arrive(second, "a-guess")
    stepping.answer(second, *sample("a-guess"), right=True)
    stepping.answer(first, *sample("a-rent"), right=True)
    second.goto(f"{site}#results")
    expect(second.get_by_test_id("course-score")).to_contain_text("You have 2 of")


def test_a_step_that_does_not_arrive_can_be_tried_again(open_page):
    page = open_page("/learn")
    page.route("**/api/steps/*", lambda route: route.abort())
    page.get_by_role("link", name="How wrong is a line?").click()
    expect(page.get_by_role("alert").filter(has_text="could not be loaded")).to_be_visible()
    page.unroute("**/api/steps/*")
    page.get_by_role("button", name="Try again").click()
    arrive(page, "residual")


def test_progress_of_version_1_is_continued_until_everything_is_reset(open_page):
    page = open_page("/learn?step=no-such-step")
    expect(page.get_by_text("is not in this course")).to_be_visible()
    page.evaluate("kept => localStorage['regression-lab:course:1'] = kept", PROGRESS.read_text())
    page.reload()
    expect(page.get_by_text("You have seen 2 of")).to_be_visible()
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_test_id("step-mark")).to_contain_text("Right. The answer is 21.6.")
    page.get_by_role("button", name="Reset everything").click()
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_visible()


def test_back_share_present_and_explore_all_know_the_step(open_page):
    page = open_page("/learn")
    page.get_by_role("link", name="How wrong is a line?").click()
    arrive(page, "residual")
    press(page, "Next")
    arrive(page, "residual-by-hand")
    page.get_by_role("button", name="Share this view").click()
    expect(page.get_by_role("dialog")).to_contain_text("/learn?step=residual-by-hand")
    page.keyboard.press("Escape")
    press(page, "Skip")
    arrive(page, "misses-cancel")
    page.get_by_text("Present", exact=True).click()
    page.wait_for_selector(".lab-projected [data-step=misses-cancel]")
    page.keyboard.press("PageUp")
    arrive(page, "residual-by-hand")
    page.get_by_role("button", name="Exit").click()
    page.wait_for_selector(".lab-course:not(.lab-projected) [data-step=residual-by-hand]")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Explore").click()
    lab.settle(opened.value)
    assert "/drag?" in opened.value.url
    for _ in range(8):
        if "step=" in page.evaluate("location.search"):
            page.go_back()
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_test_id("step")).to_be_visible()
    page.get_by_role("link", name="Guided course").click()
    expect(page.get_by_role("button", name="Continue")).to_be_visible()


def test_the_apps_own_snippet_needs_no_streamlit_session(open_page):
    page = open_page("/api/learn?embed=true#shrink-the-square", wait=lab.next_frame)
    arrive(page, "shrink-the-square")
    before = lab.live(page, "rmse")
    lab.handle(page, "Right end").press("Shift+ArrowUp")
    assert lab.live(page, "rmse") < before
