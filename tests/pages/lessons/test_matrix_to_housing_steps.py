"""The keys and quoted numbers of the chapters from `rows` to `weights`, worked out afresh.

A question on new numbers is answered as a student would: from what its picture shows.
"""

import re

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.model_selection import train_test_split

from pages.learn import library
from pages.learn.compiling import compile_step, dumps, facts_of
from pages.learn.marking import mark
from tests.core.conftest import SETS
from tests.pages.visit import BY_PATH, draw, given, numbers, text_of, words

pytestmark = pytest.mark.sweep
variants = pytest.mark.parametrize("variant", range(6))

FILE = pd.read_csv(SETS / "housing.csv")
TRAIN, TEST = train_test_split(FILE, test_size=0.2, random_state=42)
USUAL = ["population", "median_income", "housing_median_age"]


def fit(X, y):
    return np.linalg.lstsq(np.column_stack([np.ones(len(y)), X]), y)[0]


def housing_fit(columns, rows=TRAIN):
    return fit(rows[columns], rows.median_house_value)


def compiled(step, variant=0):
    return compile_step(library.step(step), variant)


def facts(step, variant=0):
    return facts_of(library.step(step), variant)


def facts_at(path, view, **link):
    return BY_PATH[path].views[view].facts(given(path, **link))


def assert_quotes(step, *quoted, variant=0):
    said = text_of(dumps(compiled(step, variant)).replace("\u00a0", " "))
    assert [each for each in quoted if each not in said] == []


def shown(step, variant):
    """Each table in the step's picture, as an array of the cells that are numbers."""
    markup = dumps(compiled(step, variant).asked)
    found = []
    for table in re.findall(r"<table>(.*?)</table>", markup):
        rows = [re.findall(r"<td[^>]*>(.*?)</td>", row) for row in table.split("<tr")]
        cells = [
            [re.sub("[$,]", "", text_of(cell)).replace("−", "-") for cell in row] for row in rows
        ]
        found.append(np.array([row for row in cells if row and "?" not in row], dtype=float))
    return found


def verdict(step, variant, answer):
    result = mark(compiled(step, variant).key, float(answer))
    return "right" if result.right else result.mistake


def right_choice(step, variant=0):
    return compiled(step, variant).key["text"]


def test_the_first_rows_and_their_equations():
    assert_quotes("real-districts", "20,640", "322 people", "$83,252", "41 years", "$452,600")
    assert_quotes("real-districts", "2,401 people", "$83,014", "21 years", "$358,500")
    assert verdict("a-second-equation", 0, 4) == "right"
    assert verdict("a-second-equation", 0, 8) == "gave each row its own weights"
    assert "✓" not in words(draw("matrix", view="solving", solve=20640))
    ones = np.column_stack([np.ones(5), FILE[USUAL][:5]])
    assert np.linalg.matrix_rank(ones[:4]) == 4
    assert np.linalg.matrix_rank(np.column_stack([ones, FILE.median_house_value[:5]])) == 5


def test_one_weight_suits_the_first_row_and_not_the_second():
    stops = range(30_000, 60_001, 1000)
    holding = [w for w in stops if facts_at("matrix", "one-weight", plane_w1=w)["first_holds"]]
    assert holding == [round(452_600 / 8.3252, -3)]
    assert 8.3014 * holding[0] > 1.2 * 358_500


@variants
def test_a_row_as_an_equation(variant):
    a, b, c, y = shown("pick-the-equation", variant)[0][
        facts("pick-the-equation", variant)["row"] - 1
    ]
    expected = f"{a:,.0f} w₁ + {b} w₂ + {c:.0f} w₃ + b = {y:,.0f}"
    assert right_choice("pick-the-equation", variant) == expected
    size, price = shown("solve-for-the-bias", variant)[0][1]
    assert verdict("solve-for-the-bias", variant, price - 2 * size) == "right"


def test_the_lectures_dot_product_and_the_whole_model():
    assert (facts("dot-product")["products"], facts("dot-product")["dot"]) == ([4, -6, 5], 3)
    predicted = housing_fit(USUAL, FILE) @ [1, 322, 8.3252, 41]
    assert_quotes("every-prediction", f"{predicted:,.0f}")


@variants
def test_products_by_hand(variant):
    x, w = map(np.ravel, shown("dot-product-by-hand", variant)[:2])
    assert verdict("dot-product-by-hand", variant, sum(x * w)) == "right"
    assert verdict("dot-product-by-hand", variant, sum(abs(x * w))) == "dropped the minus signs"
    X, w = shown("predict-a-row", variant)[:2]
    assert verdict("predict-a-row", variant, (X @ w)[1, 0] + 5) == "right"
    assert verdict("predict-a-row", variant, (X @ w)[1, 0]) == "forgot the bias"
    X, w = shown("shape-of-the-result", variant)[:2]
    assert right_choice("shape-of-the-result", variant) == "{} × {}".format(*(X @ w).shape)


def test_the_derivations_numbers():
    found = facts("derive-the-normal-equation")
    x, y = np.array(found["x"]), np.array(found["y"])
    assert (found["b"], found["w"]) == approx(fit(x, y)) == (1, 2)
    assert found["r"] == approx(y - 1 - 2 * x)
    assert_quotes("derive-the-normal-equation", f"3b + {sum(x):.0f}w = {sum(y):.0f}")
    assert_quotes("derive-the-normal-equation", f"6b + {x @ x:.0f}w = {x @ y:.0f}")
    assert_quotes("lift-or-lower", "2.5, −0.5 and 2.5", "up to 4.5", "sum is 1.5")


@pytest.mark.parametrize("way", ["lift", "tilt"])
def test_the_mse_is_lowest_just_where_the_sums_are_zero(way):
    tried = [facts_at("normal-equation", way, **{way: k / 5}) for k in range(-10, 11)]
    x, y = np.array(tried[0]["x"]), np.array(tried[0]["y"])
    misses = [y - each["b"] - each["w"] * x for each in tried]
    assert [each["mse"] for each in tried] == approx([np.mean(r**2) for r in misses])
    assert [each["sum_x"] for each in tried] == approx([x @ r for r in misses], abs=1e-9)
    lowest = int(np.argmin([each["mse"] for each in tried]))
    assert [k for k, each in enumerate(tried) if each["is_best"]] == [lowest]
    assert (tried[lowest]["sum"], tried[lowest]["sum_x"]) == (0, 0)


@variants
def test_the_normal_equation_by_hand(variant):
    found = facts("is-it-the-best", variant)
    tilt, needs = fit(found["x"], found["r"])[1], "Nothing"
    if abs(np.mean(found["r"])) > 1e-9:
        needs = "Lifting"
    elif abs(tilt) > 1e-9:
        needs = "Tilting"
    assert right_choice("is-it-the-best", variant).startswith(needs)
    turned, y = shown("moment-by-hand", variant)[:2]
    assert verdict("moment-by-hand", variant, (turned @ y)[1, 0]) == "right"
    b, w = fit(turned[1], y.ravel())
    assert_quotes("moment-by-hand", f"b = {b:.0f} and w = {w:.0f}", variant=variant)
    b, w = shown("predict-from-the-answer", variant)[2].ravel()
    assert verdict("predict-from-the-answer", variant, round(b + 1.3 * w, 1)) == "right"


def test_the_handouts_numbers():
    assert_quotes("solve-a-hundred-points", "5.215 + 2.770x", "0.898")
    assert_quotes("why-not-the-true-line", "5 + 3x", "scores 0.908, and ours 0.898")
    assert facts("three-predictions")["predicted"] == approx([6.87716419, 7.70819821, 8.81624356])
    assert_quotes("normal-equation-in-code", "[5.215, 2.770]")
    traded = numbers(draw("normal-equation", view="trade", tilt=1))
    assert traded == {"w₁": "1.770", "w₂": "1.000", "RMSE": "0.898"}


def test_the_housing_numbers():
    theta = housing_fit(USUAL)
    misses = (TEST.median_house_value - theta[0] - TEST[USUAL] @ theta[1:]).abs()
    assert_quotes("train-and-test", "20,640", "16,512", "4,128")
    assert_quotes("housing-weights", "$43,399")
    assert_quotes("what-the-age-weight-says", "$1,828")
    assert_quotes("a-negative-bias", "−$17,769")
    assert_quotes("rmse-in-dollars", "$81,324", "$114,486", f"{np.mean(misses > 81_323.64):.0%} of")
    assert_quotes("which-feature-matters", "+$4.34 per $1", "+$1,828 per year", "+$43,399 per")
    people, income, age = TRAIN[USUAL].std(ddof=0)
    assert_quotes("per-standard-deviation", f"{people:,.0f} people", f"{age:.1f} years")
    assert_quotes("per-standard-deviation", f"is {income:.2f},", "$3,383", "$23,038", "$82,642")
    assert_quotes("a-weight-changes-sign", "$2.65 less", "weight is $2.98", "it is −$43.02")


@variants
def test_weights_by_hand(variant):
    weights, first, second = shown("two-districts", variant)[0].T
    assert weights == approx(housing_fit(USUAL)[1:], rel=2e-3)
    assert verdict("two-districts", variant, round(weights @ (second - first), -3)) == "right"
    names = facts("rank-the-features", variant)["names"]
    weights, sds = shown("rank-the-features", variant)[0].T
    assert weights == approx(housing_fit(names)[1:], rel=5e-3)
    assert sds == approx(TRAIN[names].std(ddof=0).to_numpy(), rel=1e-3)
    assert right_choice("rank-the-features", variant) == names[np.argmax(abs(weights * sds))]
    assert np.argmax(abs(weights)) != np.argmax(abs(weights * sds))
