import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx

from pages.pictures.picture import unpack
from tests.handout import X, Y
from tests.pages.visit import checked, draw, numbers, parts, table, visit, words

VIEWS = ["fitted", "feature", "histogram", "qq", "leverage"]


def points(figure):
    """(x, y, ids) of the kept rows, then of those left out."""
    return [[unpack(m[k]) for k in ("x", "y", "ids")] for m in figure["marks"] if m.get("ids")]


@pytest.mark.parametrize(
    ("link", "phrases"),
    [
        ({}, ["Nothing evident", "RMSE 0.898"]),
        ({"view": "leverage"}, ["0.0405", "0.0870"]),
        ({"shape": "curve"}, ["Curved"]),
        ({"kind": "fanning"}, ["Fanning"]),
        ({"kind": "outliers"}, ["Rows 1, 21, 41, 61 and 81 lie far outside"]),
        ({"shape": "curve", "noise": 10, "n": 30}, ["Nothing evident"]),
        ({"model": "yours"}, ["Off centre", "RMSE 1.009"]),
        ({"model": "housing"}, ["capped values at $500,001", "falling streak", "$80,639"]),
        ({"model": "yours", "data": "housing"}, ["level streak"]),
        ({"view": "feature", "model": "yours", "data": "housing", "w": -3}, ["rising streak"]),
        ({"model": "anscombe2"}, ["Curved"]),
        ({"model": "anscombe3", "without": 3}, ["All rows 3.002 0.500", "1 row 4.006 0.345"]),
        ({"model": "anscombe4"}, ["Row 8 has leverage 1"]),
        ({"n": 30, "typo": 10}, ["Row 2 pulls", "Weight 0.255", "own residual can be small"]),
        ({"n": 30, "typo": 10, "view": "leverage"}, ["Top Cook's distance 35"]),
        ({"data": "longley", "target": "POP", "features": "UNEMP"}, ["Durbin–Watson 0.85"]),
        ({"without": "7,400"}, ["no row 400 to leave out", "Rows left out 1"]),
        ({"n": 3, "without": "1,2"}, ["needs at least 2 rows"]),
        ({"view": "feature", "against": 4}, ["no feature number 4"]),
    ],
)
def test_what_the_picture_says(link, phrases):
    text = words(draw("residuals", **link))
    assert [each for each in phrases if each not in text] == [], text


def test_the_residuals_stand_beside_the_fit_that_they_come_from():
    fit, misses = (points(each)[0] for each in parts(draw("residuals"), "figure"))
    referee = sm.OLS(Y, sm.add_constant(X)).fit()
    assert np.array(fit[:2]) == approx(np.array([X, Y]))
    assert np.array(misses[:2]) == approx(np.array([referee.fittedvalues, referee.resid]))


def test_with_rows_left_out_the_reading_and_the_rmse_are_of_the_rest():
    out = np.arange(100) % 20 == 0
    shown = draw("residuals", kind="outliers", without="1,21,41,61,81")
    rest = sm.OLS(Y[~out], sm.add_constant(X[~out])).fit()
    assert "Nothing evident" in shown.verdict
    assert numbers(shown)["RMSE"] == f"{np.sqrt(np.mean(rest.resid**2)):.3f}"
    kept, left_out = points(parts(shown, "figure")[1])
    assert (kept[1], left_out[2].tolist()) == (approx(rest.resid), [1, 21, 41, 61, 81])


def test_leaving_a_row_out_of_a_large_table_keeps_the_same_sample_drawn():
    before, after = (
        set(points(parts(draw("residuals", n=3000, without=rows), "figure")[0])[0][2])
        for rows in ("", "5")
    )
    assert len(before ^ after) < 5


def test_a_series_can_be_plotted_against_time():
    link = {"data": "longley", "target": "POP", "features": "UNEMP", "against": 2}
    figure = parts(draw("residuals", view="feature", **link), "figure")[1]
    assert points(figure)[0][0].tolist() == list(range(1947, 1963))


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(
    "link",
    [
        {"noise": 0},
        {"n": 2},
        {"model": "housing", "housing": "none", "without": 9},
        {"model": "anscombe4", "without": 8},
        {"model": "yours", "noise": 0, "b": 6, "w": 3, "without": 1},
        {"table": table({"x": [1, 2, 3], "y": [5, 5, 5]})},
    ],
)
def test_every_view_draws_a_degenerate_fit(view, link):
    assert draw("residuals", view=view, **link).verdict


def test_a_row_from_the_menu_joins_those_already_left_out():
    app = visit("residuals", model="anscombe3", without="1,2")
    checked(app.multiselect[0].select(3).run())
    assert numbers(app)["Rows left out"] == "3"
