import itertools

import numpy as np
import pytest
import statsmodels.api as sm

from pages.lessons.drag.views import with_outlier
from pages.pictures import edits
from pages.pictures.picture import unpack
from tests.pages.visit import checked, draw, given, press, scene, table, visit, words


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"best": "true"}, ["5.215 + 2.770x, has RMSE 0.898", "0.111 (12.4%) higher"]),
        ({"best": "true", "b": 5, "w": 3}, ["0.0103 (1.1%) higher"]),
        ({"best": "true", "b": 5.215, "w": 2.77}, ["Yours matches that"]),
        ({"noise": 0, "b": 5, "w": 3}, ["passes through every point"]),
        ({"n": 8, "point": 9}, ["point is “9” but must be at most 8"]),
        ({"data": "housing", "view": "points"}, ["up to 5,000 rows"]),
    ],
)
def test_what_the_page_says(query, expected):
    said = words(draw("drag", **query))
    assert [each for each in expected if each not in said] == []


def test_one_x_for_all_points_is_explained():
    assert "Every point has the same x" in words(
        draw("drag", table({"x": [4] * 3, "y": [1, 2, 3]}))
    )


def test_the_best_line_is_not_sent_to_the_browser_until_asked_for():
    assert scene(draw("drag"))["best"] is None
    assert "2.770" not in words(draw("drag"))


@pytest.mark.parametrize("marks", ["residuals", "squares", "average", "none"])
def test_at_most_three_numbers_are_in_large_type(marks):
    shown = draw("drag", marks=marks, best="true")
    assert len(scene(shown)["scores"]) + len(shown.numbers) == 3


@pytest.mark.sweep
def test_a_challenge_hides_its_line_until_the_reveal():
    app = press(visit("drag", best="true"), "Challenge: new hidden line")
    assert scene(app)["truth"] is None
    assert "hidden line was" not in words(app)
    checked(app.toggle(key="best").set_value(True).run())
    assert "The hidden line was" in words(app)


@pytest.mark.sweep
def test_an_outlier_raises_rmse_by_more_than_mae_and_follows_to_other_pages():
    app = press(visit("drag", view="points", best="true"), "Add an outlier")
    reference = sm.OLS(unpack(scene(app)["y"]), sm.add_constant(unpack(scene(app)["x"]))).fit()
    rmse, mae = np.sqrt(np.mean(reference.resid**2)), np.abs(reference.resid).mean()
    assert f"RMSE from 0.898 to {rmse:.3f} and its MAE from 0.701 to {mae:.3f}" in words(app)
    assert rmse / 0.898 > mae / 0.701
    later = words(checked(app.switch_page("pages/lessons/residuals/page.py").run()))
    assert f"{rmse:.3f}" in later
    assert "edited these points" in later


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"data": "upload"}, ["does not travel with a link", "Simulated data, 100 points"]),
        ({"data": "engel", "target": "co2"}, ["names a column that Engel's"]),
        ({"n": 1}, ["n is “1” but must be a whole number from 2 to 5000"]),
    ],
)
def test_a_link_that_cannot_be_followed_says_why(query, expected):
    said = words(visit("drag", **query))
    assert [each for each in expected if each not in said] == []


@pytest.mark.parametrize("query", [{}, {"weight": -3}, {"n": 5}, {"data": "engel"}])
def test_outliers_land_apart_and_far_from_the_line(query):
    original = data = given("drag", **query).original
    for _ in range(8):
        data = edits.applied(original, edits.between(original, *with_outlier(data, original)))
    x, y = data.x[-8:], data.y[-8:]
    spots = np.column_stack([x / np.ptp(original.x), y / np.ptp(original.y)])
    assert min(np.hypot(*(a - b)) for a, b in itertools.combinations(spots, 2)) > 0.04
    on_line = np.polyval(np.polyfit(original.x, original.y, 1), x)
    assert np.abs(y - on_line).min() > 0.3 * np.ptp(original.y)
