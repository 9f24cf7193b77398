"""The reading of residuals: each pattern is found, and clean data are left alone."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from statsmodels.stats.stattools import durbin_watson

import core
from pages.pictures import patterns
from pages.pictures.patterns import Reading
from tests.core.conftest import SETS
from tests.handout import X, Y

sweep = pytest.mark.sweep


def read(X, y, time=None):
    X, y = np.asarray(X, float), np.asarray(y, float)
    X = X[:, None] if X.ndim == 1 else X
    return patterns.read(core.fit(X, y), X, y, time)


def alarms(samples):
    """The share of samples read as curved, fanning, with outliers, and as anything at all."""
    readings = [read(*sample) for sample in samples]
    flags = [(r.curved, r.fanning, bool(r.outlier_rows), r != Reading()) for r in readings]
    return np.mean(flags, axis=0).tolist()


def simulated(count, **settings):
    return (core.simulate(core.Recipe(seed=seed, **settings)) for seed in range(count))


@sweep
@pytest.mark.parametrize("n", [10, 14, 20, 50, 100, 500, 6000])
def test_about_1_clean_sample_in_20_raises_an_alarm(n):
    assert alarms(simulated(400 if n < 1000 else 100, n=n))[3] < 0.075


@sweep
@pytest.mark.parametrize("n", [16, 100])
def test_a_clean_series_raises_hardly_more(n):
    assert alarms((x, y, np.arange(n)) for x, y in simulated(400, n=n))[3] < 0.085


@pytest.mark.parametrize(("n", "d"), [(15, 3), (40, 5), (200, 3)])
def test_many_skewed_features_make_no_patterns(n, d):
    random = np.random.RandomState(0)
    tables = np.exp(random.randn(200, n, d))
    assert sum(alarms((X, X.sum(axis=1) + random.randn(n)) for X in tables)[:3]) < 0.1


@sweep
@pytest.mark.parametrize("n", [10, 15, 30, 100, 1000])
def test_an_x_typed_ten_times_too_large_is_named(n):
    named = []
    for x, y in simulated(400 if n < 1000 else 100, n=n):
        slope = np.polyfit(x, y, 1)[0]
        x[1] *= 10
        if abs(np.polyfit(x, y, 1)[0] / slope - 1) >= 1 / 3:
            named.append(1 in read(x, y).influential_rows)
    assert len(named) > 20 and np.mean(named) >= 0.95


@pytest.mark.parametrize("n", [40, 100, 1000])
@pytest.mark.parametrize(
    ("settings", "label"),
    [
        ({"shape": "curve"}, 0),
        ({"shape": "wave"}, 0),
        ({"noise_kind": "fanning"}, 1),
        ({"noise_kind": "outliers"}, 2),
    ],
)
def test_each_pattern_is_found_and_seldom_taken_for_another(n, settings, label):
    shares = alarms(simulated(80, n=n, **settings))[:3]
    assert shares.pop(label) > 0.9
    assert max(shares) <= 0.1


def test_a_curve_and_a_fan_are_found_together():
    curved, fanning, outliers, _ = alarms(simulated(40, shape="curve", noise_kind="fanning"))
    assert min(curved, fanning) > 0.9 and outliers <= 0.1


@pytest.mark.parametrize("shape", ["curve", "wave"])
@pytest.mark.parametrize("noise", [0, 0.05])
def test_a_bend_with_little_or_no_noise_is_only_a_bend(shape, noise):
    assert alarms(simulated(30, shape=shape, noise=noise))[:3] == [1, 0, 0]


@pytest.mark.parametrize("n", [100, 30_000])
def test_the_outlying_rows_are_named_in_a_table_of_any_size(n):
    reading = read(*core.simulate(core.Recipe(n=n, noise_kind="outliers")))
    assert reading == Reading(outlier_rows=tuple(range(0, n, 20)))


def test_a_large_table_shows_its_bend_its_fan_and_its_one_typo():
    x, y = core.simulate(core.Recipe(n=50_000, shape="curve", noise_kind="fanning"))
    x[7] = 900
    seen = read(x, y)
    assert (seen.curved, seen.fanning, seen.influential_rows) == (True, True, (7,))


def test_anscombes_quartet_reads_four_ways():
    table = pd.read_csv(SETS / "anscombe.csv")
    assert [read(table[f"x{i}"], table[f"y{i}"]) for i in "1234"] == [
        Reading(),
        Reading(curved=True),
        Reading(outlier_rows=(2,), influential_rows=(2,)),
        Reading(lone_rows=(7,)),
    ]


def test_a_negligible_effect_is_no_pattern_however_many_rows():
    x, y = core.simulate(core.Recipe(n=200_000))
    y = 3 * x + 0.15 * (x - 1) ** 2 + (y - 5 - 3 * x) * (1 + 0.03 * x)
    assert read(x, y) == Reading()
    assert not patterns.is_tilted(core.fit(x, y), np.full(len(x), 0.03))


def test_a_bend_in_a_minor_feature_is_found():
    u, v, noise = np.random.RandomState(0).randn(3, 200)
    assert read(np.column_stack([u, v]), 10 * u + v**2 + noise).curved


def test_a_bend_that_the_model_already_has_is_not_found_again():
    samples = simulated(100, shape="curve")
    assert alarms((core.powers(x, 2), y) for x, y in samples)[0] <= 0.05


def test_only_a_line_that_is_clearly_off_is_tilted():
    best = core.fit(X, Y)
    lines = 5 + 3 * X, 6 + 2 * X, 6 + 2.77 * X
    assert [patterns.is_tilted(best, best.predict(X) - y) for y in lines] == [False, True, True]


def test_rounding_is_not_read():
    assert read(X, 5 + 3 * X) == Reading(exact=True)


def test_a_handful_of_rows_is_too_few():
    assert read([1, 2, 3, 4, 5], [1, 4, 9, 16, 25]) == Reading(too_few=True)
    assert read([1, 2], [1, 4]) == Reading(too_few=True, exact=True)


def test_identical_x_or_no_features_can_still_show_an_outlier():
    y = np.append(np.cos(np.arange(29)), 20)
    assert read([0.1] * 30, y).outlier_rows == read(np.empty((30, 0)), y).outlier_rows == (29,)


@pytest.mark.parametrize(("x_unit", "y_unit"), [(1e-100, 1e100), (1e100, 1e-100)])
def test_units_do_not_change_a_reading(x_unit, y_unit):
    x, y = core.simulate(core.Recipe(shape="curve", noise_kind="fanning"))
    assert read((x + 1e6) * x_unit, y * y_unit) == Reading(curved=True, fanning=True)


def test_dependence_is_read_in_time_order_whatever_the_order_of_the_rows():
    table = pd.read_csv(SETS / "longley.csv")
    e = table.POP - np.polyval(np.polyfit(table.UNEMP, table.POP, 1), table.UNEMP)
    mixed = table.sample(frac=1, random_state=0)
    found = read(mixed.UNEMP, mixed.POP, mixed.YEAR.to_numpy()).durbin_watson
    assert found == approx(durbin_watson(e)) == approx(0.85, abs=0.005)


def test_rows_merely_sorted_by_their_target_are_not_dependent():
    order = np.argsort(Y)
    assert read(X[order], Y[order]) == Reading()
    years = np.arange(100)[order] // 10  # Within each year, the rows are sorted by y.
    assert read(X[order], Y[order], years) == Reading()
    assert read(X, Y, time=Y) == Reading()


@sweep
def test_any_small_awkward_table_can_be_read():
    random = np.random.RandomState(0)
    for _ in range(1500):
        n, d = random.randint(2, 25), random.randint(4)
        X, y = random.poisson(random.rand(d), (n, d)), random.poisson(random.rand(), n)
        seen = read(X, y, random.randint(12, size=n))
        assert set(seen.outlier_rows + seen.influential_rows + seen.lone_rows) <= set(range(n))
