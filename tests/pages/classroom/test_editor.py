"""The lecture editor: a view becomes a step, and the draft stays a lecture file."""

import base64
import tomllib

import numpy as np
import pytest
from pydantic import TypeAdapter

from pages.classroom.editor import api, capture
from pages.classroom.editor.changes import Change, changed, listing
from pages.classroom.editor.draft import alone, own_copy, resolved
from pages.classroom.editor.form import Form, form_of
from pages.learn import library, prose
from pages.learn.compiling import compile_step, varies
from pages.learn.marking import mark
from pages.learn.schema import Step, StepError
from pages.lessons import LESSONS
from pages.pictures import edits
from pages.pictures.markup import WORD_JOINER
from tests.pages.visit import BY_PATH, components, given, packed, press, table, visit

VIEWS = [(lesson.path, view) for lesson in LESSONS for view in lesson.listed]
AWKWARD = r"$x$ costs 5$ or US$6 {{rmse}} {{{a}}} **b** _c_ `d` [e](#best) <i>&amp; \frac \$"
HAND_WRITTEN = """format = 1
title = "Größe"  # A comment.
[[chapter]]
title = "Few"
set = { n = 5 }
[[chapter.step]]
title = "A"
view = "drag/line"
[[chapter]]
title = "Many"
[[chapter.step]]
title = "B"
view = "drag/line"
"""


def do(text, what, **rest):
    return changed(text, TypeAdapter(Change).validate_python({"do": what, **rest}))


def on_row(text, what, at, **rest):
    return do(text, what, row=listing(text)["rows"][at]["key"], **rest)


def added(offer=None, text="", **form):
    offer = offer or capture.offer(BY_PATH["drag"], given("drag"), [])
    return do(text, "add", step=offer["step"], table=offer["table"], form=form)


def last(text):
    return compile_step(resolved(text).steps[-1])


def titles(text):
    return [row["title"] for row in listing(text)["rows"]]


def uploaded(content):
    return api.upload(api.Upload(name="week.toml", content=base64.b64encode(content)))


@pytest.mark.sweep
@pytest.mark.parametrize(("path", "view"), VIEWS)
def test_every_view_and_each_of_its_sliders_becomes_a_step_with_the_same_picture(path, view):
    app = press(visit(path, view=view, n=30, seed=7, b=4, w=1.5), "Add to my lecture")
    offer = components(app, "add")[0]["view"]
    picture = last(added(offer)).asked["stage"]["screen"]["picture"]
    on_page = [part for part in picture["parts"] if not part.get("hover")]
    assert (on_page, picture["numbers"]) == (packed(app)[0]["parts"], packed(app)[0]["numbers"])
    for slider in offer["sliders"]:
        stage = last(added(offer | {"step": offer["step"] | slider})).asked["stage"]
        assert any(stage["frames"])
        assert stage["screen"]["picture"]["numbers"] == picture["numbers"]


def test_plain_words_show_as_typed_and_come_back_to_the_form():
    choices = [{"text": AWKWARD, "right": True, "reply": AWKWARD}, {"text": "No"}]
    typed = {"say": AWKWARD, "kind": "choice", "choices": choices, "explanation": AWKWARD}
    text = added(**typed)
    asked, key = last(text)
    shown = asked["stage"]["screen"]["say"], asked["question"]["choices"][0]["html"]
    for html in (*shown, mark(key, 0).reply):
        assert prose.as_text(html).replace(WORD_JOINER, "") == AWKWARD
    assert form_of(resolved(text).steps[0].spec) == Form(**typed)


@pytest.mark.parametrize(
    ("number", "tolerance", "right", "wrong"),
    [(0.3, 0.1, [0.2, 0.4], [0.19, 0.41]), (0, 1, [-1, 1], [2]), (4.96, None, [4.96], [5, 4.97])],
)
def test_a_number_is_right_within_its_tolerance(number, tolerance, right, wrong):
    typed = {"say": "How much?", "kind": "number", "number": number, "tolerance": tolerance}
    text = added(**typed)
    marks = [mark(last(text).key, each).right for each in right + wrong]
    assert marks == [True] * len(right) + [False] * len(wrong)
    assert form_of(resolved(text).steps[0].spec) == Form(**typed)


def test_a_line_question_keeps_the_best_line_for_afterwards():
    offer = capture.offer(BY_PATH["drag"], given("drag", best="true"), [])
    text = added(offer, say="Fit it.", kind="line")
    (step,) = tomllib.loads(text)["chapter"][0]["step"]
    assert ("set" in step, step["after"]["set"]) == (False, {"best": True})
    assert mark(last(text).key, [5.215, 2.77]).right


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"kind": "number", "say": ""}, "Type the question"),
        ({"kind": "number"}, "Type the right answer"),
        ({"kind": "number", "number": 1, "tolerance": -1}, "must not be negative"),
        ({"kind": "line", "percent": 0}, "above 0"),
        ({"kind": "choice", "choices": [{"text": "a"}, {"text": "b"}]}, "Mark the right"),
        ({"kind": "choice", "choices": [{"text": "a"}, {"text": "a "}]}, "all different"),
        ({"kind": "choice", "choices": [{"text": "a"}, {"right": True}]}, "Choice 2 has no"),
        ({"say": "{{nothing}}", "markup": True}, "no fact “nothing”"),
        ({"say": "a" * 2001}, "at most 2000 characters"),
    ],
)
def test_a_mistake_in_the_form_is_named(form, message):
    with pytest.raises(StepError, match=message):
        added(**{"say": "Well?"} | form)


def test_only_the_columns_in_the_picture_go_into_the_file_and_only_while_a_step_uses_them():
    x = np.arange(6.0)
    own = table({"patient": x**2, "dose": x, "pulse": 2 * x + 1})
    offer = capture.offer(BY_PATH["drag"], given("drag", own, feature=2), [])
    assert "6 rows of “dose” and “pulse”" in offer["consent"]
    text = added(offer, added(offer), say="Fit it.", kind="line")
    rows = [[each, 2 * each + 1] for each in x]
    assert tomllib.loads(text)["tables"] == {
        "table-1": {"columns": ["dose", "pulse"], "rows": rows}
    }
    assert last(text).key["answer"] == pytest.approx([1, 2])
    assert "dose" not in on_row(on_row(text, "remove", 0), "remove", 0)
    assert capture.offer(BY_PATH[""], given("", own), [])["table"] is None


def test_edited_points_are_offered_with_the_line_on_the_screen():
    before = given("drag", n=3)
    moved = edits.between(before.original, np.array([0.0, 1, 2]), np.array([1.0, 5, 3]))
    now = given("drag", n=3, kept={"edits": {before.data_name: moved}})
    offer = capture.offer(BY_PATH["drag"], now, [])
    assert sorted(offer["table"]["rows"]) == [[0, 1], [1, 5], [2, 3]]
    assert (offer["step"]["set"]["b"], offer["step"]["set"]["w"]) == (6, 2)


def test_what_the_file_cannot_hold_is_said():
    def offer(path, columns):
        return capture.offer(BY_PATH[path], given(path, table(columns)), [])

    x = np.arange(201.0)
    assert "201 rows and 2 columns" in offer("drag", {"x": x, "y": x % 7})["refusal"]
    towns = {"town": ["a", "b", "c"] * 4, "x": x[:12], "y": x[:12] % 5}
    assert "a category becomes columns of 0 and 1" in offer("inference", towns)["cautions"][0]


def test_a_moved_step_keeps_its_old_chapters_settings_and_gains_none():
    (chapter,) = resolved(on_row(HAND_WRITTEN, "down", 0)).chapters
    assert [(each.title, each.spec.set) for each in chapter.steps] == [("B", {}), ("A", {"n": 5})]


def test_a_built_in_chapter_can_be_moved_and_opened_but_not_added_twice():
    text = on_row(do(HAND_WRITTEN, "chapter", name="errors"), "up", 2)
    steps = [each.title for each in library.chapter("errors").steps]
    assert titles(on_row(text, "open", 1)) == ["A", *steps, "B"]
    with pytest.raises(StepError, match="in your lecture already"):
        do(on_row(text, "open", 1), "chapter", name="errors")


def test_a_built_in_step_is_copied_only_if_it_is_changed():
    id = next(each.id for each in library.chapter("errors").steps if each.asks)
    form = api.form(api.Opening(text="", use=id))["form"]
    text = do("", "add", step={"use": id}, form=form)
    assert tomllib.loads(text)["chapter"] == [{"step": [{"use": id}]}]
    text = on_row(text, "edit", 0, form=form | {"title": "Mine"})
    assert titles(text) == ["Mine"]
    assert last(text).key == compile_step(library.step(id)).key


@pytest.mark.sweep
def test_a_copy_of_any_built_in_step_is_the_same_step():
    for id, step in library.steps().items():
        copy = alone(own_copy(Step(use=id)), {})
        assert compile_step(copy).asked["stage"] == compile_step(step).asked["stage"], id
        assert varies(copy) == varies(step), id


def test_a_file_from_notepad_is_the_same_lecture_or_says_why_not():
    saved = HAND_WRITTEN.replace("\n", "\r\n")
    assert uploaded(saved.encode("utf-8-sig"))["rows"] == listing(HAND_WRITTEN)["rows"]
    for encoding in ("utf-16", "cp1252"):
        with pytest.raises(StepError, match="Save it again as UTF-8"):
            uploaded(saved.encode(encoding))


def test_an_uploaded_step_that_cannot_be_drawn_is_named():
    with pytest.raises(StepError, match=r"week.toml, chapter 2, step 1.*no fact “rsme”"):
        uploaded((HAND_WRITTEN + 'say = "{{rsme}}"').encode())
