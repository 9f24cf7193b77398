import tracemalloc

import numpy as np
import pytest
from pytest import approx

import core


@pytest.mark.parametrize("offset", [1.7e9, 1.7e12, -1e13])
def test_shifting_x_to_unix_time_keeps_the_slope(offset):
    x = offset + 60 * np.arange(5)
    line = core.fit(x, [1, 3, 2, 5, 4])
    assert [*line.weights, line.r_squared] == approx([1 / 75, 0.64], rel=1e-12)
    assert line.predict(x) == approx([1.4, 2.2, 3, 3.8, 4.6], rel=1e-12)


def test_predictions_keep_their_digits_when_the_mean_time_is_not_a_float():
    x = 1.7e12 + np.array([0, 1, 3])
    assert core.fit(x, [1, 3, 7]).predict(x) == approx([1, 3, 7], rel=1e-13)


def test_millions_beside_a_flag():
    X = np.column_stack([1e7 * np.arange(1, 6), [0, 1, 1, 0, 1]])
    line = core.fit(X, [6, 17, 18, 9, 20])
    assert [line.bias, *line.weights] == approx([5, 1e-7, 10], rel=1e-12, abs=0)
    assert line.unique and line.exact and line.rank == 3


@pytest.mark.parametrize("seed", range(10))
def test_badly_scaled_and_alike_columns_match_exact_arithmetic(exact_fit, seed):
    random = np.random.RandomState(seed)
    u = random.randn(30, 5)
    X = np.column_stack(
        [
            1.7e9 + 100 * u[:, 0],
            1e-9 * u[:, 1],
            u[:, 2] > 0,
            1e8 * u[:, 3],
            u[:, 3] + 1e-6 * u[:, 4],
        ]
    )
    y = u.sum(axis=1) + random.randn(30)
    theta, predicted = exact_fit(X, y)
    line = core.fit(X, y)
    assert [line.bias, *line.weights] == approx(theta, rel=1e-7, abs=0)
    assert line.predict(X) == approx(predicted, abs=1e-8)


def test_a_degree_15_polynomial_matches_exact_arithmetic(exact_fit, handout):
    X, y = core.powers(handout[0], 15), handout[1]
    line = core.fit(X, y)
    assert line.unique
    assert line.predict(X) == approx(exact_fit(X, y)[1], abs=1e-4)


@pytest.mark.parametrize("scale", [1e-200, 1e-20, 1e20, 1e140])
def test_extreme_units_only_scale_the_weight(handout, scale):
    x, y = handout
    found = core.infer(core.fit(x * scale, y))
    assert found.estimates * [1, scale] == approx([5.21509616, 2.77011339])
    assert found.standard_errors * [1, scale] == approx([0.1702866, 0.1532473])


def test_a_full_set_of_dummies_predicts_rightly_and_is_named():
    X = [[1, 0], [1, 0], [0, 1], [0, 1]]
    line = core.fit(X, [1, 3, 6, 8])
    assert line.predict(X) == approx([2, 2, 7, 7])
    assert (line.unique, line.rank, line.dependent_columns) == (False, 2, (0, 1))
    assert core.infer(line) is None
    assert core.robust_standard_errors(line, X, [1, 3, 6, 8]) is None


def test_a_constant_column_is_named_and_gets_no_weight():
    line = core.fit([[1, 7], [2, 7], [3, 7], [4, 7]], [3, 5, 7, 9])
    assert [line.bias, line.weights[0]] == approx([1, 2])
    assert (line.weights[1], line.constant_columns, line.dependent_columns) == (0, (1,), ())


@pytest.mark.parametrize("column", [[0.1] * 100, [0.0] * 100, [0.3, 0.1 + 0.2] * 50])
def test_rounding_does_not_make_a_constant_into_a_feature(handout, column):
    x, y = handout
    line = core.fit(np.column_stack([x, column]), y)
    assert [line.bias, *line.weights] == approx([5.21509616, 2.77011339, 0])
    assert (line.unique, line.constant_columns) == (False, (1,))
    assert line.factor.feature_sds[1] == 0


@pytest.mark.parametrize(
    "twin", [lambda t: t / 86_400, lambda t: t - 1.7e9, lambda t: 1.8 * t + 32]
)
@pytest.mark.parametrize("n", [20, 30_000])
def test_one_time_in_two_units_is_dependent_and_a_bystander_is_not(twin, n):
    random = np.random.RandomState(0)
    seconds, other = 1.7e9 + random.randint(3600, size=n), random.randn(n)
    y = (seconds - 1.7e9) / 1000 + other + random.randn(n)
    X = np.column_stack([seconds, other, twin(seconds)])
    plain = np.column_stack([np.ones(n), seconds - 1.7e9, other])
    line = core.fit(X, y)
    assert line.dependent_columns == (0, 2)
    assert line.predict(X) == approx(plain @ np.linalg.lstsq(plain, y)[0], abs=1e-7)
    assert not core.solve(line.factor.standardised()).unique
    assert line.factor.condition_number() is None


@pytest.mark.parametrize(("n", "d"), [(1, 1), (3, 3), (4, 40)])
def test_more_parameters_than_rows_fit_exactly_but_not_uniquely(n, d):
    random = np.random.RandomState(0)
    X, y = random.randn(n, d), random.randn(n)
    line = core.fit(X, y)
    assert line.predict(X) == approx(y)
    assert (line.exact, line.unique, line.rank, core.infer(line)) == (True, False, n, None)


def test_a_line_through_the_origin_reports_the_uncentred_r_squared():
    x, y = [1, 2, 3], [11, 10, 12]
    line = core.fit(x, y, intercept=False)
    assert (line.bias, line.weights[0]) == (0, approx(67 / 14))
    assert line.r_squared == approx(0.87847, abs=5e-6)
    assert core.r_squared(y, line.predict(x), centred=False) == approx(0.87847, abs=5e-6)
    assert core.r_squared(y, line.predict(x)) == approx(-21.1786, abs=5e-5)


def test_without_an_intercept_a_constant_column_acts_as_the_bias(handout):
    line = core.fit(core.with_ones(handout[0]), handout[1], intercept=False)
    assert line.unique
    assert line.weights == approx([5.21509616, 2.77011339])


def test_a_constant_y_has_no_r_squared():
    line = core.fit([1, 2, 3], [0.1] * 3)
    assert (line.bias, line.weights[0], line.r_squared, line.exact) == (0.1, 0, None, True)
    assert core.r_squared([0.1] * 3, [0.1, 0.2, 0.3]) is None


def test_no_features_predict_the_mean():
    line = core.fit(np.empty((3, 0)), [1, 2, 6])
    assert line.predict(np.empty((2, 0))) == approx([3, 3])
    assert (line.unique, line.r_squared, line.mse) == (True, 0, approx(14 / 3))


@pytest.mark.parametrize("n", [2, 3, 100, 5000, 200_000])
def test_rounding_is_exact_and_faint_noise_is_not(n):
    for seed in range(5):
        assert core.fit(*core.simulate(core.Recipe(n=n, noise=0, seed=seed))).exact
    assert core.fit(*core.simulate(core.Recipe(n=n, noise=1e-10))).exact == (n == 2)


@pytest.mark.parametrize("penalty", [0, 1e-3, 1, 1e6])
def test_ridge_solves_its_own_normal_equation(table, penalty):
    X, y = table
    Z = (X - X.mean(axis=0)) / X.std(axis=0)
    per_sd = np.linalg.solve(Z.T @ Z / 60 + penalty * np.eye(3), Z.T @ y / 60)
    model = core.ridge(X, y, penalty)
    assert model.weights == approx(per_sd / X.std(axis=0))
    assert model.predict(X) == approx(y.mean() + Z @ per_sd)
    assert model.bias + X @ model.weights == approx(y.mean() + Z @ per_sd)


def test_ridge_shares_a_weight_between_twins_and_ignores_a_constant():
    X = [[1, 1, 7], [2, 2, 7], [3, 3, 7]]
    assert core.solve_ridge(core.factorise(X, [3, 5, 7]), 2).weights == approx([0.5, 0.5, 0])


@pytest.mark.parametrize("factor", [1, 0.1, 0])
def test_the_textbook_inverse_refuses_a_singular_matrix(handout, factor):
    x, y = handout
    with pytest.raises(core.InputError, match="no inverse"):
        core.normal_equation(np.column_stack([x, factor * x]), y)


@pytest.mark.parametrize(
    "work", [lambda line, X, y: core.infer(line), core.robust_standard_errors, core.cooks_distance]
)
def test_extra_memory_stays_under_twice_the_input(work):
    X, y = np.random.RandomState(0).randn(100_000, 4), np.arange(100_000.0)
    tracemalloc.start()
    work(core.fit(X, y), X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * (X.nbytes + y.nbytes)


def test_a_printed_fit_shows_what_a_student_asks_for(handout):
    printed = "Fit(bias=5.2151, weights=[2.77011], rmse=0.898101, r_squared=0.769274)"
    assert str(core.fit(*handout)) == printed
    assert "unique=False" in str(core.fit([2, 2, 2], [4, 5, 6]))


@pytest.mark.parametrize("unit", [1e-30, 1, 1e30])
def test_rounding_is_cleaned_away_in_any_units_and_a_small_truth_is_kept(handout, unit):
    x = handout[0]
    line = core.fit(x, 3 * x * unit)
    assert line.theta[0] == 0 and not line.clean(3 * x * unit - line.predict(x)).any()
    assert line.clean(1e-11 * unit) == 1e-11 * unit
    assert core.fit(x, (3 * x + 1e-11) * unit).theta[0] == approx(1e-11 * unit, rel=1e-3, abs=0)


@pytest.mark.parametrize("n", [12, 100])
def test_errors_by_size_are_those_of_a_separate_fit_at_each_size(handout, n):
    X, y = core.powers(handout[0] - 1, 15), handout[1]
    train, test = core.factorise(X[:n], y[:n]), core.factorise(X[50:], y[50:])
    for k, errors in enumerate(core.errors_by_size(train, test, range(16))):
        misses = y - core.fit(X[:n, :k], y[:n]).predict(X[:, :k])
        expected = [np.sqrt(np.mean(misses[rows] ** 2)) for rows in (slice(n), slice(50, None))]
        assert errors == approx(expected, rel=1e-4, abs=1e-4)
