import numpy as np
import pytest
from pytest import approx
from scipy import stats

import core
from core.numerics.patterns import f_to_z


def read(X, y, predicted=None):
    return core.read_residuals(core.fit(X, y), X, y, predicted)


def alarms(samples):
    """The share of samples read as curved, fanning, with outliers, and as any of them."""
    flags = np.array([(r.curved, r.fanning, r.outliers) for r in (read(*s) for s in samples)])
    return [*flags.mean(axis=0), flags.any(axis=1).mean()]


def simulated(count, **settings):
    return (core.simulate(core.Recipe(seed=seed, **settings)) for seed in range(count))


@pytest.mark.parametrize("n", [10, 14, 20, 50, 100, 500, 5000])
def test_clean_samples_rarely_raise_an_alarm(n):
    assert alarms(simulated(400 if n < 1000 else 100, n=n))[3] < 0.08


@pytest.mark.parametrize(("n", "d"), [(15, 3), (40, 5), (200, 3)])
def test_many_skewed_features_raise_no_more_alarms(n, d):
    random = np.random.RandomState(0)
    tables = np.exp(random.randn(200, n, d))
    assert alarms((X, X.sum(axis=1) + random.randn(n)) for X in tables)[3] < 0.1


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
    curved, fanning, outliers, _ = alarms(simulated(30, shape=shape, noise=noise))
    assert (curved, fanning, outliers) == (1, 0, 0)


def test_the_outlying_rows_are_named():
    reading = read(*core.simulate(core.Recipe(noise_kind="outliers")))
    assert reading.outlier_rows == (0, 20, 40, 60, 80)


def test_anscombes_quartet_reads_four_ways(anscombe):
    readings = [read(anscombe[f"x{i}"], anscombe[f"y{i}"]) for i in "1234"]
    assert readings == [
        core.Reading(),
        core.Reading(curved=True),
        core.Reading(outlier_rows=(2,)),
        core.Reading(lone_rows=(7,)),
    ]
    assert [r.lone_points for r in readings] == [False, False, False, True]


def test_a_negligible_effect_is_no_pattern_however_many_rows():
    x, y = core.simulate(core.Recipe(n=200_000))
    y = 3 * x + 0.15 * (x - 1) ** 2 + (y - 5 - 3 * x) * (1 + 0.03 * x)
    assert read(x, y, core.fit(x, y).predict(x) + 0.03) == core.Reading()


def test_a_bend_in_a_minor_feature_is_found():
    u, v, noise = np.random.RandomState(0).randn(3, 200)
    assert read(np.column_stack([u, v]), 10 * u + v**2 + noise).curved


def test_housing_residuals_fan_out(housing):
    X = housing[["population", "median_income", "housing_median_age"]]
    assert read(X, housing.median_house_value).fanning


def test_only_a_line_that_is_clearly_off_is_tilted(handout):
    x, y = handout
    assert read(x, y) == read(x, y, 5 + 3 * x) == core.Reading()
    assert read(x, y, 6 + 2 * x) == read(x, y, 6 + 2.77 * x) == core.Reading(tilted=True)


def test_rounding_is_not_read(handout):
    x = handout[0]
    assert read(x, 5 + 3 * x) == read(x, 5 + 3 * x, 5 + 3 * x) == core.Reading(exact=True)
    assert read(x, 5 + 3 * x, 6 + 2 * x) == core.Reading(tilted=True)


def test_a_handful_of_rows_is_too_few():
    assert read([1, 2, 3, 4, 5], [1, 4, 9, 16, 25]) == core.Reading(too_few=True)
    assert read([1, 2], [1, 4]) == core.Reading(too_few=True, exact=True)


def test_identical_x_or_no_features_can_still_show_an_outlier():
    y = np.append(np.cos(np.arange(29)), 20)
    assert read([0.1] * 30, y) == read(np.empty((30, 0)), y) == core.Reading(outlier_rows=(29,))


@pytest.mark.parametrize(("x_unit", "y_unit"), [(1e-100, 1e100), (1e100, 1e-100)])
def test_units_do_not_change_a_reading(x_unit, y_unit):
    x, y = core.simulate(core.Recipe(shape="curve", noise_kind="fanning"))
    assert read((x + 1e6) * x_unit, y * y_unit) == core.Reading(curved=True, fanning=True)


@pytest.mark.parametrize(("top", "bottom"), [(1, 10), (1, 100), (6, 20), (6, 5000)])
def test_the_normal_stand_in_for_f_is_close(top, bottom):
    ratio = stats.f.isf(0.01, top, bottom)
    assert f_to_z(ratio * top, top, bottom, bottom) == approx(stats.norm.isf(0.01), abs=0.05)


def test_normal_quantiles_match_scipy():
    assert core.normal_quantiles(4) == approx(stats.norm.ppf([0.125, 0.375, 0.625, 0.875]))
    assert core.normal_quantiles(200_000, [0]) == approx(stats.norm.ppf([2.5e-6]))


def test_the_principal_axis_is_steeper_than_least_squares(handout):
    x, y = handout
    across, up = np.linalg.eigh(np.cov(x / 0.004, y / 0.03))[1][:, -1]
    bias, weight = core.principal_axis(x, y, 0.004, 0.03)
    assert weight == approx(up * 0.03 / (across * 0.004)) and weight > 2.78
    assert bias + weight * x.mean() == approx(y.mean())


@pytest.mark.parametrize(
    ("x", "y"),
    [([1, 1, 1], [1, 2, 3]), ([0, 0, 1, 1], [0, 1, 0, 1]), ([0, 0, 1, 1], [0, 9, 0, 9])],
)
def test_a_vertical_or_round_cloud_has_no_principal_line(x, y):
    assert core.principal_axis(x, y, 1, 1) is None
