"""Each verdict of a descent run, against what it claims, worked out from the rows."""

from collections import Counter
from itertools import product

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import core
from tests.core.conftest import SETS
from tests.handout import X, Y

COLUMNS = {
    "anscombe": ("x3", "y3"),
    "co2": ("week", "co2"),
    "engel": ("income", "foodexp"),
    "housing": ("median_income", "median_house_value"),
    "longley": ("UNEMP", "POP"),
    "penguins": ("flipper_length_mm", "body_mass_g"),
}


def points(name, standardised=False):
    x, y = X, 5 + 3 * X if name == "noiseless" else Y
    if name in COLUMNS:
        table = pd.read_csv(SETS / f"{name}.csv").rename_axis("week").reset_index()[:2000]
        x, y = table[list(COLUMNS[name])].dropna().to_numpy(float).T
    return ((x - x.mean()) / x.std() if standardised else x), y


def claims(x, y, run, share, batch):
    """For each verdict, whether its sentence would be true of this path."""
    A = np.column_stack([np.ones(len(x)), x])
    best = np.linalg.lstsq(A, y)[0]
    least = np.sqrt(np.mean((y - A @ best) ** 2))
    rmse = np.sqrt(np.mean((y - run.path @ A.T) ** 2, axis=1))
    late = rmse[len(rmse) * 4 // 5 :]
    there = (np.abs(run.path - best) * np.sqrt(np.mean(A**2, axis=0)) <= y.std() / 1000).all(axis=1)
    swings = np.linalg.norm(np.diff(run.path, axis=0), axis=1)
    step = run.arrival or 0
    rises = (np.diff(rmse) > 0).any()
    return {
        "converged": there[step:].all() and (step == 0 or not there[step - 1]),
        "moving": not there[-len(late) :].all() and share < 1 and late.min() < 2 * rmse[0],
        "hovering": batch and late.mean() <= 1.2 * least and late.max() <= 2 * least,
        "unstable": batch
        and rises
        and (share >= 1 or late.mean() > 1.2 * least or late.max() > 2 * least),
        "bouncing": not batch and share == 1 and swings[-1] == approx(swings[-2], rel=0.05),
        "diverged": late.max() > rmse[0] if batch else share > 1 and swings[-1] > swings[-3],
    }


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["handout", "noiseless", *COLUMNS])
def test_no_verdict_contradicts_its_run(name):
    seen = Counter()
    shares = [0.002, 0.05, 0.2, 0.4, 0.8, 0.96, 1, 1.03, 3]
    grid = product([False, True], shares, [0, 0.8], [None, 1, 8], [40, 400])
    data = {standardised: points(name, standardised) for standardised in (False, True)}
    for seed, (standardised, share, momentum, batch, steps) in enumerate(grid):
        x, y = data[standardised]
        curvature = np.linalg.eigvalsh([[1, x.mean()], [x.mean(), np.mean(x**2)]])[-1]
        rate = share * 2 * (1 + momentum) / curvature
        run = core.descend(
            x, y, rate=rate, steps=steps, momentum=momentum, batch_size=batch, seed=seed
        )
        settings = standardised, share, momentum, batch, steps, run.verdict, run.rmse[-3:]
        assert claims(x, y, run, share, batch)[run.verdict], settings
        assert (run.arrival is not None) == (run.verdict == "converged")
        seen[run.verdict] += 1
    assert len(seen) >= 5


@pytest.mark.parametrize(
    ("name", "rate", "momentum"), [("engel", 0.8, 0), ("handout", 0.8, 0), ("handout", 0.5, 0.8)]
)
def test_a_run_thrown_about_by_single_rows_is_not_near_the_bottom(name, rate, momentum):
    x, y = points(name, standardised=name == "engel")
    run = core.descend(x, y, rate=rate, steps=500, momentum=momentum, batch_size=1)
    assert run.verdict in ("unstable", "diverged")
    assert run.late_rmse > 1.5 * core.fit(x, y).rmse


def test_exactly_on_the_limit_a_run_bounces_at_one_size():
    run = core.descend(*points("penguins", standardised=True), rate=2, steps=500)
    assert (run.verdict, run.rmse) == ("bouncing", approx(run.rmse[0]))


@pytest.mark.parametrize(("rate", "steps", "arrival"), [(0.39, 200, 99), (0.93, 150, 95)])
def test_the_step_of_arrival_does_not_depend_on_how_long_the_run_goes_on(rate, steps, arrival):
    assert [core.descend(X, Y, rate=rate, steps=k).arrival for k in (steps, 5000)] == [arrival] * 2


@pytest.mark.parametrize("seed", range(20))
def test_a_short_gentle_stochastic_run_is_still_moving(seed):
    run = core.descend(X, Y, rate=0.01, steps=10 + 10 * seed, batch_size=1, seed=seed)
    assert run.verdict == "moving"
