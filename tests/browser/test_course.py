"""Every step of both lectures, in the app and in an export."""

import pytest
from playwright.sync_api import expect

from pages.learn import export, lectures
from pages.learn.compiling import compile_step
from pages.learn.marking import mark
from tests.browser import lab, stepping
from tests.browser.stepping import arrive, press

STEPS = [step for each in lectures.course() for step in each.steps]
QUESTIONS = [each for each in STEPS if each.asks]
PROJECTOR = {"viewport": {"width": 1024, "height": 768}}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a course") / "week 1"
    export.export(folder)
    return (folder / "index.html").as_uri()


def take_the_course(page, keyboard):
    """Answers every question wrongly, and then each again, rightly, on new numbers."""
    faults = stepping.axe(page)
    page.get_by_role("button", name="Start", exact=True).press("Enter")
    for step in STEPS:
        asked, key = compile_step(step)
        arrive(page, step.id)
        assert page.get_by_test_id("step").get_attribute("data-asks") == step.asks
        stepping.finish_derivation(page, asked, keyboard)
        faults += stepping.faults(page)
        if key:
            assert stepping.answer(page, asked, key, False, keyboard) == "wrong", step.id
            faults += stepping.faults(page)
        press(page, "Next", keyboard)
    score = page.get_by_test_id("course-score")
    expect(score).to_have_text(f"You have 0 of {len(QUESTIONS)} questions right.")
    faults += stepping.axe(page)
    page.get_by_role("button", name="missed questions again").press("Enter")
    for step in QUESTIONS:
        asked, key = compile_step(step, 1)
        arrive(page, step.id)
        stepping.finish_derivation(page, asked, keyboard)
        assert stepping.answer(page, asked, key, True, keyboard) == "right", step.id
        press(page, "Next", keyboard)
    expect(score).to_have_text(f"You have {len(QUESTIONS)} of {len(QUESTIONS)} questions right.")
    assert faults == []


def test_the_app_can_be_taken_by_keyboard_with_no_run_between_steps(open_page):
    page = open_page("/learn", color_scheme="dark")
    page.evaluate("() => { WebSocket.prototype.send = () => (window.sent = true); }")
    take_the_course(page, keyboard=True)
    assert not page.evaluate("window.sent")


def test_the_export_can_be_taken_on_a_phone_from_its_files(open_page, exported):
    page = open_page(exported, lab.PHONE, wait=lab.next_frame, offline=True)
    take_the_course(page, keyboard=False)


@pytest.mark.parametrize(
    ("device", "query"), [(lab.PHONE, ""), (PROJECTOR, "&present=true")], ids=["phone", "projector"]
)
def test_each_step_fits_its_screen(open_page, device, query):
    page = open_page(f"/learn?step={STEPS[0].id}{query}", device)
    too_tall = []
    for step, following in zip(STEPS, [*STEPS[1:], None], strict=True):
        arrive(page, step.id)
        stepping.finish_derivation(page, compile_step(step).asked)
        lab.next_frame(page)
        too_tall += [step.id] * stepping.scrolls(page)
        if query and step.asks:
            page.keyboard.press("PageDown")
            lab.next_frame(page)
            too_tall += [f"{step.id}, revealed"] * stepping.scrolls(page)
        if following:
            stepping.time_to_next(page)
    assert too_tall == []


def test_the_browser_marks_every_kind_of_answer_as_python_does(open_page, exported):
    cases = []
    for key in (compile_step(each).key for each in QUESTIONS):
        if key["kind"] == "line":
            (b, w), reach = key["answer"], key["leeway"]
            turns = [each * reach / key["spread"] for each in (-40, -2, 0, 0.5, 2)]
            answers = [
                [b + up * reach - t * key["centre"], w + t] for t in turns for up in (-3, 0, 3)
            ]
        else:
            ends = [end for band in key.get("bands", ()) for end in band[:2] if end is not None]
            answers = [each * nudge for each in ends for nudge in (0.999, 1, 1.001)]
        answers += range(len(key["marks"])) if key["kind"] == "choice" else []
        cases.append([key | {"after": None}, answers])
    page = open_page(exported, wait=lab.next_frame)
    marks = page.evaluate(
        """(cases) => cases.map(([key, answers]) =>
            answers.map((each) => labModules.need("learn/js/marking.js").mark(key, each)))""",
        cases,
    )
    assert marks == [[mark(key, each)._asdict() for each in answers] for key, answers in cases]
