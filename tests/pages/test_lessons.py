"""The numbers and sentences on the pages. Figures come from the course handout and statsmodels."""

import base64

import numpy as np
import pytest
import statsmodels.api as sm

from tests.handout import X, Y
from tests.pages.visit import (
    VIEWS,
    checked,
    figures,
    numbers,
    press,
    uploaded,
    visit,
    widget_data,
    words,
)


def unpacked(text):
    return np.frombuffer(base64.b64decode(text))


def as_float(text):
    return float(text.replace("−", "-").replace(",", "").replace("$", "").removesuffix("%"))


@pytest.mark.parametrize(
    ("path", "link", "expected"),
    [
        ("simulate", {}, ["y = 5 + 3x", "ŷ = 5.215 + 2.770x", "0.898", "statistical"]),
        ("simulate", {"noise": 0}, ["ŷ = 5.000 + 3.000x", "RMSE 0.000", "functional"]),
        ("simulate", {"view": "predict"}, ["x = 1.3 8.816", "interpolates"]),
        ("simulate", {"view": "predict", "at": 3}, ["13.525", "extrapolation"]),
        ("simulate", {"data": "engel"}, ["Real data has no known true line"]),
        ("drag", {"best": "true"}, ["5.215 + 2.770x, has RMSE 0.898", "0.111 (12.4%) higher"]),
        ("drag", {"best": "true", "b": 5, "w": 3}, ["0.0103 (1.1%) higher"]),
        ("drag", {"data": "upload"}, ["does not travel with a link", "Simulated data, 100 points"]),
        ("drag", {"data": "engel", "target": "co2"}, ["names a column that Engel's"]),
        ("drag", {"n": 1}, ["n is “1” but must be a whole number from 2 to 5000"]),
        ("descent", {}, ["Still moving after 500 steps", "4.549 + 3.358x", "η = 0.96851 diverge"]),
        ("descent", {"rate": 0.96, "steps": 5000}, ["Converged", "5.215 + 2.770x"]),
        (
            "descent",
            {"rate": 0.5, "standardise": "true"},
            ["1.640z (in raw units, 5.215 + 2.770x)"],
        ),
        ("inference", {"kind": "fanning"}, ["the residuals fan out"]),
        ("inference", {"view": "junk", "model": "housing"}, ["too small to see"]),
        ("features", {"data": "co2", "degree": 5, "logx": "true"}, ["features repeat"]),
        ("likelihood", {"origin": "true", "best": "true"}, ["likeliest line through the origin"]),
        ("descent", {"rate": 0.97}, ["Diverged"]),
        ("descent", {"rate": 1e20}, ["Diverged", "stopped after"]),
        ("descent", {"momentum": 0.5}, ["η = 1.45277 diverge"]),
        ("descent", {"batch": "single", "rate": 0.05, "steps": 5000}, ["Hovering"]),
        (
            "descent",
            {"view": "scaling"},
            ["53,379,224", "6.01 × 10⁻⁷", "1.925", "1.517", "$80,639"],
        ),
        ("normal-equation", {}, ["6.877 at x = 0.6, 7.708 at x = 0.9, 8.816 at x = 1.3"]),
        ("normal-equation", {"part": "weights"}, ["5.215 2.770 θ"]),
        ("normal-equation", {"view": "solvers"}, ["bias" + " 5.215096" * 4, "x" + " 2.770113" * 4]),
        ("normal-equation", {"view": "break", "twin": "copy"}, ["no inverse", "SVD: RMSE 0.898"]),
        (
            "normal-equation",
            {"view": "break", "twin": "constant"},
            ["no inverse", "2.770 and 0.000"],
        ),
        ("likelihood", {"best": "true"}, ["MSE, 0.807 (σ = 0.898)", "−131.15"]),
        ("likelihood", {"view": "sigma"}, ["σ = 1.009, exactly its RMSE"]),
        ("likelihood", {"noise": 0}, ["no maximum"]),
        ("features", {"n": 5, "degree": 9}, ["5 training rows cannot decide these 10 parameters"]),
        ("features", {"shape": "curve", "view": "test", "n": 1000}, ["degree 2 has the lowest"]),
        (
            "housing",
            {},
            [
                *["$81,324", "$114,486", "0.495", "bias, −$17,769", "No district"],
                *["1 person, the predicted median_house_value is $2.98 higher"],
                *["$10,000, the predicted median_house_value is $43,399 higher", "$1,828 higher"],
                "population is −$2.65 on its own, and $2.98 in this model",
            ],
        ),
        (
            "housing",
            {"housing": "population,median_income,housing_median_age,households"},
            ["$43.02 lower", "A sign flips"],
        ),
        ("housing", {"view": "errors"}, ["$80,639 $60,156 0.514", "$81,324 $60,457 0.495"]),
        ("housing", {"housing": "total_bedrooms"}, ["207 missing values of total_bedrooms"]),
        ("housing", {"housing": "ocean_proximity"}, ["INLAND rather than <1H OCEAN"]),
        (
            "housing",
            {"housing": "none"},
            ["No features are chosen", "Test RMSE $114,486", "$207,195"],
        ),
        ("residuals", {}, ["Nothing evident"]),
        ("residuals", {"view": "leverage"}, ["0.0405", "0.0870"]),
        ("residuals", {"shape": "curve"}, ["Reading Curved RMSE"]),
        ("residuals", {"kind": "fanning"}, ["Reading Fanning RMSE"]),
        ("residuals", {"kind": "outliers"}, ["Reading Outliers RMSE"]),
        ("residuals", {"shape": "curve", "noise": 10, "n": 30}, ["Nothing evident"]),
        ("residuals", {"model": "yours"}, ["Off centre", "RMSE 1.009"]),
        ("residuals", {"model": "housing"}, ["capped values at $500,001", "$80,639"]),
        ("residuals", {"model": "anscombe2"}, ["Curved"]),
        ("residuals", {"model": "anscombe4"}, ["Row 8 has leverage 1"]),
        (
            "inference",
            {},
            [
                "R² 0.769 Adjusted R² 0.767",
                "326.7",
                "5.215 0.170",
                "2.770 0.153 18.08 < 0.001 2.466 to 3.074",
            ],
        ),
        ("inference", {"view": "bands"}, ["8.606 to 9.027", "7.004 to 10.629"]),
        (
            "inference",
            {"model": "housing"},
            ["−17,769 2,505", "2.975 0.578", "43,399 332.2", "52.495"],
        ),
        ("inference", {"n": 2}, ["no row is left to measure the noise"]),
        ("inference", {"noise": 0}, ["t, p and F are undefined"]),
        ("inference", {"view": "samples", "shape": "wave"}, ["no true weight to catch"]),
    ],
)
def test_a_page_says(path, link, expected):
    text = words(visit(path, **link))
    assert [each for each in expected if each not in text] == []


def test_housing_bars_per_standard_deviation():
    per_sd = figures(visit("housing"))[1]["data"][0]["x"]["bdata"]
    assert unpacked(per_sd) == pytest.approx([3382.99, 82641.95, 23037.67], abs=0.01)


def test_one_more_unit_of_income_adds_its_weight_to_the_waterfall():
    app = visit("housing", view="example")
    before = as_float(numbers(app)["Predicted"])
    (income,) = [each for each in app.number_input if "income" in each.label]
    checked(income.set_value(income.value + 1).run())
    assert as_float(numbers(app)["Predicted"]) - before == pytest.approx(43_399, abs=1)
    assert numbers(app)["Actual"] == "unknown: edited"


def test_the_best_line_is_not_sent_to_the_browser_until_asked_for():
    assert widget_data(visit("drag"), "drag")["best"] is None
    assert "2.770" not in words(visit("drag"))


def test_a_challenge_hides_its_line_until_the_reveal():
    app = press(visit("drag", best="true"), "Challenge: new hidden line")
    assert widget_data(app, "drag")["truth"] is None
    checked(app.toggle(key="best").set_value(True).run())
    assert "The hidden line was" in words(app)


def test_an_outlier_raises_rmse_by_more_than_mae_and_follows_to_other_pages():
    app = press(visit("drag", view="points", best="true"), "Add an outlier")
    sent = widget_data(app, "drag")
    reference = sm.OLS(unpacked(sent["y"]), sm.add_constant(unpacked(sent["x"]))).fit()
    rmse, mae = np.sqrt(np.mean(reference.resid**2)), np.abs(reference.resid).mean()
    assert f"RMSE from 0.898 to {rmse:.3f} and its MAE from 0.701 to {mae:.3f}" in words(app)
    assert rmse / 0.898 > mae / 0.701
    checked(app.switch_page("pages/residuals.py").run())
    assert numbers(app) == {"Reading": "Outliers", "RMSE": f"{rmse:.3f}"}


@pytest.mark.parametrize("data", ["simulated", "engel", "co2", "housing", "penguins"])
@pytest.mark.parametrize(
    ("preset", "verdict"),
    [("Too slow", "Still moving"), ("Good", "Converged"), ("Diverges", "Diverged")],
)
def test_a_preset_does_what_it_says_at_any_scale(data, preset, verdict):
    assert verdict in words(press(visit("descent", data=data), preset))


def test_the_zigzag_preset_overshoots_on_every_step():
    weights = unpacked(widget_data(press(visit("descent"), "Zigzag"), "descent")["run"]["weight"])
    moves = np.diff(weights[:20])
    assert (moves[1:] * moves[:-1] < 0).all()


def test_a_pinned_run_stays_while_the_rate_changes():
    app = press(press(visit("descent"), "Pin this run"), "Good")
    sent = widget_data(app, "descent")
    assert unpacked(sent["pinned"]["bias"])[-1] == pytest.approx(4.5494065)
    assert unpacked(sent["run"]["bias"])[-1] == pytest.approx(5.215, abs=1e-3)


def test_the_variance_is_learned_along_with_the_line():
    run = widget_data(visit("likelihood", view="learn"), "likelihood")["run"]
    ends = [unpacked(run[name])[-1] for name in ("bias", "weight", "variance")]
    assert ends == pytest.approx([5.21509616, 2.77011339, 0.8065846], abs=1e-3)


def test_the_inverse_loses_digits_as_features_grow_alike():
    def digits(likeness):
        return int(
            numbers(visit("normal-equation", view="break", likeness=likeness))[
                "Inverse: digits right"
            ]
        )

    assert digits(0) >= 12
    assert digits(6) <= 5


def test_ridge_tames_an_overfitted_curve():
    wild, tame = (numbers(visit("features", n=20, degree=15, ridge=each)) for each in (0, 0.01))
    assert as_float(wild["Training RMSE"]) < as_float(tame["Training RMSE"])
    assert as_float(wild["Test RMSE"]) > 10 * as_float(tame["Test RMSE"])


@pytest.mark.parametrize(("model", "columns"), [("line", 2), ("quadratic", 3), ("seasons", 5)])
def test_the_co2_models_match_statsmodels(model, columns):
    co2 = sm.datasets.co2.load_pandas().data.dropna()
    t = co2.index.year - 1980 + (co2.index.day_of_year - 1) / (365 + co2.index.is_leap_year)
    X = np.column_stack([t**0, t, t**2, np.sin(2 * np.pi * t), np.cos(2 * np.pi * t)])
    rmse = np.sqrt(np.mean(sm.OLS(co2.to_numpy(), X[:, :columns]).fit().resid ** 2))
    assert numbers(visit("features", view="co2", co2=model))["RMSE"] == f"{rmse:.3f} ppm"


def test_fanning_noise_fools_classical_intervals_but_not_robust_ones():
    even, fanning = (
        numbers(visit("inference", view="samples", samples=1000, kind=kind))
        for kind in ("constant", "fanning")
    )
    assert as_float(even["Classical intervals caught it"]) == pytest.approx(95, abs=2)
    assert as_float(fanning["Classical intervals caught it"]) < 91
    assert as_float(fanning["Robust intervals caught it"]) == pytest.approx(95, abs=2)


def test_noise_features_help_in_training_and_hurt_in_testing():
    (figure,) = figures(visit("inference", view="junk", n=30, junk=20))
    train, test = (unpacked(trace["y"]["bdata"]) for trace in figure["data"])
    assert (np.diff(train) < 0).all()
    assert test[-1] > 1.3 * test[0]


@pytest.mark.parametrize("robust", [False, True])
def test_the_table_matches_statsmodels_where_p_is_not_tiny(robust):
    random = np.random.RandomState(1)
    columns = {"a": random.randn(25), "b": random.randn(25), "y": random.randn(25)}
    model = sm.OLS(columns["y"], sm.add_constant(np.column_stack([columns["a"], columns["b"]])))
    fit = model.fit(cov_type="HC3", use_t=True) if robust else model.fit()
    text = words(visit("inference", uploaded(columns), data="upload", robust=robust))
    for t, p in zip(fit.tvalues, fit.pvalues, strict=True):
        assert f"{t:.2f} {p:.3f}".replace("-", "−") in text
    assert f"(p = {model.fit().f_pvalue:.3f})" in text


def test_leaving_out_anscombes_outlier_gives_his_exact_line():
    app = visit("residuals", model="anscombe3")
    checked(app.multiselect[0].set_value(["Row 3"]).run())
    assert "bias 3.002 4.006 x3 0.500 0.345" in words(app)


@pytest.mark.parametrize(
    ("columns", "path", "link", "sentence"),
    [
        ({"x": [4, 4, 4], "y": [1, 2, 3]}, "drag", {}, "Every point has the same x"),
        ({"x": [4, 4, 4], "y": [1, 2, 3]}, "inference", {}, "no variation in x"),
        ({"x": [1, 2, 3], "y": [5, 5, 5]}, "inference", {"view": "r2"}, "R² is undefined"),
        ({"x": [0, 2, 3], "y": [1, 5, 5]}, "features", {"logx": "true"}, "needs every x above 0"),
    ],
)
def test_degenerate_data_gets_a_sentence_that_names_the_cause(columns, path, link, sentence):
    assert sentence in words(visit(path, uploaded(columns), data="upload", **link))


@pytest.mark.parametrize("path", list(VIEWS)[1:])
def test_the_maths_and_the_code_cost_nothing_until_unfolded(path):
    app = visit(path)
    assert not app.code
    app.session_state["fold-maths"] = app.session_state["fold-code"] = True
    checked(app.run())
    assert "def " in app.code[0].value
    assert "$$" in words(app)


def test_the_bowl_is_the_rmse_over_its_axes_and_the_run_lies_on_it():
    rmse = np.vectorize(lambda bias, weight: np.sqrt(np.mean((Y - bias - weight * X) ** 2)))

    bowl = widget_data(visit("descent", view="surface"), "bowl")
    heights = unpacked(bowl["heights"])
    floor = (np.linspace(*axis["range"], round(len(heights) ** 0.5)) for axis in bowl["axes"][:2])
    assert heights == pytest.approx(rmse(*np.meshgrid(*floor)).ravel())
    biases, weights, errors = map(unpacked, bowl["path"])
    assert (biases[-1], weights[-1]) == pytest.approx((4.5494065, 3.3576641))
    assert errors == pytest.approx(rmse(biases, weights))
    assert bowl["best"] == pytest.approx([5.21509616, 2.77011339, 0.8981005])
