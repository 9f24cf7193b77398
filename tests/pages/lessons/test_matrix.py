"""/matrix, against the course's numbers and plain numpy."""

import math

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from pages.lessons.matrix.views import plane
from tests.core.conftest import SETS
from tests.pages.visit import draw, given, numbers, press, scene, table, visit, words

FILE = pd.read_csv(SETS / "housing.csv")
X = FILE[["population", "median_income", "housing_median_age"]].to_numpy()
Y = FILE.median_house_value.to_numpy()
ONES_X = np.column_stack([np.ones(len(X)), X])


def area_on_screen(shown, theta):
    """Of a plane over the floor, projected as js/space.js does."""
    widths = [high - low for low, high in (axis["range"] for axis in shown["axes"])]
    turn, lean = map(math.radians, shown["angle"])
    rises = [0.95 * math.cos(lean) * theta[j + 1] * widths[j] / widths[2] for j in (0, 1)]
    edges = [
        [math.cos(turn), rises[0] + 0.8 * math.sin(turn) * math.sin(lean)],
        [-math.sin(turn), rises[1] + 0.8 * math.cos(turn) * math.sin(lean)],
    ]
    return abs(np.linalg.det(edges))


@pytest.mark.parametrize("weights", [(1, 0.2), (-1, 0.2), (0.2, -1), (-1, -1), (1, -1), (0, 0)])
def test_the_best_plane_never_opens_edge_on(weights):
    a, b = np.random.RandomState(0).rand(2, 40)
    own = table({"a": a, "b": b, "y": weights[0] * a + weights[1] * b})
    for shown in map(scene, (draw("matrix", own, best="true"), draw("matrix", best="true"))):
        assert area_on_screen(shown, shown["best"]) > 0.25


def test_the_best_plane_is_not_sent_until_asked_for():
    assert scene(draw("matrix"))["best"] is None
    assert "best plane" not in words(draw("matrix"))


def test_a_link_carries_the_angle():
    assert scene(draw("matrix", angle="-70,40"))["angle"] == [-70, 40]


def test_the_sliders_can_reach_the_best_plane_and_that_is_noticed():
    data = plane.data_of(given("matrix"))
    best = np.linalg.lstsq(np.column_stack([np.ones(data.n), data.X]), data.y)[0]
    b, w1, w2 = (
        min(stops, key=lambda stop: abs(stop - value))
        for stops, value in zip(plane.rungs(data), best, strict=True)
    )
    shown = draw("matrix", plane_b=b, plane_w1=w1, plane_w2=w2)
    rmse = np.sqrt(np.mean((data.y - b - data.X @ [w1, w2]) ** 2))
    assert float(numbers(shown)["Your RMSE ($)"]) == approx(rmse, abs=0.5)
    assert "You found it" in shown.verdict
    assert not draw("matrix", plane_b=b + 15_000, plane_w1=w1, plane_w2=w2).verdict


def test_equations_have_unknowns_and_the_files_actual_prices():
    said = words(draw("matrix", view="equations"))
    assert "322 w₁ + 8.3252 w₂ + 41 w₃ + b = 452,600" in said
    assert "2401 w₁ + 8.3014 w₂ + 21 w₃ + b = 358,500" in said


@pytest.mark.parametrize(
    ("rows", "holding", "verdict"),
    [(1, 1, "Many sets"), (3, 3, "Many sets"), (4, 4, "Just one"), (5, 0, "No weights")],
)
def test_four_unknowns_solve_four_equations_and_no_more(rows, holding, verdict):
    shown = draw("matrix", view="equations", solve=rows)
    assert words(shown).count("✓") == holding
    assert verdict in shown.verdict


def test_two_rows_with_one_x_have_no_solution_and_no_single_closest_line():
    link = {"data": "anscombe", "target": "y4", "features": "x4"}
    verdict = draw("matrix", view="equations", solve=2, **link).verdict
    assert "No weights" in verdict and "Many tie" in verdict


def test_the_one_solution_of_four_equations():
    b = np.linalg.solve(ONES_X[:4], Y[:4])[0]
    assert f"b = {b:,.0f}" in draw("matrix", view="equations", solve=4).verdict


def test_a_row_of_the_product_is_its_prediction():
    predicted = ONES_X[1] @ np.linalg.lstsq(ONES_X, Y)[0]
    assert numbers(draw("matrix", view="product", row=2)) == {
        "Row 2: predicted ŷ": f"${predicted:,.0f}",
        "Actual y": "$358,500",
    }


@pytest.mark.parametrize(
    ("link", "line"),
    [
        ({}, "1×4 + 3×(−2) + (−5)×(−1) = 3"),
        ({"x_entries": "2"}, "2×4 + 3×(−2) + (−5)×(−1) = 7"),
        ({"x_entries": "0.1,0.2,-0.3", "w_entries": "1,1,1"}, "(−0.3)×1 = 0 "),
        ({"x_rows": 2, "add_b": -3}, "2×4 + 0×(−2) + 1×(−1) − 3 = 4"),
        ({"w_rows": 2}, "No product. A row has 3 entries, but w has 2"),
    ],
)
def test_the_small_product(link, line):
    assert line in words(draw("matrix", view="shapes", **link))


@pytest.mark.sweep
def test_new_numbers_replace_the_edited_ones():
    app = press(visit("matrix", view="shapes", x_entries="77"), "New numbers")
    assert "77" not in words(app)
    assert "1×4 + 3×(−2)" not in words(app)
