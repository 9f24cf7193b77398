"""Print core's accuracy, speed and memory beside the usual libraries, as Markdown tables.

REFERENCE_DATA=path/to/reference python -m tests.benchmarks.core_speed
"""

import json
import os
import time
import tracemalloc
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from scipy.special import fdtrc, stdtr, stdtrit
from sklearn.linear_model import LinearRegression

import core
from pages.pictures.patterns import Reading, read

SHAPES = [
    (100, 1),
    (1_000, 3),
    (5_000, 1),
    (20_640, 13),
    (100_000, 5),
    (1_000_000, 1),
    (1_000_000, 10),
    (300, 30),
    (50_000, 40),
    (5_000, 100),
    (1_000, 300),
]


def table(header, rows):
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(map(str, row)) + " |")
    print()


def milliseconds(call, budget=0.4):
    """The best of at least five calls, which is the one least disturbed by other programs."""
    time.sleep(0.15)  # Let the last library's BLAS threads stop spinning.
    times, deadline = [], time.perf_counter() + budget
    while len(times) < 5 or time.perf_counter() < deadline:
        began = time.perf_counter()
        call()
        times.append(time.perf_counter() - began)
    return 1000 * min(times)


def digits(found, certified):
    certified = np.array(certified, dtype=float)
    error = np.abs(found - certified) / np.where(certified == 0, 1, np.abs(certified))
    return f"{abs(np.log10(np.clip(error.max(), 1e-15, 1))):.1f}"


def accuracy_row(folder, name, answer):
    data = np.loadtxt(folder / f"{name}.dat", skiprows=60)
    y, X, intercept = data[:, 0], data[:, 1:], answer["intercept"]
    X = core.powers(X, answer["degree"]) if X.shape[1] == 1 else X
    design = core.with_ones(X) if intercept else X
    found = core.infer(core.fit(X, y, intercept=intercept))
    sklearn = LinearRegression(fit_intercept=intercept).fit(X, y)
    with warnings.catch_warnings(action="ignore"):
        others = [
            np.append(sklearn.intercept_, sklearn.coef_)[-design.shape[1] :],
            sm.OLS(y, design).fit().params,
            np.linalg.lstsq(design, y)[0],
            np.linalg.inv(design.T @ design) @ design.T @ y,
        ]
    return [
        name,
        digits(found.estimates, answer["coef"]),
        digits(found.standard_errors, answer["se"]),
        digits(found.residual_sd, answer["resid_sd"]),
        digits(found.fit.r_squared, answer["r2"]),
        *(digits(estimates, answer["coef"]) for estimates in others),
    ]


def accuracy():
    if "REFERENCE_DATA" not in os.environ:
        print("No accuracy table: REFERENCE_DATA is not set.\n")
        return
    folder = Path(os.environ["REFERENCE_DATA"]) / "nist"
    certified = json.loads((folder / "certified.json").read_text())
    ours = ["Coefficients", "Standard errors", "Residual SD", "R²"]
    table(
        ["Set", *ours, "scikit-learn", "statsmodels", "lstsq", "Inverse"],
        [accuracy_row(folder, name, answer) for name, answer in certified.items()],
    )


def sample(n, d):
    random = np.random.RandomState(0)
    X = random.randn(n, d)
    return X, X @ random.randn(d) + random.randn(n)


def our_table(X, y):
    found = core.infer(core.fit(X, y))
    p = 2 * stdtr(found.df_residual, -np.abs(found.t_values))
    margin = stdtrit(found.df_residual, 0.975) * found.standard_errors
    return found, p, margin, fdtrc(found.df_model, found.df_residual, found.f_value)


def statsmodels_table(design, y):
    found = sm.OLS(y, design).fit()
    return found.bse, found.pvalues, found.conf_int(), found.rsquared_adj, found.f_pvalue


def speed_row(n, d):
    X, y = sample(n, d)
    fit = milliseconds(partial(core.fit, X, y))
    sklearn = milliseconds(partial(LinearRegression().fit, X, y))
    ours = milliseconds(partial(our_table, X, y))
    theirs = milliseconds(partial(statsmodels_table, core.with_ones(X), y))
    tracemalloc.start()
    our_table(X, y)
    memory = tracemalloc.get_traced_memory()[1] / (X.nbytes + y.nbytes)
    tracemalloc.stop()
    ratios = [f"{sklearn / fit:.1f}×", f"{ours:.3g}", f"{theirs / ours:.1f}×", f"{memory:.2f}×"]
    return [f"{n:,} × {d}", f"{fit:.3g}", *ratios]


def descent_row(n):
    X, y = sample(n, 1)
    run = partial(core.descend, X, y, rate=0.01)
    full = partial(core.descend_factor, core.factorise(X, y), rate=0.01)
    calls = [
        partial(full, steps=500),
        partial(full, steps=5000),
        partial(run, steps=5000, batch_size=1),
        partial(run, steps=5000, batch_size=32),
        partial(read, core.fit(X, y), X, y),
    ]
    return [f"{n:,}", *(f"{milliseconds(call):.3g}" for call in calls)]


def typos_named(n):
    """For each sample whose slope an x ten times too large moves by a third: is the row named?"""
    for seed in range(1000):
        x, y = core.simulate(core.Recipe(n, seed=seed))
        before = core.fit(x, y).weights[0]
        x[1] *= 10
        if abs((after := core.fit(x, y)).weights[0] / before - 1) >= 1 / 3:
            yield 1 in read(after, x[:, None], y).influential_rows


def alarm_row(n):
    """The share of clean samples with any alarm, then of each pattern that is recognised."""

    def readings(count, **settings):
        samples = (core.simulate(core.Recipe(n, seed=seed, **settings)) for seed in range(count))
        return [read(core.fit(x, y), x[:, None], y) for x, y in samples]

    hits = [
        [r != Reading() for r in readings(1000)],
        [r.curved for r in readings(200, shape="curve")],
        [r.curved for r in readings(200, shape="wave")],
        [r.fanning for r in readings(200, noise_kind="fanning")],
        [bool(r.outlier_rows) for r in readings(200, noise_kind="outliers")],
        list(typos_named(n)),
    ]
    return [f"{n:,}", *(f"{np.mean(flags):.1%}" for flags in hits)]


def main():
    accuracy()
    table(
        ["n", "False alarms", "Curve", "Wave", "Fanning", "Outliers", "Typo"],
        [alarm_row(n) for n in (10, 20, 30, 100, 1_000)],
    )
    table(
        ["n × d", "fit, ms", "Against scikit-learn", "Table, ms", "Against statsmodels", "Memory"],
        [speed_row(n, d) for n, d in SHAPES],
    )
    table(
        ["n", "500 steps", "5,000 steps", "5,000, batch 1", "5,000, batch 32", "Reading"],
        [descent_row(n) for n in (100, 5_000, 1_000_000)],
    )
    repeat = milliseconds(partial(core.repeat_samples, core.Recipe(), 500))
    print(f"repeat_samples, 500 samples of 100: {repeat:.2g} ms")


if __name__ == "__main__":
    main()
