"""Figures from the course handout, from statsmodels on the housing data, and from NIST."""

import json

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import core

FEATURES = ["population", "median_income", "housing_median_age"]
NIST = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley"]
NIST += [f"Wampler{i}" for i in range(1, 6)]


def test_the_default_recipe_is_the_handout(handout):
    x, y = core.simulate(core.Recipe())
    assert x[:2] == approx([0.74908024, 1.90142861], abs=1e-8)
    assert np.array_equal([x, y], handout)


def test_the_handouts_best_line(handout):
    line = core.fit(*handout)
    assert [line.bias, *line.weights] == approx([5.21509616, 2.77011339], abs=1e-8)
    assert core.normal_equation(*handout) == approx([5.21509616, 2.77011339], abs=1e-8)
    assert line.predict([0.6, 0.9, 1.3]) == approx([6.87716419, 7.70819821, 8.81624356], abs=1e-8)


def test_the_handouts_errors(handout):
    x, y = handout
    line = core.fit(x, y)
    errors = [line.rmse, core.rmse(y, 6 + 2 * x), core.rmse(y, 5 + 3 * x)]
    assert errors == approx([0.8981005, 1.0090194, 0.9083539], abs=1e-7)
    assert core.mae(y, line.predict(x)) == approx(0.7010427, abs=1e-7)
    assert [line.r_squared, core.r_squared(y, line.predict(x))] == approx([0.7692735] * 2)


def test_rmse_weighs_large_errors_more_than_mae():
    assert core.mae([10, -20, 30], [0, 0, 0]) == 20
    assert core.rmse([10, -20, 30], [0, 0, 0]) == approx(21.602, abs=5e-4)


def test_the_handouts_inference(handout):
    found = core.infer(core.fit(*handout))
    assert [found.adjusted_r_squared, found.f_value] == approx([0.7669192, 326.7454])
    assert found.standard_errors == approx([0.1702866, 0.1532473])
    sides = stats.t.ppf([0.025, 0.975], found.df_residual)
    assert found.estimates[1] + sides * found.standard_errors[1] == approx([2.4659991, 3.0742277])
    middle = found.fit.predict([1.3])
    assert middle + sides * found.mean_se([1.3]) == approx([8.605591, 9.026896])
    assert middle + sides * found.prediction_se([1.3]) == approx([7.003616, 10.628871])


def test_the_handouts_likelihood_and_influence(handout):
    x, y = handout
    line = core.fit(x, y)
    variance = core.best_variance(y, line.predict(x))
    assert variance == approx(0.8065846)
    assert core.log_likelihood(line.mse, 100, variance) == approx(-131.1465266, abs=1e-7)
    assert core.leverage(line, x).max() == approx(0.0404726, abs=1e-7)
    assert core.cooks_distance(line, x, y).max() == approx(0.0869695, abs=1e-7)


def test_the_handouts_descent_is_still_moving(handout):
    run = core.descend(*handout, rate=0.01, steps=500)
    assert run.path[-1] == approx([4.5494065, 3.3576641], abs=1e-7)
    assert run.verdict == "moving"
    factor = core.factorise(*handout)
    assert core.rate_limit(factor) == approx(0.9685101, abs=1e-7)
    assert core.fastest_rate(factor) == approx(0.8949589, abs=1e-7)


@pytest.fixture
def parts(housing):
    return [housing.iloc[rows] for rows in core.split(len(housing))]


def test_housing_weights_and_standard_errors(parts):
    factor = core.factorise(parts[0][FEATURES], parts[0].median_house_value)
    found = core.infer(core.solve(factor))
    assert found.estimates == approx([-17_768.503, 2.975310, 43_399.000, 1_828.079])
    assert found.standard_errors == approx([2_505.219, 0.577508, 332.2425, 52.49527])
    per_sd = core.solve(factor.standardised())
    expected = [207_194.69, 3_382.99, 82_641.95, 23_037.67]
    assert [per_sd.bias, *per_sd.weights] == approx(expected, abs=0.005)


def test_housing_errors_on_training_and_test_rows(parts):
    train, test = parts
    assert (len(train), len(test)) == (16_512, 4_128)
    model = core.fit(train[FEATURES], train.median_house_value)
    expected = [(80_638.77, 60_156.24, 0.513561), (81_323.64, 60_457.31, 0.495308)]
    for rows, figures in zip(parts, expected, strict=True):
        pair = rows.median_house_value, model.predict(rows[FEATURES])
        assert (core.rmse(*pair), core.mae(*pair), core.r_squared(*pair)) == approx(figures)
    mean_only = core.fit(train[[]], train.median_house_value)
    assert core.rmse(test.median_house_value, mean_only.predict(test[[]])) == approx(114_485.64)


def test_the_weight_of_population_flips_with_its_company(parts):
    factor = core.factorise(parts[0][[*FEATURES, "households"]], parts[0].median_house_value)
    weights = [core.solve(factor.select(range(count))).weights[0] for count in (1, 3, 4)]
    assert weights == approx([-2.6471, 2.9753, -43.0163], abs=5e-5)


def test_standardising_housing_rounds_out_the_bowl(parts):
    raw = core.factorise(parts[0][FEATURES], parts[0].median_house_value)
    both = [raw, raw.standardised()]
    assert [s.condition_number() for s in both] == approx([5.338e7, 1.925], rel=3e-4)
    assert [core.rate_limit(s) for s in both] == approx([6.01e-7, 1.517], rel=1e-3)


def test_population_squared_does_not_wreck_the_housing_fit(housing):
    X = housing[FEATURES].assign(squared=housing.population**2)
    assert core.fit(X, housing.median_house_value).r_squared == approx(0.5102, abs=5e-5)


def test_housing_gaps_are_all_in_test_rows_and_filled_from_training(housing):
    train, test = core.split(len(housing))
    bedrooms = housing.total_bedrooms.to_numpy()
    filled, counts = core.fill_missing(bedrooms, train)
    assert counts.tolist() == [207] == [np.isnan(bedrooms[test]).sum()]
    assert set(filled[np.isnan(bedrooms), 0]) == {np.median(bedrooms[train])}
    columns, levels, baseline = core.one_hot(housing.ocean_proximity)
    assert (columns[:, levels.index("ISLAND")].sum(), baseline) == (5, "<1H OCEAN")


@pytest.mark.parametrize("name", NIST)
def test_five_digits_of_every_nist_figure(nist, name):
    certified = json.loads((nist / "certified.json").read_text())[name]
    data = np.loadtxt(nist / f"{name}.dat", skiprows=60)
    X = core.powers(data[:, 1], certified["degree"]) if data.shape[1] == 2 else data[:, 1:]
    found = core.infer(core.fit(X, data[:, 0], intercept=certified["intercept"]))
    ours = [*found.estimates, *found.standard_errors, found.residual_sd, found.fit.r_squared]
    theirs = [*certified["coef"], *certified["se"], certified["resid_sd"], certified["r2"]]
    assert ours == approx([float(value) for value in theirs], rel=1e-5, abs=0)
