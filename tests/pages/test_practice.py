import math
import re
from decimal import ROUND_HALF_UP, Decimal

import numpy as np
import pytest
from scipy import stats

from pages.views.practice_marking import Attempt
from pages.views.practice_sheet import KINDS, make
from pages.views.practice_typing import read_number
from tests.pages.visit import checked, figures, press, visit, widget_data, words

SETS = [*range(1, 200), 999_999]
JUNK = ["", " ", "abc", "nan", "inf", "1e999", "1/0", "3..1", "1,2,3", "--2", "2 3", "9" * 500, "²"]


def rounded(value, decimals):
    """As taught at school: a half goes up."""
    return str(Decimal(f"{value:.9f}").quantize(Decimal(10) ** -decimals, ROUND_HALF_UP))


def assert_marks(part, right, slips):
    for text in (rounded(right, 1), rounded(right, 2), rounded(right, 3).replace(".", ",")):
        assert part.mark(text).right, (text, right)
    assert part.mark(str(math.trunc(round(right * 100, 6)) / 100)).right
    assert not part.mark(rounded(right + 0.03, 4)).right
    for name, value in slips.items():
        for decimals in (1, 2):
            mark = part.mark(rounded(value, decimals))
            assert not mark.right
            assert name in mark.why, (name, mark)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("0,9", 0.9), (".5", 0.5), ("3.", 3), ("−2", -2), ("– 2,5", -2.5), ("+4", 4)],
        *[("1e-3", 0.001), ("2,5E−2", 0.025), ("12/5", 2.4), ("RMSE = 3.16", 3.16), ("≈3", 3)],
        *[("3.162", 3.162), ("3,162", 3.162), ("1,234.5", 1234.5), ("1.234.567", 1234567)],
    ],
)
def test_a_number_is_read_as_typed(text, value):
    assert read_number(text).value == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[(text, 43399) for text in ("$43,399", "43 399", "43.399", "43'399", "43\u202f399 $")],
        *[("43399 dollars", 43399), ("43.399,50", 43399.5), ("43,399.50", 43399.5)],
        *[("−$43,399", -43399), ("$-43,399", -43399), ("43,39", 43.39), ("0.399", 0.399)],
    ],
)
def test_three_digits_after_a_mark_are_thousands_of_dollars(text, value):
    assert read_number(text, money=True).value == pytest.approx(value)


@pytest.mark.parametrize("kind", ["errors", "step", "rate", "weights"])
def test_junk_gets_a_sentence(kind):
    for text in JUNK:
        mark = make(kind, 1).parts[0].mark(text)
        assert not mark.right
        assert "Type one number" in mark.why


def test_rmse_and_mae_are_fair_in_every_set():
    for number in SETS:
        exercise = make("errors", number)
        e = exercise.y - exercise.predicted
        squares, signed = sum(e**2), sum(e) / 5
        rmse, mae = math.sqrt(squares / 5), sum(abs(e)) / 5
        slips = {"square root": squares / 5, "signed": signed, "is the MAE": mae}
        slips |= {"divide by 5": math.sqrt(squares), "n − 1": math.sqrt(squares / 4)}
        assert_marks(exercise.parts[0], rmse, slips | {"root first": math.sqrt(squares) / 5})
        slips = {"signed": abs(signed), "divide by 5": 5 * mae, "is the RMSE": rmse}
        assert_marks(exercise.parts[1], mae, slips)
        assert f"**{rmse:.2f}**" in exercise.solution
        assert f"**{mae:.2f}**" in exercise.solution


def test_an_answer_rounded_too_far_is_asked_for_again():
    # Set 1 misses by 7, 3, 6, 5 and 2, so its MAE is 4.6.
    mae = make("errors", 1).parts[1]
    assert mae.mark("23/5").right
    assert mae.mark("4,4").why.startswith("It is not 4.4.")
    assert make("errors", 150).parts[1].mark("4").why == "Close. Give it to two decimals."  # 18/5


def test_one_step_is_fair_in_every_set():
    for number in SETS:
        exercise = make("step", number)
        (b, w), x, y = exercise.theta, exercise.x, exercise.y
        for_b, for_w = np.mean(b + w * x - y), np.mean((b + w * x - y) * x)
        for part, old, slope in zip(exercise.parts, (b, w), (for_b, for_w), strict=True):
            slips = {"uphill": old + 0.2 * slope, "divide by 4": old - 0.8 * slope}
            slips |= {"twice": old - 0.4 * slope, "by the rate": old - slope}
            assert_marks(part, old - 0.2 * slope, slips | {"is the gradient": slope})
        in_turn = w - 0.2 * np.mean((b - 0.2 * for_b + w * x - y) * x)
        assert_marks(part, w - 0.2 * for_w, {"by its x": w - 0.2 * for_b, "new b": in_turn})


def test_weights_are_fair_in_every_set():
    strongest = set()
    for number in SETS:
        exercise = make("weights", number)
        amount, unit = re.search(r"\*\*(\d+) (years|m²)", exercise.task).groups()
        weight, size = (exercise.weights[2], 10) if unit == "years" else (exercise.weights[3], 100)
        right = weight * int(amount) / size
        dollars, feature = exercise.parts
        for text in (
            f"${right:,.0f}",
            f"{right:,.0f}".replace(",", "."),
            f"{round(right, -3):.0f}",
        ):
            assert dollars.mark(text).right
        assert not dollars.mark(f"{right + 7:.0f}").right
        slips = {"sign": -right, "unit": right * size, "bias": right + exercise.bias}
        for name, value in (slips | {"weight itself": weight}).items():
            assert not dollars.mark(f"{value:,.0f}").right
            assert name in dollars.mark(f"{value:,.0f}").why
        best = feature.choices[np.argmax(abs(exercise.weights * exercise.sds))]
        assert [name for name in feature.choices if feature.mark(name).right] == [best]
        assert "raw weight" in feature.mark(feature.choices[np.argmax(abs(exercise.weights))]).why
        strongest.add(best)
    assert len(strongest) == 3


def test_a_line_is_right_within_two_percent_and_is_told_which_way_to_move():
    for number in SETS:
        exercise = make("line", number)
        x, y = exercise.data.x, exercise.data.y
        w, b = np.polyfit(x, y, 1)
        best = np.std(y - b - w * x)
        near, far = (best * math.sqrt(ratio**2 - 1) for ratio in (1.019, 1.021))
        tilt = np.sign(w) * far / x.std()
        lines = {"high": (b + far, w), "low": (b - far, w), "wrong way": (b + 2 * w * x.mean(), -w)}
        lines |= {"steep": (b - tilt * x.mean(), w + tilt), "flat": None}
        assert exercise.mark(Attempt(line=(b + near, w)))[0].right
        for slip, line in lines.items():
            (mark,) = exercise.mark(Attempt(line=line))
            assert not mark.right
            assert slip in mark.why


def test_every_set_has_a_wide_range_of_rates_that_converge():
    for number in SETS:
        exercise = make("rate", number)
        X = np.column_stack([np.ones(30), exercise.x])
        limit = 2 / np.linalg.eigvalsh(X.T @ X / 30).max()
        mark = exercise.parts[0].mark
        suggested = re.search(r"\*\*η = (.*)\*\*", exercise.solution)[1]
        assert all(mark(str(rate)).right for rate in (limit / 3, 0.9 * limit, suggested))
        for slip, share in {"diverges": 1.01, "too slow": 0.05, "zigzags": 0.99999}.items():
            assert not mark(f"{share * limit:.9f}").right
            assert slip in mark(f"{share * limit:.9f}").why
    assert "above 0" in mark("-0.1").why


def seen_in(x, e):
    """Patterns that are beyond doubt, by tests other than the app's."""
    bend = e - np.polyval(np.polyfit(x, e, 2), x)
    fan = abs(stats.spearmanr(x, abs(e)).statistic) > 0.45
    far = abs(e).max() > 5 * stats.median_abs_deviation(e, scale="normal") and abs(e).max() > 3.5
    found = {"A curve": bend.var() < 0.5 * e.var(), "A fan": fan, "Outliers": far and not fan}
    if found["A curve"]:
        return "A curve"
    return next((name for name, seen in found.items() if seen), "Nothing evident")


def right_choices(exercise):
    (part,) = exercise.parts
    return [each for each in part.choices if part.mark(each).right]


def test_the_diagnosis_is_evident_in_every_set():
    answers = []
    for number in SETS:
        exercise = make("diagnose", number)
        answers.append(seen_in(exercise.x, exercise.misses))
        assert right_choices(exercise) == answers[-1:], number
    assert min(map(answers.count, exercise.parts[0].choices)) > 30


def test_only_the_real_plot_in_a_lineup_has_a_pattern():
    places = set()
    for number in SETS:
        exercise = make("lineup", number)
        seen = [seen_in(exercise.x, e) for e in exercise.plots]
        odd = [str(k) for k, name in enumerate(seen, 1) if name != "Nothing evident"]
        assert right_choices(exercise) == odd, number
        assert np.std(exercise.plots, axis=1) == pytest.approx(1)
        places.update(odd)
    assert len(places) == 6


def test_the_right_degree_has_clearly_the_lowest_test_error():
    answers = set()
    for number in SETS:
        exercise = make("degree", number)
        errors = {}
        for degree in exercise.parts[0].choices:
            curve = np.poly1d(np.polyfit(exercise.x, exercise.y, int(degree)))
            errors[degree] = np.sqrt(np.mean((curve(exercise.test_x) - exercise.test_y) ** 2))
        assert exercise.errors[:, 1] == pytest.approx(list(errors.values()), abs=0.00501)
        best, second = sorted(errors, key=errors.get)[:2]
        assert right_choices(exercise) == [best]
        assert errors[second] > 1.015 * errors[best]
        for degree in errors.keys() - {best}:
            under = int(degree) < int(best)
            assert ("underfits" if under else "overfits") in exercise.parts[0].mark(degree).why
            assert errors[degree] > 1.4 * errors[best] or not under
        answers.add(best)
    assert answers == {"1", "2", "3", "4"}


@pytest.mark.parametrize("kind", KINDS)
def test_each_exercise_takes_an_empty_answer_and_shows_its_solution_on_request(kind):
    app = press(visit("practice", view=kind, set=7), "Check")
    assert "ot yet." in words(app)
    assert "Solution" not in words(app)
    assert "Solution" in words(checked(app.toggle(key="solution").set_value(True).run()))
    assert "0 of 8 solved" in words(app)


@pytest.mark.parametrize("rate", ["1e99", "1e-99", "999999", "0"])
def test_an_extreme_rate_is_marked_and_drawn(rate):
    app = visit("practice", view="rate")
    app.text_input[0].set_value(rate)
    assert "Not yet." in words(press(app, "Check"))
    assert len(figures(app)) == 1


def test_a_link_gives_everyone_the_same_set_and_the_button_another():
    first, second = visit("practice", set=41), visit("practice", set=41, seed=3)
    assert figures(first) == figures(second)
    assert figures(press(second, "New set")) != figures(first)
    assert "Set 42:" in words(second)
    assert "Set 1:" in words(press(visit("practice", set=999_999), "New set"))


def test_progress_and_answers_stay_with_their_set():
    app = visit("practice")
    app.text_input[0].set_value("4,96")
    app.text_input[1].set_value("4.6")
    assert "1 of 8 solved (Errors)" in words(press(app, "Check"))
    assert widget_data(press(app, "Next exercise"), "drag")["best"] is None
    checked(app.segmented_control(key="view").set_value("errors").run())
    assert [box.value for box in app.text_input] == ["4,96", "4.6"]
    assert "RMSE: right." in words(app)
    assert "0 of 8 solved" in words(press(app, "New set"))
    assert [box.value for box in app.text_input] == ["", ""]
