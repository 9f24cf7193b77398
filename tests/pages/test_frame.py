"""Settings, presenting and sharing: what every page has."""

import re
from pathlib import Path

import pytest

from pages.common import course, settings, sharing, text
from tests.pages.visit import VIEWS, checked, numbers, press, visit, words


def test_only_settings_that_differ_from_their_defaults_are_in_the_link():
    app = visit("simulate", n=100, seed=7, unknown="x")
    checked(app.slider(key="noise").set_value(2.5).run())
    assert dict(app.query_params) == {"seed": "7", "noise": "2.5"}


def test_a_view_belongs_to_its_page_but_the_data_goes_along():
    app = visit("simulate", view="samples", n=20)
    app.query_params.clear()
    checked(app.switch_page("pages/inference.py").run())
    assert dict(app.query_params) == {"n": "20"}
    assert "F on 1 and 18 df" in numbers(app)


def test_reset_goes_back_to_the_handout():
    app = press(visit("drag", view="points", n=9, b=1, data="engel"), "Add an outlier")
    press(app, "Reset everything")
    assert dict(app.query_params) == {}
    assert words(app).endswith("Simulated data, 100 points.")


def test_a_line_in_one_data_sets_units_is_not_carried_to_the_next():
    app = press(visit("drag", data="engel", b=150, w=0.5), "Back to simulated data")
    assert dict(app.query_params) == {}


def test_the_clicker_walks_through_every_reveal_of_every_lesson_without_prose():
    app, titles = visit("", present="true"), []
    for lesson in course.LESSONS:
        titles.append(app.title[0].value)
        for reveal in lesson.reveals:
            press(app, "Next")
            for setting, value in reveal.items():
                usual = setting.write(setting.default)
                assert app.query_params.get(setting.name, usual) == setting.write(value)
            assert app.segmented_control(key="view").value in VIEWS[lesson.path]
            assert "Try this" not in words(app)
        press(app, "Next")
    assert len(set(titles)) == len(course.LESSONS)


def test_the_clicker_goes_on_from_the_view_that_a_link_opened():
    app = press(visit("inference", present="true", view="samples"), "Next")
    assert app.query_params["view"] == "junk"


def test_back_takes_a_reveal_back():
    app = visit("drag", present="true")
    for label in ("Next", "Next", "Next", "Next", "Back", "Back"):
        press(app, label)
    assert dict(app.query_params) == {
        "present": "true",
        "reveal": "2",
        "marks": "squares",
        "map": "true",
    }


def shared(**link):
    app = visit("drag", **link)
    app.session_state["share"] = True
    checked(app.run())
    return app.code[0].value, "".join(each.proto.body for each in app.get("html")), words(app)


def test_a_shared_view_has_its_exact_link_and_that_links_qr_code(monkeypatch):
    monkeypatch.setenv(sharing.PUBLIC_URL, "https://lab.example/stats/")
    link, html, _ = shared(n=30, b=4.5, present="true")
    assert link == "https://lab.example/stats/drag?n=30&b=4.5"
    assert 'alt="QR code for https://lab.example/stats/drag?n=30&amp;b=4.5"' in html


@pytest.mark.parametrize("root", ["http://localhost:8501", "http://127.0.0.2", "http://[::1]:80"])
def test_no_qr_code_points_at_this_computer(monkeypatch, root):
    monkeypatch.setenv(sharing.PUBLIC_URL, root)
    _, html, said = shared()
    assert "<img" not in html
    assert "--classroom" in said


def test_the_manual_lists_every_setting_and_no_other():
    manual = (Path(__file__).parents[2] / "docs" / "links.md").read_text(encoding="utf-8")
    first_cells = re.findall(r"^\| (`[^/].*?) \|", manual, re.M)
    assert set(re.findall(r"`(\w+)`", " ".join(first_cells))) == set(settings.ALL)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (2.77011, "2.770"),
        (-17768.503, "−17,769"),
        (0.0404726, "0.0405"),
        (6.0136e-7, "6.01 × 10⁻⁷"),
        (-0.0, "0.000"),
        (3.2e15, "3.20 × 10¹⁵"),
        (float("nan"), "undefined"),
    ],
)
def test_numbers_are_written_to_be_read(value, shown):
    assert text.number(value) == shown
