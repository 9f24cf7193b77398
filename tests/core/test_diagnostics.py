import numpy as np
import pytest
from pytest import approx
from scipy import stats

import core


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
