import base64
import json
import secrets

import numpy as np
import pytest

from data.dataset import Dataset, Variable, from_points
from pages.common.round_api import ROUNDS
from pages.views import round_reveal
from pages.widgets.round_keeper import Browser
from tests.handout import X, Y
from tests.pages.visit import checked, numbers, press, visit, widget_data, words


def arrive(session=None, remembers=True, **query):
    browser = Browser(secrets.token_hex(16), remembers)
    return visit("class", {"round-browser": browser, **(session or {})}, **query)


def host_current(session=None, **query):
    return press(arrive({"round-source": "current", **(session or {})}, **query), "Start a round")


def code_of(host):
    return widget_data(host, "round-keeper")["watch"]["code"]


def submit(code, line):
    return press(arrive({"round-draft": {f"{code}-1": line}}, round=code), "Submit my line")


def upload(x, y):
    features = (Variable("dose"), Variable("patient id"))
    table = np.column_stack([x, np.arange(len(x))])
    return Dataset("u", "secret.csv", Variable("pulse"), features, table, y, np.arange(len(x)))


def rmse(bias, weight):
    return np.sqrt(np.mean((Y - bias - weight * X) ** 2))


def test_the_reveal_shows_the_average_least_squares_and_each_rank():
    host = host_current()
    far, near = submit(code_of(host), (6.0, 1.0)), submit(code_of(host), (5.0, 3.0))
    assert "2 lines in · 2 joined" in words(checked(host.run()))
    shown = numbers(press(host, "Reveal the lines"))
    assert shown[f"Class average, RMSE {rmse(5.5, 2):.3f}"] == "ŷ = 5.500 + 2.000x"
    assert shown["Least squares, RMSE 0.898"] == "ŷ = 5.215 + 2.770x"
    assert numbers(checked(far.run())) == {"Your RMSE": f"{rmse(6, 1):.3f}", "Your rank": "2 of 2"}
    assert numbers(checked(near.run()))["Your rank"] == "1 of 2"
    table = round_reveal.table(ROUNDS.find(code_of(host)))
    assert (table["rank"], table["bias"], table["weight"]) == ([1, 2], [5, 6], [3, 1])
    assert table["rmse"] == pytest.approx([rmse(5, 3), rmse(6, 1)])


def test_the_principal_axis_is_that_of_the_plot_on_the_phones():
    host = host_current()
    plot = widget_data(arrive(round=code_of(host)), "drag")
    across, up = 4 / np.ptp(plot["xAxis"]["range"]), 3 / np.ptp(plot["yAxis"]["range"])
    run, rise = np.linalg.eigh(np.cov(X * across, Y * up)).eigenvectors[:, -1]
    weight = (rise / up) / (run / across)
    axis = widget_data(press(host, "Reveal the lines"), "round-lines")["named"]["axis"]
    assert axis == pytest.approx({"weight": weight, "bias": Y.mean() - weight * X.mean()})


def test_a_phone_gets_no_score_no_answer_and_no_host_controls():
    host = press(arrive(), "Start a round")
    phone = arrive(round=code_of(host), best="true", map="true", b=1, w=9)
    plot = widget_data(phone, "drag")
    assert not (plot["scored"] or plot["best"] or plot["truth"] or plot.get("map"))
    assert plot["line"]["weight"] == 0
    assert [button.label for button in phone.main.button] == ["Submit my line"]


def test_another_round_has_new_points_and_forgets_the_old_line():
    host = host_current()
    phone = submit(code_of(host), (5.0, 3.0))
    old = widget_data(phone, "drag")
    host.session_state["round-source"] = "fresh"
    press(press(host, "Reveal the lines"), "Start another round")
    new = widget_data(press(phone, "Submit my line"), "drag")  # Tapped on the old screen.
    assert new["y"] != old["y"]
    assert new["line"]["weight"] == 0
    assert "0 lines in" in words(checked(host.run()))


def test_a_typed_code_joins_in_any_case():
    code = code_of(press(arrive(), "Start a round"))
    phone = arrive()
    phone.text_input("round-code").set_value(f"  {code.lower()} ")
    assert code_of(press(phone, "Join")) == code


def test_a_wrong_or_ended_code_gets_a_sentence():
    host = press(arrive(), "Start a round")
    code = code_of(host)
    press(host, "End the round")
    for typed in (code, "<b>**?"):
        assert "There is no round with this code" in words(arrive(round=typed))


def test_the_qr_code_appears_only_for_an_address_that_phones_can_open(monkeypatch):
    host = press(arrive(), "Start a round")
    assert "Phones cannot open this address" in words(host)
    monkeypatch.setenv("REGRESSION_LAB_PUBLIC_URL", "https://lab.example.edu/a")
    link = f"https://lab.example.edu/a/class?round={code_of(host)}"
    assert link in words(checked(host.run()))
    assert any(f'alt="QR code for {link}"' in each.proto.body for each in host.get("html"))


def test_an_upload_is_announced_and_only_two_columns_are_shared():
    x = np.arange(3000.0)
    host = arrive({"upload": upload(x, x % 7), "round-source": "current"}, data="upload")
    warning = "shown to the class: dose and pulse, in a random 2,000 of 3,000 rows"
    assert warning in words(host)
    phone = arrive(round=code_of(press(host, "Start a round")))
    plot = widget_data(phone, "drag")
    assert len(base64.b64decode(plot["x"])) == 2000 * 8
    assert "secret" not in words(phone) + str(plot)
    assert "patient" not in str(plot)
    assert warning in words(press(host, "Reveal the lines"))


def test_data_with_one_x_cannot_start_a_round():
    host = host_current({"upload": upload(np.ones(5), np.arange(5.0))}, data="upload")
    assert "no line is best" in words(host)


@pytest.mark.parametrize("y", [[1.0, 3, 5], [4.0, 4, 4]])
def test_points_on_a_line_give_an_rmse_of_exactly_0(y):
    table = from_points("u", "table", np.arange(3.0), np.array(y))
    host = press(host_current({"upload": table}, data="upload"), "Reveal the lines")
    assert list(numbers(host)) == ["Least squares, RMSE 0.000", "Principal axis, RMSE 0.000"]


def test_a_student_with_no_line_is_told_so():
    host = press(press(arrive(), "Start a round"), "Reveal the lines")
    assert "No line of yours arrived" in words(arrive(round=code_of(host)))


def test_a_host_without_storage_is_warned():
    assert "you lose the round" in words(press(arrive(remembers=False), "Start a round"))


def test_a_line_that_no_hand_could_drag_is_ignored():
    phone = arrive(round=(code := code_of(host_current())))
    key = f"round-line-{code}-1"
    for bias, expected in (7.0, 7.0), (1e9, 7.0):
        states = phone._tree.get_widget_states()
        (widget,) = [w for w in phone.get("bidi_component") if w.proto.id.endswith(key)]
        change = {"change": {"line": {"bias": bias, "weight": 0}}}
        states.widgets.add(id=widget.proto.id, json_value=json.dumps(change))
        assert widget_data(checked(phone._run(states)), "drag")["line"]["bias"] == expected


def test_the_class_is_compared_with_the_axis_only_where_a_hand_could_reach_it():
    host = host_current()
    submit(code_of(host), (4.0, 4.0))
    assert "is nearer to that of the principal axis" in words(press(host, "Reveal the lines"))
    assert "too steep" in words(press(host_current(data="housing"), "Reveal the lines"))
