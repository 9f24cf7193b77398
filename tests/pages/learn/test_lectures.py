import re
from pathlib import Path

import pytest

from pages.learn import lectures, library
from pages.learn.compiling import compile_step
from pages.learn.schema import StepError
from tests.pages.learn.writing import HEAD, SAMPLE, compiled, lecture


def test_a_file_of_format_1_loads_and_compiles():
    read = lecture(SAMPLE.read_bytes())
    assert read.title == "Week 3: rents"
    assert [each.id for each in read.chapters] == ["errors", "rents", "chapter-3"]
    assert read.chapters[1].steps[0] is library.step("eight-houses")
    assert [compile_step(each).asked["id"] for each in read.chapters[2].steps] == [
        *("slide", "no-noise", "shapes", "derive")
    ]


def test_a_file_is_the_same_after_being_written_and_read():
    read = lectures.read(SAMPLE.read_bytes(), "a.toml")
    assert lectures.read(lectures.write(read), "b.toml") == read


def test_a_file_from_notepad_is_the_same_as_a_clean_one():
    saved = SAMPLE.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig")
    assert lectures.read(saved, "a.toml") == lectures.read(SAMPLE.read_bytes(), "a.toml")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (HEAD.encode("utf-16"), "week.toml is not UTF-8"),
        (HEAD + "say = “curly”", "week.toml is not valid TOML: Invalid value (at line 6"),
        (HEAD + r'formula = "\sum"', "Put LaTeX in 'single quotes'"),
        (HEAD + r'formula = "\frac{1}{2}"', "Put LaTeX in 'single quotes'"),
        (HEAD.replace("= 1", "= 2"), "week.toml has format 2"),
        ('title = "T"', "week.toml, format: is missing"),
        ('format = 1\ntitle = "T"', "must list 1 to 400 steps, not 0"),
        ("#" * 500_001, "larger than the limit of 500 KB"),
        (HEAD + 'sya = "x"', "week.toml, chapter 1, step “s”, sya: is not a key"),
        (HEAD + "", "step “s”: needs something to show"),
        (HEAD.replace('"s"', '"My Step"') + 'say = "x"', "id: must be lower-case"),
        (HEAD.replace('"s"', '"results"') + 'say = "x"', "names another screen"),
        (HEAD + 'say = "x"\nask = {number = 1}', "step “s”, ask: a number needs one of"),
        (HEAD + 'say = "x"\nask = {number = nan, decimals = 1}', "ask.number: input should be"),
        (HEAD + 'say = "x"\nslider = {setting = "n", from = 2, to = 1e9, by = 1}', "2 to 101"),
        (HEAD + 'say = "x"\n[[chapter.step]]\nid = "s"\nsay = "y"', "step “s”: it is listed twice"),
        (HEAD + 'say = "x"\n[[chapter.step]]\nuse = "eight-house"', "step 2: there is no built-in"),
        (HEAD + 'say = "x"\ntable = "rent"', "chapter 1, step 1: there is no table “rent”"),
        (HEAD + 'say = "x"\n[tables.t]\ncolumns = ["a", "b"]\nrows = [[1, 2], [3]]', "row 2 has 1"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and "\n" not in value else "",
)
def test_a_mistake_in_a_file_is_named_with_its_place(content, message):
    with pytest.raises(StepError, match=re.escape(message)):
        lecture(content)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ('view = "drug"', "no lesson “drug” (try drag"),
        ('view = "drag/lime"', "“lime”"),
        ('view = "drag"\nset = {nose = 2}', "no setting “nose” (try noise"),
        ('view = "drag"\nset = {n = 1}', "n is “1” but must be a whole number from 2 to 5000"),
        ('view = "drag"\nset = {data = "upload"}', "table"),
        ('view = "drag"\nsay = "{{nothing}}"', "no fact “nothing”"),
        ('view = "drag"\nsay = "{{n.real}}"', "no fact “real”"),
        ('view = "drag"\nsay = "{{n|dollar}}"', "no format “dollar” (try dollars"),
        ('view = "drag"\nsay = "{{n + 1}}"', "a placeholder must look like"),
        (r"formula = '\frak{1}{2} \nope'", "is not a known command"),
        (r"formula = '\left( x'", "cannot be typeset"),
        (r"formula = '\textcolor{red}{x}'", "a colour must be one of"),
        ("formula = '" + "x^{" * 60 + "x" + "}" * 60 + "'", "cannot be typeset"),
        ('say = "x"\nslider = {setting = "n", values = [2, 3]}', "this needs a view"),
        ('say = "x"\nask = {choices = [{text = "a"}, {text = "b"}]}', "exactly one choice"),
        ('view = "simulate"\nask = {line = 0.1}', "needs a view with a line to drag"),
        ('say = "x"\nask = {number = 1, decimals = 0, wrong = [{number = 1.2}]}', "cannot be told"),
        (
            'view = "drag"\nset = {n = 5000}\nslider = {setting = "seed", from=0, to=99, by=1}',
            "limit of 3 MB",
        ),
    ],
)
def test_a_mistake_in_a_step_is_named_with_its_file_and_id(step, message):
    with pytest.raises(StepError, match=f"^week.toml, step “s”: .*{re.escape(message)}"):
        compiled(step)


def test_a_step_without_an_id_gets_one_that_follows_its_content():
    def id_of(words):
        return lecture(HEAD.replace('id = "s"', f'say = "{words}"')).steps[0].id

    assert id_of("One") == id_of("One") != id_of("Two")


def test_the_example_in_the_manual_works_and_the_manual_lists_the_chapters():
    manual = (Path(__file__).parents[3] / "docs" / "course.md").read_text("utf-8")
    last = lecture(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]).steps[-2:]
    assert [compile_step(each).key["kind"] for each in last] == ["line", "number"]
    for each in lectures.course():
        assert ", ".join(f"`{chapter.id}`" for chapter in each.chapters) in manual
