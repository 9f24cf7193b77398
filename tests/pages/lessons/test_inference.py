import re

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx

from data import bundled
from pages.pictures.picture import unpack
from tests.pages.visit import draw, given, numbers, parts, scene, table, visit, words

LONGLEY = {"data": "longley", "target": "POP", "features": "UNEMP"}


def values(text):
    return [
        float(each) for each in re.findall(r"-?[\d.]+", text.replace(",", "").replace("−", "-"))
    ]


@pytest.mark.parametrize(
    ("link", "phrases"),
    [
        ({}, ["R² is 0.769 (adjusted, 0.767)", "326.7", "5.215 0.170"]),
        ({}, ["2.770 0.153 18.08 < 0.001 2.466 to 3.074"]),
        ({"view": "bands"}, ["8.606 to 9.027", "7.004 to 10.629"]),
        ({"view": "bands", "at": 9}, ["at is “9” but must be from", "ŷ at 1.3"]),
        ({"view": "bands", "at": 2.4}, ["Outside the data"]),
        ({"view": "bands", "shape": "curve", "at": 1}, ["Curved", "wrong shape"]),
        ({"view": "r2"}, ["R² 0.769"]),
        ({"model": "housing"}, ["−17,769 2,505", "2.975 0.578", "43,399 332.2", "52.495"]),
        ({"n": 2}, ["no row is left to measure the noise"]),
        ({"noise": 0}, ["t, p and F are undefined"]),
        ({"kind": "fanning"}, ["Fanning", "assume noise of one size"]),
        ({"robust": "true"}, ["use_t=True"]),
        ({"data": "engel"}, ["Curved", "Fanning", "Row 138 pulls"]),
        (LONGLEY, ["0.003", "Not independent", "too much certainty"]),
        (LONGLEY | {"view": "bands"}, ["Not independent"]),
        ({"view": "samples", "shape": "wave"}, ["no true weight to catch"]),
        ({"view": "junk", "model": "housing"}, ["too small to see"]),
        ({"view": "junk", "n": 5}, ["more weights than the training rows can decide"]),
        ({"view": "junk", "data": "co2"}, ["the test uses the latest"]),
        ({"table": table({"x": [4, 4, 4], "y": [1, 2, 3]})}, ["no variation in x"]),
        ({"view": "r2", "table": table({"x": [1, 2, 3], "y": [5, 5, 5]})}, ["R² is undefined"]),
    ],
)
def test_what_the_picture_says(link, phrases):
    text = words(draw("inference", **link))
    assert [each for each in phrases if each not in text] == [], text


@pytest.mark.parametrize("robust", [False, True])
def test_the_table_matches_statsmodels_where_p_is_not_tiny(robust):
    random = np.random.RandomState(1)
    columns = {"a": random.randn(25), "b": random.randn(25), "y": random.randn(25)}
    model = sm.OLS(columns["y"], sm.add_constant(np.column_stack([columns["a"], columns["b"]])))
    fit = model.fit(cov_type="HC3", use_t=True) if robust else model.fit()
    text = words(draw("inference", table(columns), robust=robust))
    for t, p in zip(fit.tvalues, fit.pvalues, strict=True):
        assert f"{t:.2f} {p:.3f}".replace("-", "−") in text
    assert f"(p = {model.fit().f_pvalue:.3f})" in text


def test_the_housing_models_bands_hold_its_other_features_at_their_means():
    data = given("inference", model="housing").model
    row = [1, data.X[:, 0].mean(), 5, data.X[:, 2].mean()]
    referee = sm.OLS(data.y, sm.add_constant(data.X)).fit().get_prediction(row)
    shown = numbers(draw("inference", view="bands", model="housing", feature=2, at=5))
    expected = [*referee.predicted_mean, *referee.conf_int()[0], *referee.conf_int(obs=True)[0]]
    assert values(" ".join(shown.values())) == approx(expected, abs=0.51)


def caught(**link):
    shown = scene(draw("inference", view="samples", samples=1000, robust="true", **link))
    return [unpack(tally["values"])[-1] for tally in shown["tallies"]]


def test_fanning_noise_fools_classical_intervals_but_not_robust_ones():
    assert caught()[0] == approx(95, abs=2)
    classical, robust = caught(kind="fanning")
    assert classical < 91 and robust == approx(95, abs=2)


def test_each_samples_interval_is_drawn_as_caught_or_missed_and_its_weight_joins_the_pile():
    xs = 2 * np.random.RandomState([42, 1]).rand(50, 20)
    ys = 5 + 3 * xs + np.random.RandomState([42, 3]).randn(50, 20)
    fits = [sm.OLS(y, sm.add_constant(x)).fit() for x, y in zip(xs, ys, strict=True)]
    low, high = np.array([fit.conf_int()[1] for fit in fits]).T
    ladder, pile = scene(draw("inference", view="samples", n=20, samples=50))["figures"]
    missed, bricks = ladder["marks"][1], pile["marks"][0]
    assert (unpack(missed["x"]), unpack(missed["x2"])) == (approx(low), approx(high))
    assert (np.isnan(unpack(missed["y"])) == ((low < 3) & (high > 3))).all()
    left, right = unpack(bricks["x"]), unpack(bricks["x2"])
    assert (left + right) / 2 == approx((low + high) / 2, abs=0.6 * (right - left)[0])
    assert len(set(zip(left, unpack(bricks["y"]), strict=True))) == 50


def test_noise_features_help_in_training_and_hurt_in_testing():
    (figure,) = parts(draw("inference", view="junk", n=30, junk=20), "figure")
    train, test = (unpack(mark["y"]) for mark in figure["marks"] if mark["name"])
    assert (np.diff(train) < 0).all()
    assert test[-1] > 1.3 * test[0]


@pytest.mark.sweep
@pytest.mark.parametrize("n", [3, 5, 12, 100, 2000])
def test_what_is_said_of_noise_features_is_what_the_numbers_show(n):
    for seed in range(4, 10):
        for junk in (1, 10, 30):
            shown = draw("inference", view="junk", n=n, seed=seed, junk=junk)
            before, after = values(numbers(shown)["Test RMSE"])
            claims = {
                "too small to see": after == approx(before, rel=0.004),
                "they raise": after > before,
                "times as large": after > 1.99 * before,
                "fell too": after < before,
            }
            assert [true for said, true in claims.items() if said in words(shown)] == [True]
            assert bool(shown.cautions) == (junk + 2 > n)


@pytest.mark.sweep
@pytest.mark.filterwarnings("ignore::RuntimeWarning:statsmodels")  # At a leverage of 1.
@pytest.mark.parametrize("name", bundled.SOURCES)
def test_on_every_bundled_pair_each_finding_is_true_and_shows_beside_the_intervals(name):
    frame = bundled.load(name)
    numeric = list(frame.select_dtypes("number"))
    others = [each for each in frame if each in numeric or frame[each].dtype.kind == "M"]
    for target, feature in [(t, f) for t in numeric[-3:] for f in others if t != f]:
        link = {"data": name, "target": target, "features": feature}
        data = given("inference", **link).data
        if data.fit.exact:
            continue
        verdict = draw("residuals", **link).verdict
        found = set(re.findall(r"\*\*(.+?)\.\*\*", verdict)) - {"Nothing evident"}
        for view in ("table", "bands", "r2"):
            cautions = " ".join(
                draw("inference", view=view, **link).packed(words=False)["cautions"]
            )
            assert all(each in cautions for each in found), (link, view)
        assert [each for each in found if not claims(data, verdict)[each]()] == [], link


def claims(data, verdict):
    """What each finding says, in terms that share nothing with the tests that found it."""
    x, y = (data.x - data.x.mean()) / data.x.std(), data.y
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    e, h = fit.resid, fit.get_influence().hat_matrix_diag
    degree = min(7, len(set(x)) - 1, len(x) // 2)
    inner = slice(None) if "Influential" not in verdict else np.abs(x) < np.abs(x).max()

    def saved():
        wiggly = np.polynomial.Chebyshev.fit(x, e, degree)(x)
        return 1 - np.sum((e - wiggly) ** 2) / np.sum(e**2)

    def spreads():
        stretches = np.array_split(e[inner][np.argsort(x[inner])], 2 if len(x) < 50 else 4)
        return [np.mean(np.abs(each - each.mean())) for each in stretches]

    def lagged():
        ordered = e[np.argsort(data.time)]
        return abs(np.corrcoef(ordered[1:], ordered[:-1])[0, 1])

    return {
        "Curved": lambda: saved() > 0.01,
        "Fanning": lambda: max(spreads()) > 1.1 * min(spreads()),
        "Outliers": lambda: np.abs(e).max() > 2 * e.std(),
        "Influential row": lambda: np.nanmax(fit.get_influence().cooks_distance[0]) > 0.5,
        "Lone point": lambda: h.max() == approx(1),
        "Not independent": lambda: lagged() > 0.2,
    }


@pytest.mark.sweep
@pytest.mark.parametrize("view", ["table", "r2", "bands", "samples", "junk"])
@pytest.mark.parametrize("link", [{"robust": "true"}, {"model": "housing", "housing": "none"}])
def test_the_page_opens(view, link):
    assert words(visit("inference", view=view, **link))
