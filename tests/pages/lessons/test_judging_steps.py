"""The keys and quoted numbers of the chapters on residuals and inference, against statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import stats
from sklearn.model_selection import train_test_split

from pages.learn import library
from pages.learn.compiling import compile_step, facts_of
from tests.core.conftest import SETS
from tests.pages.visit import BY_PATH, draw, given, numbers

VARIANTS = range(4)


def sample(n, seed=42, weight=3, noise=1):
    random = np.random.RandomState(seed)
    x = 2 * random.rand(n)
    return x, 5 + weight * x + noise * random.randn(n)


def fit(x, y):
    return sm.OLS(y, sm.add_constant(x)).fit()


def facts(step, variant=0):
    return facts_of(library.step(step), variant=variant)


def key(step, variant=0):
    return compile_step(library.step(step), variant).key


def facts_at(path, view, **link):
    return BY_PATH[path].views[view].facts(given(path, **link))


def test_the_misses_stop_sloping_near_the_best_weight():
    assert fit(*sample(20)).params[1] == approx(2.6, abs=0.5)
    link = {"n": 20, "model": "yours", "b": 5}
    centred = [facts_at("residuals", "unread", w=w, **link)["is_centred"] for w in (1, 2.8, 5)]
    assert centred == [False, True, False]


def test_anscombes_first_two_sets_score_the_same():
    table = pd.read_csv(SETS / "anscombe.csv")
    scores = [np.sqrt(fit(table.x1, table[y]).ssr / 11) for y in ("y1", "y2")]
    assert scores == approx([facts("same-score")["rmse"]] * 2, abs=0.002)


def test_the_typo_hides_behind_other_rows():
    x, y = sample(30)
    x[1] *= 10
    found, sizes = facts("fit-without-it"), np.abs(fit(x, y).resid)
    assert found["fitted_weight"] == approx(fit(x, y).params[1])
    assert found["larger_misses"] == np.sum(sizes > sizes[1]) > 1
    without = facts_at("residuals", "unread", n=30, typo=10, without=2)
    assert without["fitted_weight"] == approx(fit(np.delete(x, 1), np.delete(y, 1)).params[1])


def test_the_cap_is_counted_among_the_training_rows():
    values = pd.read_csv(SETS / "housing.csv").median_house_value
    train, _ = train_test_split(values, test_size=0.2, random_state=42)
    found = facts("housing-edge")
    assert (found["cap"], found["capped"]) == (values.max(), np.sum(train == values.max()))


@pytest.mark.parametrize("variant", range(9))
def test_the_shape_to_name_is_the_one_that_was_made(variant):
    made = facts("name-the-shape", variant)
    names = {"constant": "No shape", "fanning": "A fan", "outliers": "Outliers"}
    expected = "A curve" if made["shape"] == "curve" else names[made["kind"]]
    assert key("name-the-shape", variant)["text"] == expected


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_row_is_its_prediction_plus_its_residual(variant):
    x, y = sample(12, facts("back-from-residual", variant)["seed"])
    actual = y[np.abs(fit(x, y).resid).argmax()]
    assert key("back-from-residual", variant)["answer"] == approx(actual, abs=0.1)


def test_the_piles_spread_is_near_the_standard_error_of_theory():
    # x is uniform from 0 to 2, so its variance is 1/3.
    assert facts("weights-pile-up")["spread"] == approx((3 / 24) ** 0.5, rel=0.15)


def test_four_times_the_points_about_halve_the_standard_error():
    few, many = (fit(*sample(n, seed=5)).bse[1] for n in (25, 100))
    assert facts("four-times-the-points")["error"] == approx(few, abs=0.005)
    assert facts_at("inference", "error", n=100, seed=5)["error"] == approx(many, abs=0.005)
    assert many / few == approx(0.5, abs=0.08)


def test_t_and_p():
    for step in ("could-it-be-zero", "what-p-says"):
        found = facts(step)
        referee = fit(*sample(25, found["seed"], found["weight"]))
        assert [found["t"], found["p"]] == approx([referee.tvalues[1], referee.pvalues[1]])
    assert facts("could-it-be-zero")["p"] > 0.2 and 0.001 < facts("what-p-says")["p"] < 0.05


def test_random_columns_raise_r_squared_and_the_test_error():
    shown = numbers(draw("inference", view="junk", n=25, junk=15))
    r_squared, rmse = ([float(each) for each in text.split(" → ")] for text in shown.values())
    assert r_squared[0] == approx(fit(*sample(25)).rsquared, abs=1e-4)
    assert r_squared[1] > r_squared[0] and rmse[1] > rmse[0]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_interval_by_hand(variant):
    found = facts("interval-by-hand", variant)
    ends = fit(*sample(25, found["seed"])).conf_int()[1]
    assert found["reach"] == approx(stats.t.ppf(0.975, 23), abs=0.05)
    assert [found["low"], found["high"]] == approx(ends, abs=0.035)
    assert key("interval-by-hand", variant)["answer"] == approx(ends[1], abs=0.085)


@pytest.mark.parametrize("variant", VARIANTS)
def test_r_squared_by_hand(variant):
    found = facts("r-squared-by-hand", variant)
    referee = fit(*sample(25, found["seed"], noise=1.2))
    expected = [referee.centered_tss / 25, referee.ssr / 25]
    assert [found["total"], found["left"]] == approx(expected, abs=0.005)
    assert key("r-squared-by-hand", variant)["answer"] == approx(referee.rsquared, abs=0.008)
