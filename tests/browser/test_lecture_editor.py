"""A lecturer builds a lecture from views and steps, keeps it, exports it and teaches it."""

import subprocess
import tomllib

from playwright.sync_api import expect

from pages.learn import library
from tests.browser import lab
from tests.browser.classroom import choose, click, light, link_of, press

WORDS = "Is $5 or $x$ <b>more</b> than {{rmse}}?"
SHOWN = WORDS.replace("{{", "{\N{WORD JOINER}{")
MINE = "/class?lecture=mine"
FILE = 'format = 1\r\ntitle = "Größe"\r\n[[chapter]]\r\n[[chapter.step]]\r\nsay = "Hello"\r\n'


def fill(page, **boxes):
    for label, text in boxes.items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(text)


def add(page):
    press(page, "Add")
    expect(page.get_by_role("dialog", name="Added")).to_be_visible()
    press(page, "OK")


def add_view(page, title):
    press(page, "Add to my lecture")
    fill(page, Title=title)
    add(page)


def rows(page):
    return page.get_by_role("list", name="Steps of my lecture").locator("b")


def upload(page, text):
    file = {"name": "week.toml", "mimeType": "text/plain", "buffer": text.encode("utf-8-sig")}
    page.locator("input[type=file]").set_input_files(file)


def downloaded(page, folder):
    with page.expect_download() as coming:
        press(page, "Download")
    coming.value.save_as(path := folder / coming.value.suggested_filename)
    return path


def go(page, address):
    page.goto(address)
    lab.settle(page)


def test_a_view_with_a_question_is_previewed_exported_and_taught(open_page, server, tmp_path):
    origin = lab.insecure(server)
    page = open_page(f"{origin}/simulate?n=20")
    press(page, "Add to my lecture")
    fill(page, Title="<i>Noise</i>", Your_words=WORDS)
    page.get_by_label("Slider", exact=True).select_option("Noise")
    page.get_by_label("Question", exact=True).select_option("Choices")
    fill(page, Choice_1="Yes", Choice_2="No", Reply_to_choice_2="Look *again*.")
    press(page, "Add")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text("Mark the right choice.")
    go(page, page.url)
    press(page, "Add to my lecture")
    expect(page.get_by_label("Your words")).to_have_value(WORDS)
    page.get_by_label("Choice 1 is right").check()
    add(page)

    go(page, origin + MINE)
    expect(rows(page)).to_have_text(["<i>Noise</i>"])
    fill(page, Lecture_title="Week 3")
    press(page, "Preview")
    expect(page.get_by_test_id("step-say")).to_have_text(SHOWN)
    press(page, "Close the preview")
    file = downloaded(page, tmp_path)
    assert file.name == "week-3.toml"
    subprocess.run([*lab.COMMAND, "export", tmp_path / "site", "--lecture", file], check=True)
    exported = open_page((tmp_path / "site/index.html").as_uri(), wait=lab.next_frame)
    exported.get_by_role("button", name="Start", exact=True).click()
    expect(exported.get_by_test_id("step-say")).to_have_text(SHOWN)

    press(page, "Start a class")
    phone = open_page(lab.insecure(link_of(page)), lab.PHONE, light)
    click(page)
    expect(phone.get_by_test_id("step-say")).to_have_text(SHOWN)
    expect(phone.get_by_role("slider", name="Noise")).to_have_attribute("aria-valuetext", "1")
    choose(phone, 1)


def test_edited_points_go_into_the_file_only_by_agreement(open_page, server, tmp_path):
    page = open_page("/drag?view=points&n=10")
    press(page, "Add an outlier")
    lab.settle(page)
    lab.drag(page, lab.handle(page, "Right end"), 0, -40)
    rmse = lab.live(page, "rmse")
    press(page, "Add to my lecture")
    press(page, "Add")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("needs your data")
    page.get_by_label("Put the edited points in the lecture file: 11 rows").check()
    add(page)
    go(page, server + MINE)
    assert (
        len(tomllib.loads(downloaded(page, tmp_path).read_text())["tables"]["table-1"]["rows"])
        == 11
    )
    press(page, "Preview")
    assert lab.live(page, "rmse") == rmse


def test_the_step_on_the_screen_is_added_from_the_course_and_from_practice(open_page, server):
    steps = library.chapter("relations").steps
    page = open_page(f"/learn?step={steps[0].id}")
    page.get_by_role("button", name="Skip").or_(page.get_by_role("button", name="Next")).click()
    expect(page.get_by_role("heading", name=steps[1].title)).to_be_visible()
    press(page, "Add to my lecture")
    add(page)
    assert page.url.endswith(f"step={steps[1].id}")
    go(page, f"{server}/practice")
    press(page, "Add to my lecture")
    add(page)
    go(page, server + MINE)
    exercise = library.chapters_of("practice")[0].steps[0]
    expect(rows(page)).to_have_text([steps[1].title, exercise.title])


def test_the_list_follows_another_tab_and_outlasts_a_reset(open_page, server):
    page = open_page(MINE)
    other = page.context.new_page()
    go(other, f"{server}/drag")
    for title in "ABC":
        add_view(other, title)
    expect(rows(page)).to_have_text(["A", "B", "C"])
    press(page, "Move up: C")
    page.keyboard.press("Enter")
    expect(rows(page)).to_have_text(["C", "A", "B"])
    press(page, "Remove: A")
    expect(rows(page)).to_have_text(["C", "B"])
    press(page, "Undo")
    press(page, "Edit: A")
    fill(page, Title="D")
    press(page, "Save")
    expect(rows(page)).to_have_text(["C", "D", "B"])
    press(page, "Reset everything")
    lab.settle(page)
    go(page, server + MINE)
    expect(rows(page)).to_have_text(["C", "D", "B"])


def test_a_stored_draft_is_replaced_only_by_a_good_file_and_a_yes(open_page):
    page = open_page(MINE)
    record = {"version": 1, "text": FILE.replace("Hello", "Mine")}
    page.evaluate("it => localStorage['regression-lab-lecture'] = JSON.stringify(it)", record)
    go(page, page.url)
    upload(page, FILE.replace("say", "sya"))
    expect(page.get_by_text("week.toml, chapter 1, step 1, sya: is not a key")).to_be_visible()
    upload(page, FILE + "#" * 600_000)
    expect(page.get_by_text("larger than the limit of 500 KB")).to_be_visible()
    for answer, title in ("Cancel", "Mine"), ("Replace", "Hello"):
        upload(page, FILE)
        press(page, answer)
        expect(rows(page)).to_have_text([title])
    expect(page.get_by_label("Lecture title")).to_have_value("Größe")
    expect(page.get_by_role("button", name="Start a class")).to_have_count(1)
    press(page, "Undo")
    expect(rows(page)).to_have_text(["Mine"])
