"""A lecture and its homework, on a projector and phones."""

import csv
import re
import time

import pytest
from playwright.sync_api import expect

from pages.learn import lectures
from pages.learn.compiling import compile_step
from tests.browser import lab
from tests.browser.classes import LECTURE, Browser
from tests.browser.classroom import (
    PROJECTOR,
    api_of,
    choose,
    click,
    from_menu,
    light,
    link_of,
    open_host,
    open_phone,
    overflow,
    press,
    state,
)
from tests.browser.stepping import arrive, axe


@pytest.fixture
def api(server):
    return Browser(server).start()


def test_an_uploaded_lecture_is_given_with_the_clicker_alone(open_page):
    host = open_page("/class", PROJECTOR)
    host.get_by_text("My lecture", exact=True).click()
    for text in (LECTURE.replace('title = "Fit"', "tilte = 1"), LECTURE):
        file = {"name": "week.toml", "mimeType": "text/plain", "buffer": text.encode("utf-8-sig")}
        host.locator("input[type=file]").set_input_files(file)
        if text != LECTURE:
            expect(host.get_by_text("tilte: is not a key")).to_be_visible()
            expect(host.get_by_role("button", name="Start a class")).to_be_disabled()
    press(host, "Start a class")
    link = lab.insecure(link_of(host))
    one, two = open_page(link, lab.PHONE, light), open_page(link.split("?")[0], lab.PHONE, light)
    two.get_by_label("Code on the lecturer's screen").fill(f" {link[-6:-3]} {link[-3:].lower()} ")
    two.keyboard.press("Enter")
    expect(two.get_by_text("Week <3>").last).to_be_visible()
    expect(host.get_by_test_id("class-joined")).to_have_text("2 joined")

    click(host)
    one.get_by_role("slider", name="Noise").fill("1")
    expect(one.get_by_test_id("step-say")).to_have_text("The noise is 2.0.")
    expect(two.get_by_test_id("step-say")).to_have_text("The noise is 1.0.")
    click(host)
    expect(two.get_by_test_id("step-say")).to_have_text("The noise is 2.0.")
    click(host)
    for phone, place in (one, 0), (one, 2), (two, 1):
        choose(phone, place)
    expect(host.get_by_test_id("class-answers")).to_have_text("2 answers")
    click(host)
    expect(host.locator(".lab-class-bars li")).to_have_text(["=00%", "350%", "950%"])
    expect(one.get_by_role("radio").first).to_be_disabled()
    click(host)
    expect(state(one)).to_contain_text("Vote again")
    choose(one, 1)
    click(host)
    expect(host.locator(".lab-class-bars li").nth(1)).to_have_text("✓ 350%100%")
    for phone in one, two:
        expect(phone.get_by_test_id("step-mark")).to_have_attribute("data-mark", "right")

    click(host, "PageUp")
    for page in host, one:
        expect(page.get_by_text("Secret")).to_have_count(0)
    expect(state(one)).to_have_text("Sent. Your answer is in.")
    for _ in range(4):
        click(host, "PageUp")
    expect(two.get_by_test_id("step-say")).to_have_text("The noise is 1.0.")
    expect(host.get_by_test_id("class-link")).to_be_in_viewport()


def test_phones_are_paused_freed_sent_to_a_lesson_and_called_back(open_page, api):
    api.press("go", step="choose")
    host, phone = open_host(open_page, api), open_phone(open_page, api)
    host.keyboard.press("b")
    expect(host.get_by_role("button", name="Pause the phones")).to_be_focused()
    host.keyboard.press("b")
    expect(phone.get_by_text("Eyes on the screen")).to_be_visible()
    click(host, "PageUp")

    from_menu(host, "Free the phones")
    press(phone, "Skip")
    arrive(phone, "fit")
    click(host)
    arrive(phone, "choose")

    from_menu(host, "Send the phones to a lesson")
    host.get_by_label("Or paste a link").fill(f"{api.address}/drag?b=5&w=3")
    press(host, "Send")
    for page in host, phone:
        expect(page.frame_locator("iframe").get_by_test_id("live-weight")).to_have_text(
            "3.000", timeout=60_000
        )
    host.frame_locator("iframe").get_by_text("Show the best line").click()
    lab.until(lambda: "best=true" in host.frames[1].evaluate("location.href"), "the link")
    with host.expect_response("**/presses"):
        from_menu(host, "Send this view as it is now")
    for page in host, phone:
        expect(page.frame_locator("iframe").get_by_test_id("live-best")).to_be_visible(
            timeout=60_000
        )
    host.frame_locator("iframe").get_by_role("heading").first.click()
    click(host)
    arrive(phone, "choose")


def test_the_clicker_starts_playback_everywhere_and_takes_it_back(open_page, server):
    api = Browser(server).start(lectures.write(lectures.built_in()["lecture-2"]))
    api.press("go", step="two-numbers-to-learn")
    host, phone = open_host(open_page, api), open_phone(open_page, api)
    expect(host.get_by_test_id("live-step")).to_have_text("0")
    click(host)
    for page in host, phone:
        expect(page.get_by_test_id("live-step")).to_have_text(re.compile("[1-9]"))
    click(host, "PageUp")
    for page in host, phone:
        expect(page.get_by_test_id("live-step")).to_have_text("0")


def test_joining_is_light_and_needs_no_streamlit(open_page, api):
    api.press("go", step="fit")
    phone = open_phone(open_page, api)
    lab.handle(phone, "Left end").wait_for()
    fetched = phone.evaluate("performance.getEntries().map((each) => each.toJSON())")
    sizes = {each["name"]: each["transferSize"] for each in fetched if "transferSize" in each}
    assert not [name for name in sizes if not re.search("/join|/api/(classes|scripts)/", name)]
    assert 10_000 < sum(sizes.values()) < 100_000


def test_a_quick_question_and_being_lost(open_page, api):
    api.press()
    host, phone = open_host(open_page, api), open_phone(open_page, api)
    press(phone, "I'm lost")
    expect(host.get_by_test_id("class-lost")).to_have_text("1 lost")
    press(phone, "I'm lost")
    expect(host.get_by_test_id("class-lost")).to_have_text("")

    from_menu(host, "Quick question")
    host.get_by_label("Question", exact=True).press_sequentially("Is b. <i>big</i>?")
    host.get_by_label("Choices, one to a line").fill("Yes")
    press(host, "Ask")
    expect(host.get_by_text("Give at least two choices")).to_be_visible()
    host.get_by_label("Choices, one to a line").fill("No\n\n Yes\n")
    right = host.get_by_label("Right answer")
    right.fill("c")
    expect(right).to_have_css("-webkit-text-security", "disc")
    press(host, "Ask")
    expect(host.get_by_text("Give the right choice’s letter")).to_be_visible()
    right.fill("b")
    press(host, "Ask")
    expect(phone.get_by_test_id("step-say")).to_contain_text("<i>big</i>")
    for page in host, phone:
        expect(page.locator("[data-letter]:visible").last).to_have_css("--letter", '"B"')
    choose(phone, 1)
    from_menu(host, "Reveal the answer now")
    expect(phone.get_by_test_id("step-mark")).to_have_attribute("data-mark", "right")
    click(host)
    arrive(phone, "noise")


def test_ending_asks_first_and_can_be_undone(open_page, api):
    api.press("go", step="guess-a-price")
    api.student().answer("guess-a-price", 1)
    api.press("reveal")
    host, phone = open_host(open_page, api), open_phone(open_page, api)
    for key, asking in ("PageDown", 1), ("PageUp", 0), ("PageDown", 1):
        host.keyboard.press(key)
        expect(host.get_by_role("dialog", name="End this class?")).to_have_count(asking)
    assert api.ask()["screen"]["mode"] == "follow"
    click(host)
    expect(phone.get_by_text("The class has ended")).to_be_visible()
    expect(host.get_by_test_id("class-report")).to_contain_text("100% answered too low.")
    click(host, "PageUp")
    arrive(phone, "guess-a-price")


def test_homework_is_marked_once_stored_and_outlasts_a_reload(open_page, api):
    host, phone = open_host(open_page, api), open_phone(open_page, api)
    from_menu(host, "Homework")
    press(host, "Set homework")
    expect(phone.get_by_text("Homework until")).to_be_visible()
    press(phone, "Next")
    choose(phone, 2, sent=False)
    for _ in range(2):
        expect(phone.get_by_test_id("step-mark")).to_have_attribute("data-mark", "wrong")
        phone.reload()
    expect(host.get_by_test_id("class-report")).to_contain_text("100% left out the square root.")
    with host.expect_download() as download:
        press(host, "Download every answer as CSV")
    (row,) = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (row["vote"], row["answer"]) == ("Homework", "9")

    phone.get_by_role("combobox").select_option(index=4)
    arrive(phone, "guess-a-price")
    press(phone, "Skip")
    expect(phone.get_by_text("You answered 1 of 4 questions, and got 0 right.")).to_be_visible()
    api.press("homework", due=time.time() + 2)
    expect(phone.get_by_text("This homework has closed")).to_be_visible()


def test_the_hosts_address_holds_no_secret_and_the_lobby_leads_back(open_page):
    host = open_page("/class")
    press(host, "Start a class")
    api = api_of(host)
    assert api.token not in host.url + host.content()
    expect(open_page(host.url, lab.PHONE, light).get_by_text("You’re in")).to_be_visible()
    expect(host.get_by_text("Phones cannot open this address")).to_be_visible()
    from_menu(host, "Leave this screen")
    lab.settle(host)
    press(host, "Reset everything")
    host.get_by_role("link", name=f"Back to class {api.code}").click()
    assert link_of(host).endswith(api.code)


@pytest.mark.parametrize("path", ["/join?code=BCDFGH", "/class?round=<b>**x"])
def test_a_wrong_code_gets_a_sentence_and_the_box(open_page, path):
    phone = open_page(path, lab.PHONE, light)
    expect(phone.get_by_text("There is no class with this code")).to_be_visible()
    expect(phone.get_by_label("Code on the lecturer's screen")).to_have_value(path.split("=")[1])


def near(question, key, control, shift):
    """Some answer, of those that a class might give."""
    if question["kind"] == "choice":
        return shift % len(question["choices"])
    if question["kind"] == "line":
        bias, weight = key["answer"]
        return [bias + 0.02 * shift * weight * key["centre"], weight * (1 - 0.02 * shift)]
    return (
        control["values"][shift % len(control["values"])]
        if question["using"]
        else key["answer"] * (1 + shift / 9)
    )


@pytest.mark.parametrize("name", lectures.built_in())
def test_every_question_of_a_lecture_fits_the_projector_with_both_votes_on_it(
    open_page, server, name
):
    file = lectures.built_in()[name]
    api = Browser(server).start(lectures.write(file))
    host, cramped = open_host(open_page, api), {}
    students = [api.student() for _ in range(6)]

    def look(shown):
        screen = shown["screen"]
        host.wait_for_selector(
            f'[data-version="{shown["version"]}"] [data-step="{screen["step"]}"]'
        )
        if (pixels := overflow(host)) > 1:
            cramped[screen["step"], screen["phase"]] = pixels

    for step in lectures.resolve(file, name).steps:
        if not step.asks:
            continue
        asked, key = compile_step(step)
        look(api.press("go", step=step.id))
        for vote in ("first", "second"):
            for shift, student in enumerate(students):
                value = near(asked["question"], key, asked["stage"]["control"], shift)
                student.answer(step.id, value, vote)
            look(api.press())
            if vote == "first":
                api.press()
    assert not cramped


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_the_hosts_screen_or_a_phone(open_page, api, theme):
    host, phone = open_host(open_page, api), open_phone(open_page, api)
    faults = []

    def look(shown):
        host.wait_for_selector(f'[data-version="{shown["version"]}"]')
        for page in host, phone:
            page.emulate_media(color_scheme=theme)
            faults.extend(axe(page))

    look(api.ask())
    for step, value in ("choose", 0), ("fit", [8, 0]):
        look(api.press("go", step=step))
        api.student().answer(step, value)
        api.student().answer(step, True, "lost")
        look(api.press("reveal"))
    press(host, "More")
    faults += axe(host)
    press(host, "Quick question…")
    faults += axe(host)
    press(host, "Cancel")
    look(api.press("homework", due=time.time() + 600))
    assert not faults
