import numpy as np
import pytest

from data import bundled
from pages.pictures.picture import unpack
from tests.pages.visit import components, draw, given, scene, table, text_of, visit, words


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"origin": "true", "best": "true"}, "likeliest line through the origin"),
        ({"best": "true"}, "MSE, 0.807 (σ = 0.898), where the log-likelihood reaches −131.15"),
        ({"view": "sigma"}, "σ = 1.009, exactly its RMSE"),
        ({"data": "co2"}, "Multiplying densities assumes independent rows"),
        ({"noise": 0}, "no maximum"),
        ({"n": 8, "point": 9}, "point is “9” but must be at most 8"),
    ],
)
def test_what_the_page_says(query, expected):
    assert expected in words(draw("likelihood", **query))


@pytest.mark.parametrize("view", ["bells", "sigma", "loss", "learn"])
def test_the_best_line_waits_to_be_asked_for_among_three_numbers(view):
    shown = draw("likelihood", view=view)
    assert scene(shown)["best"] is None
    assert "2.770" not in words(shown)
    assert len(scene(shown)["readouts"] + scene(shown)["scores"]) == 3


def test_odd_data_is_explained():
    assert "equally likely" in words(draw("likelihood", table({"x": [4] * 3, "y": [1, 2, 3]})))
    zeros = table({"x": [0] * 3, "y": [1, 2, 3]})
    assert "It keeps its bias" in words(draw("likelihood", zeros, origin="true"))


@pytest.mark.parametrize(
    ("x", "bells"), [([1, 2, 3, 4], "each"), ([1, 1.05, 3, 4], "some"), (range(30), "some")]
)
def test_points_have_their_own_bells_only_where_those_cannot_collide(x, bells):
    shown = draw("likelihood", table({"x": list(x), "y": np.cos(x)}))
    assert scene(shown)["bells"] == bells


@pytest.mark.parametrize("data", ["simulated", *bundled.SOURCES])
@pytest.mark.parametrize("start", [{}, {"b": 1e9, "w": -1e6}, {"sigma": 1e12}, {"origin": "true"}])
def test_learning_arrives_at_the_best_line_and_its_variance(data, start):
    shown, pair = draw("likelihood", view="learn", data=data, **start), given("", data=data).pair
    X = np.column_stack([np.full(pair.n, "origin" not in start), pair.x])
    best = np.linalg.lstsq(X, pair.y, rcond=None)[0]
    *line, variance = (unpack(scene(shown)["run"][k])[-1] for k in ("bias", "weight", "variance"))
    mse = np.mean((pair.y - X @ best) ** 2)
    assert np.sqrt(np.mean((X @ (line - best)) ** 2)) < 1e-5 * mse**0.5
    assert variance == pytest.approx(mse, rel=1e-5)


def test_learning_ends_with_the_handouts_numbers():
    said = text_of(scene(draw("likelihood", view="learn"))["playback"]["verdict"])
    assert "ŷ = 5.215 + 2.770x, and at σ² = 0.807" in said


@pytest.mark.parametrize("query", [{}, {"b": -8}, {"data": "housing", "feature": 2}])
def test_the_loss_charts_hold_the_lowest_point_for_the_students_bias(query):
    asked, (_, chart) = (
        given("likelihood", **query),
        scene(draw("likelihood", view="loss", **query))["charts"],
    )
    x, y = asked.pair.x, asked.pair.y - asked.line[0]
    lowest = x @ y / (x @ x)
    assert chart["x"]["range"][0] < lowest < chart["x"]["range"][1]
    assert np.mean((y - lowest * x) ** 2) < chart["y"]["range"][1]


@pytest.mark.sweep
@pytest.mark.parametrize("query", [{}, {"data": "housing"}, {"b": 1e20}, {"noise": 0}])
def test_every_stop_of_sigma_is_a_new_value(query):
    sliders = components(visit("likelihood", **query), "lesson-slider")
    (values,) = [each["values"] for each in sliders if each["name"] == "sigma"]
    assert 40 <= len(values) <= 102
    assert (np.diff(np.array(values, dtype=float)) > 0).all()
