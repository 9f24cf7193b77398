"""Every caution that applies to a fit is given, on every bundled set."""

import re

import numpy as np
import pytest
from pytest import approx

import core
from data import samples
from data.dataset import from_points
from pages.pictures import explain, ols


def names(cautions):
    return set(re.findall(r"\*\*(.+?)\.?\*\*", " ".join(cautions)))


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        (("engel",), {"Curved", "Fanning", "Outliers", "Influential row"}),
        (("longley", "POP", ("UNEMP",)), {"Not independent"}),
        (("co2",), {"Curved", "Not independent"}),
        (("housing",), {"Fanning"}),
        (("anscombe", "y3", ("x3",)), {"Outliers", "Influential row"}),
        (("anscombe", "y4", ("x4",)), {"Lone point"}),
        (("anscombe", "y1", ("x1", "x2")), {"not unique"}),
    ],
)
def test_no_caution_hides_another(chosen, expected):
    data = samples.bundled_set(*chosen)
    assert expected <= names(explain.cautions(data)) == names(ols.cautions(data))


def test_the_handouts_data_needs_none():
    assert ols.cautions(samples.simulated(core.Recipe())) == ()


def test_a_typo_is_named_with_what_it_does_and_why_it_hides():
    x, y = core.simulate(core.Recipe(n=30))
    x[1] *= 10
    (caution,) = explain.cautions(from_points("typo", "", x, y))
    rest = np.polyfit(np.delete(x, 1), np.delete(y, 1), 1)[0]
    assert f"Row 2 pulls the whole fit: the weight is 0.255 with it, {rest:.3f} without" in caution
    assert "its own residual can be small" in caution


def test_a_series_is_tested_on_its_later_rows_and_says_so():
    parts = samples.held_out(samples.bundled_set("co2"))
    assert parts.train.x.max() < parts.test.x.min() and "latest" in parts.note
    assert parts.test.n == approx(parts.train.n / 4, abs=2)
    assert samples.held_out(samples.bundled_set("engel")).note == ""
