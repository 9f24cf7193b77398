import numpy as np
import pytest
import statsmodels.api as sm
from numpy.polynomial import Polynomial

from pages.pictures.picture import unpack
from tests.pages.visit import draw, given, numbers, parts, table, text_of, words


def marks(shown):
    return [mark for figure in parts(shown, "figure") for mark in figure["marks"]]


def rmse(shown, rows):
    return float(numbers(shown)[f"{rows} RMSE"].replace(",", ""))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"data": "co2", "degree": 5, "logx": "true"}, "features repeat"),
        ({"n": 5, "degree": 9}, "5 training rows cannot decide these 10 parameters"),
        ({"shape": "curve", "view": "test", "n": 1000}, "degree 2 has the lowest"),
    ],
)
def test_what_the_page_says(query, expected):
    assert expected in words(draw("features", **query))


def test_log_x_needs_a_positive_x():
    shown = draw("features", table({"x": [0, 2, 3], "y": [1, 5, 5]}), logx="true")
    assert "needs every x above 0" in words(shown)


def test_the_feature_matrix_has_the_rows_of_the_marked_points():
    shown = draw("features", degree=3)
    (marked,) = [unpack(each["x"]) for each in marks(shown) if each.get("symbol") == "diamond"]
    rows = [f"x = {x:.3f} 1 {x - 1:.2f} {(x - 1) ** 2:.2f} {(x - 1) ** 3:.2f}" for x in marked]
    expected = " ".join(["Matrix X, 100 × 4 1 u = x − 1 u² u³", *rows]).replace("-", "−")
    assert text_of(parts(shown, "html")[0]["html"]) == expected


@pytest.mark.parametrize("view", ["fit", "pieces", "test"])
def test_a_hidden_line_is_never_drawn(view):
    assert "truth" not in [
        each["colour"]
        for each in marks(draw("features", view=view, challenge=5))
        if each["kind"] == "line"
    ]


def test_the_truth_is_drawn_for_simulated_data():
    assert "Truth" in [each["name"] for each in marks(draw("features"))]


def test_the_marker_stands_at_the_true_test_rmse():
    shown = draw("features", view="test", shape="wave", n=30, degree=15)
    chart = parts(shown, "figure")[1]
    (height,) = unpack(chart["marks"][-1]["y"])
    assert height == pytest.approx(5.126, abs=5e-4)
    assert height < chart["y"]["range"][1]


def test_a_test_rmse_above_the_chart_is_written_out():
    shown = draw("features", view="test", n=20, degree=15)
    assert marks(shown)[-1]["texts"] == [f"↑ {numbers(shown)['Test RMSE']}"]


@pytest.mark.parametrize("degree", [3, 15])
def test_a_series_is_tested_on_its_later_rows(degree):
    data, shown = (
        given("features", data="co2").pair,
        draw("features", view="test", data="co2", degree=degree),
    )
    early, late = np.split(np.argsort(data.x), [-445])
    misses = data.y[late] - Polynomial.fit(data.x[early], data.y[early], degree)(data.x[late])
    assert rmse(shown, "Test") == pytest.approx(np.sqrt(np.mean(misses**2)), rel=1e-3)
    assert "the test uses the latest 445" in " ".join(shown.notes)
    assert "degree 3 has the lowest" in words(shown)


def test_the_pieces_add_up_to_the_curve():
    lines = [
        unpack(each["y"])
        for each in marks(draw("features", view="pieces", degree=3))
        if each["kind"] == "line"
    ]
    assert len(lines) == 5
    assert lines[0] == pytest.approx(sum(lines[1:]))


def test_ridge_tames_an_overfitted_curve():
    wild, tame = (draw("features", n=20, degree=15, ridge=each) for each in (0, 0.01))
    assert rmse(wild, "Training") < rmse(tame, "Training")
    assert rmse(wild, "Test") > 10 * rmse(tame, "Test")


@pytest.fixture(scope="module")
def co2():
    """The features 1, t, t², sine and cosine; and the readings."""
    weeks = sm.datasets.co2.load_pandas().data.dropna()
    t = weeks.index.year - 1980 + (weeks.index.day_of_year - 1) / (365 + weeks.index.is_leap_year)
    X = np.column_stack([t**0, t, t**2, np.sin(2 * np.pi * t), np.cos(2 * np.pi * t)])
    return X, weeks.to_numpy()[:, 0]


@pytest.mark.parametrize(("model", "columns"), [("line", 2), ("quadratic", 3), ("seasons", 5)])
def test_the_co2_models_match_statsmodels_and_own_up_to_their_bend(co2, model, columns):
    shown, fit = draw("features", view="co2", co2=model), sm.OLS(co2[1], co2[0][:, :columns]).fit()
    assert numbers(shown)["RMSE"] == f"{np.sqrt(np.mean(fit.resid**2)):.3f} ppm"
    assert "Curved." in words(shown)
    assert "Not independent." in words(shown)


def test_the_co2_sentences_say_most_where_it_is_most_but_not_all(co2):
    X, y = co2
    t = X[:, 1]

    def left(*columns):
        return sm.OLS(y, np.column_stack(columns)).fit().ssr

    line, square, seasons = (left(X[:, :columns]) for columns in (2, 3, 5))
    any_bend = left(np.vander(t / 20, 9))
    any_season = left(X, np.sin(4 * np.pi * t), np.cos(4 * np.pi * t))
    assert sm.OLS(y, X[:, :3]).fit().params[2] > 0
    assert 0.5 < (line - square) / (line - any_bend) < 0.95
    assert seasons < square / 2
    assert 0.5 < (square - seasons) / (square - any_season) < 0.95
