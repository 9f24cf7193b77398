import numpy as np
import pytest

from pages.pictures.picture import unpack
from tests.pages.visit import draw, numbers, scene, words


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, ["y = 5 + 3x", "ŷ = 5.215 + 2.770x", "(RMSE) 0.898", "statistical"]),
        ({"noise": 0}, ["ŷ = 5.000 + 3.000x", "(RMSE) 0.000", "functional"]),
        ({"view": "predict"}, ["x = 1.3 8.816", "interpolates"]),
        ({"view": "predict", "at": 3}, ["13.525", "extrapolation"]),
        ({"view": "predict", "at": 9}, ["at is “9” but must be", "x = 1.3 8.816"]),
        ({"data": "engel"}, ["Real data has no known true line"]),
    ],
)
def test_what_the_page_says(query, expected):
    shown = draw("simulate", **query)
    said = f"{shown.alt} {words(shown)}"
    assert [each for each in expected if each not in said] == []


def test_a_curve_has_no_true_weight():
    assert "True weight" not in numbers(draw("simulate", shape="curve"))


@pytest.mark.parametrize("view", ["one", "samples", "predict"])
def test_a_challenge_changes_nothing_that_is_drawn(view):
    hidden, plain = draw("simulate", view=view, challenge=5), draw("simulate", view=view)
    assert (hidden.parts, hidden.numbers, hidden.alt) == (plain.parts, plain.numbers, plain.alt)
    assert "Its line is hidden" in words(hidden)


def test_the_running_numbers_are_those_of_the_samples_so_far():
    x = 2 * np.random.RandomState([42, 1]).rand(30, 20)
    y = 5 + 3 * x + np.random.RandomState([42, 3]).randn(30, 20)
    weights = np.array([np.polyfit(*sample, 1)[0] for sample in zip(x, y, strict=True)])
    shown = scene(draw("simulate", view="samples", n=20, samples=30))
    mean, spread = (unpack(each["values"]) for each in shown["tallies"])
    assert mean == pytest.approx([weights[:k].mean() for k in range(1, 31)])
    assert np.isnan(spread[0])
    assert spread[1:] == pytest.approx([weights[:k].std(ddof=1) for k in range(2, 31)])
    seen = shown["figures"][0]["marks"][1]
    assert unpack(seen["y"])[seen["each"] : 2 * seen["each"]] == pytest.approx(y[1])
