"""/normal-equation, against the handout's numbers and plain numpy."""

import numpy as np
import pytest
from pytest import approx

from pages.pictures.picture import unpack
from tests.handout import X, Y
from tests.pages.visit import draw, numbers, parts, table, words

PAGE = "normal-equation"


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ({}, ["6.877 at x = 0.6, 7.708 at x = 0.9, 8.816 at x = 1.3"]),
        ({"part": "gram"}, [f"100 {X.sum():.3f} {X.sum():.3f} {np.sum(X**2):.1f} XᵀX"]),
        ({"part": "weights"}, ["5.215 2.770 w*"]),
        ({"view": "solvers", "digits": "true"}, ["bias" + " 5.215096" * 4, "x" + " 2.770113" * 4]),
        ({"view": "break", "twin": "copy"}, ["no inverse", "SVD: RMSE 0.898"]),
        ({"view": "break", "twin": "constant"}, ["no inverse", "2.770 and 0.000"]),
    ],
)
def test_the_handouts_numbers(link, expected):
    said = words(draw(PAGE, **link))
    assert all(each in said for each in expected), said


def test_the_solvers_open_on_a_reason_to_care():
    shown = draw(PAGE, view="solvers")
    assert shown.verdict.startswith("**Textbook inverse misses")
    assert words(shown).count("2.770 ✓") == 7
    assert "All four" in draw(PAGE, view="solvers", shift=0).verdict


@pytest.mark.parametrize("data", ["engel", "co2", "penguins", "housing"])
def test_only_the_textbook_inverse_fails_at_any_scale(data):
    verdict = draw(PAGE, view="solvers", data=data, shift=9).verdict
    assert verdict.startswith("**Textbook inverse misses")


def test_descent_that_has_not_arrived_is_not_ticked():
    verdict = draw(PAGE, view="solvers", data="longley", shift=0).verdict
    assert verdict.startswith("**Gradient descent misses")


def test_a_missing_inverse_is_explained():
    own = table({"a": [1, 2, 3, 4], "b": [2, 4, 6, 8], "y": [1, 3, 2, 5]})
    assert "no inverse" in " ".join(draw(PAGE, own, part="weights").cautions)


def test_the_inverse_loses_digits_as_features_grow_alike():
    def digits(likeness):
        shown = draw(PAGE, view="break", likeness=likeness, digits="true")
        return int(numbers(shown)["Inverse: digits right"])

    assert digits(0) >= 12
    assert digits(6) <= 5
    assert "digits" not in words(draw(PAGE, view="break"))


@pytest.mark.parametrize(
    ("link", "share"), [({}, 1), ({"likeness": 2}, 0.01), ({"twin": "copy"}, 0)]
)
def test_each_ring_has_one_rmse(link, share):
    x = X.ravel()
    twin = x + share * x.std() * np.random.RandomState(1).randn(100)
    (figure,) = parts(draw(PAGE, view="break", **link), "figure")
    rings = [mark for mark in figure["marks"] if mark["kind"] == "area"]
    assert len(rings) == 4
    for ring in rings:
        pairs = zip(unpack(ring["x"]), unpack(ring["y"]), strict=True)
        errors = [np.std(Y - w1 * x - w2 * twin) for w1, w2 in pairs]
        assert errors == approx([errors[0]] * len(errors))
