"""statsmodels and SciPy referee on well-conditioned data."""

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import stats

import core


@pytest.fixture(params=[True, False], ids=["bias", "origin"])
def pair(request, table):
    X, y = table
    design = sm.add_constant(X) if request.param else X
    return core.fit(X, y, intercept=request.param), sm.OLS(y, design).fit()


def test_the_table_matches_statsmodels(pair):
    line, referee = pair
    found = core.infer(line)
    assert found.estimates == approx(referee.params)
    assert found.standard_errors == approx(referee.bse)
    assert found.t_values == approx(referee.tvalues)
    assert (found.df_model, found.df_residual) == (referee.df_model, referee.df_resid)
    assert [found.f_value, found.residual_sd**2] == approx([referee.fvalue, referee.scale])
    assert line.r_squared == approx(referee.rsquared)
    assert found.adjusted_r_squared == approx(referee.rsquared_adj)
    assert core.log_likelihood(line.mse, 60, line.mse) == approx(referee.llf)


def test_bands_and_influence_match_statsmodels(pair, table):
    (line, referee), (X, y) = pair, table
    bands, influence = referee.get_prediction(), referee.get_influence()
    assert core.infer(line).mean_se(X) == approx(bands.se_mean)
    assert core.infer(line).prediction_se(X) == approx(bands.se_obs)
    assert core.leverage(line, X) == approx(influence.hat_matrix_diag)
    assert core.cooks_distance(line, X, y) == approx(influence.cooks_distance[0])
    assert core.robust_standard_errors(line, X, y) == approx(referee.HC3_se)


def test_an_exact_fit_has_no_t_or_f():
    x, y = core.simulate(core.Recipe(noise=0))
    line = core.fit(x, y)
    found = core.infer(line)
    assert (found.t_values, found.f_value, found.adjusted_r_squared) == (None, None, 1)
    assert found.standard_errors.tolist() == [0, 0]
    assert core.robust_standard_errors(line, x, y).tolist() == [0, 0]
    assert core.cooks_distance(line, x, y) is None
    assert core.best_variance(y, line.predict(x)) is None


def test_two_points_leave_no_row_to_spare():
    assert core.infer(core.fit([1, 2], [3, 7])) is None


def test_the_mean_alone_has_its_usual_standard_error_and_no_f(handout):
    found = core.infer(core.fit(np.empty((100, 0)), handout[1]))
    assert (found.standard_errors[0], found.f_value) == (approx(stats.sem(handout[1])), None)


def test_a_leverage_of_one_has_no_hc3_or_cooks_distance(anscombe):
    x, y = anscombe.x4, anscombe.y4
    line = core.fit(x, y)
    assert core.leverage(line, x) == approx(np.where(x == 19, 1, 0.1))
    assert core.robust_standard_errors(line, x, y) is None
    assert core.cooks_distance(line, x, y) is None


def test_the_log_likelihood_is_the_sum_of_the_log_densities():
    e = np.array([-1.0, 0.5, 3.0])
    assert core.gaussian_density(e, 2) == approx(stats.norm.pdf(e, scale=2))
    assert core.log_likelihood(np.mean(e**2), 3, 4) == approx(stats.norm.logpdf(e, scale=2).sum())
    assert core.gaussian_density([1e150], 1e-100).tolist() == [0]


def test_the_learned_variance_closes_a_fixed_share_of_its_gap_each_step():
    assert core.learn_variance([2] * 6, 9, 0.1) == approx(4 + 5 * 0.9 ** np.arange(6))
