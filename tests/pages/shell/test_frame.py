"""Settings, presenting and sharing: what every page has."""

from types import SimpleNamespace

import pytest

from pages.lessons import LESSONS
from pages.pictures.link import Numbers
from pages.shell import session, sharing
from tests.pages.visit import checked, press, visit, words


def test_only_settings_that_differ_from_their_defaults_are_in_the_link():
    app = press(visit("simulate", n=100, noise=2.5, unknown="x"), "New sample")
    assert dict(app.query_params) == {"seed": "43", "noise": "2.5"}


def test_a_view_belongs_to_its_page_but_the_data_goes_along():
    app = visit("simulate", view="samples", n=20)
    app.query_params.clear()
    checked(app.switch_page("pages/lessons/drag/page.py").run())
    assert dict(app.query_params) == {"n": "20"}
    assert "20 points" in words(app)


def test_reset_goes_back_to_the_handout():
    app = press(visit("drag", view="points", n=9, b=1, data="engel"), "Add an outlier")
    press(app, "Reset everything")
    assert dict(app.query_params) == {}
    assert "Simulated data, 100 points." in words(app)


def test_a_line_in_one_data_sets_units_is_not_carried_to_the_next():
    app = press(visit("drag", data="engel", b=150, w=0.5), "Back to simulated data")
    assert dict(app.query_params) == {}


@pytest.mark.sweep
def test_the_clicker_walks_through_every_reveal_of_every_lesson_without_prose():
    app = visit("", present="true")
    for lesson in LESSONS:
        assert app.session_state["lesson"] is lesson
        for reveal in lesson.reveals:
            press(app, "Next")
            for setting, value in reveal.items():
                assert app.session_state["settings"].get(setting, setting.default) == value
            assert "Try this" not in words(app)
        press(app, "Next")
        # AppTest does not follow a change of page that the app makes.
        app.switch_page(str(app.session_state["lesson"].folder / "page.py"))


def test_the_clicker_goes_on_from_the_view_that_a_link_opened():
    app = press(visit("simulate", present="true", view="samples"), "Next")
    assert app.query_params["view"] == "predict"


def test_the_clicker_goes_on_from_a_stage_chosen_by_hand():
    app = press(visit("normal-equation", present="true", part="inverse"), "Next")
    assert app.query_params["part"] == "weights"


@pytest.mark.parametrize("playhead", [40, "end"])
def test_a_run_that_has_been_played_is_not_played_again(playhead):
    link = {"present": "true", "playhead": playhead}
    assert press(visit("descent", **link), "Next").query_params["view"] == "surface"
    assert dict(press(visit("descent", **link), "Back").query_params) == {"present": "true"}


def test_back_takes_a_reveal_back():
    app = visit("drag", present="true")
    for label in ("Next", "Next", "Next", "Next", "Back", "Back"):
        press(app, label)
    expected = {"present": "true", "reveal": "2", "marks": "squares", "map": "true"}
    assert dict(app.query_params) == expected


def test_back_restores_what_the_lecturer_had_set_by_hand():
    start = {"present": "true", "marks": "none", "best": "true"}
    app = visit("drag", **start)
    for label in ("Next", "Next", "Back", "Back"):
        press(app, label)
    assert dict(app.query_params) == start


def test_back_from_a_lessons_start_lands_on_the_end_of_the_one_before():
    app = press(visit("drag", present="true", n=30), "Back")
    assert app.session_state["lesson"].path == "simulate"
    assert (app.query_params["view"], app.query_params["n"]) == ("predict", "30")


def shared(**link):
    app = press(visit("drag", **link), "Share this view")
    return app.code[0].value, "".join(each.proto.body for each in app.get("html")), words(app)


def test_a_shared_view_has_its_exact_link_and_that_links_qr_code(monkeypatch):
    monkeypatch.setenv(sharing.PUBLIC_URL, "https://lab.example/stats/")
    link, html, _ = shared(n=30, b=4.5, present="true")
    assert link == "https://lab.example/stats/drag?b=4.5&n=30"
    assert 'alt="QR code for https://lab.example/stats/drag?b=4.5&amp;n=30"' in html


@pytest.mark.parametrize("root", ["http://localhost:8501", "http://127.0.0.2", "http://[::1]:80"])
def test_no_qr_code_points_at_this_computer(monkeypatch, root):
    monkeypatch.setenv(sharing.PUBLIC_URL, root)
    _, html, said = shared()
    assert "<img" not in html
    assert "--classroom" in said


def test_a_link_too_long_to_scan_is_offered_only_as_text(monkeypatch):
    monkeypatch.setenv(sharing.PUBLIC_URL, "https://lab.example/" + "a" * 3000)
    link, html, said = shared()
    assert link.endswith("a/drag")
    assert "<img" not in html
    assert "too long" in said


def test_a_widget_may_send_a_list_of_numbers(monkeypatch):
    rows, state = Numbers("rows", (), 1, 9, 3), {}
    state["lesson"] = SimpleNamespace(settings=[rows])
    monkeypatch.setattr(session.st, "session_state", state)
    session.receive({"rows": [1, 4]})
    assert session.values() == {rows: (1, 4)}
