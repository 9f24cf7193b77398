"""Every view of every lesson, on awkward data and settings. `visit` does most checks."""

import numpy as np
import pytest

from pages.common import settings
from tests.pages.visit import VIEWS, uploaded, visit, words

EVERY_VIEW = [(path, view) for path, views in VIEWS.items() for view in views]
LINKS = [
    {},
    {"n": 2, "degree": 15, "best": "true", "map": "true", "part": "weights", "batch": "single"},
    {
        "noise": 0,
        "best": "true",
        "b": 5,
        "w": 3,
        "model": "yours",
        "part": "inverse",
        "log": "true",
    },
    {"noise": 0, "weight": 0, "bias": 0, "b": 0, "w": 0, "origin": "true", "housing": "none"},
    {
        "n": 3,
        "robust": "true",
        "junk": 50,
        "ridge": 100,
        "waves": "true",
        "period": 1e-9,
        "twin": "copy",
    },
    {"n": 5000, "noise": 10, "shape": "wave", "kind": "outliers", "samples": 1000, "likeness": 10},
    {
        "b": 1e30,
        "w": -1e30,
        "rate": 1e30,
        "sigma": 1e-30,
        "at": 1e30,
        "start": "line",
        "plane_w1": 1e30,
    },
    {
        "rate": 1e-300,
        "sigma": 1e30,
        "steps": 1,
        "momentum": 0.99,
        "model": "housing",
        "housing": "none",
    },
    {
        "data": "longley",
        "feature": 6,
        "logx": "true",
        "beyond": "true",
        "degree": 9,
        "part": "weights",
    },
    {
        "data": "co2",
        "standardise": "true",
        "batch": "mini",
        "twin": "constant",
        "model": "anscombe4",
    },
    {"data": "penguins", "features": "species,island,sex", "present": "true", "example": 500000},
    {"challenge": 5, "best": "true", "against": 1000, "row": 5, "feature": 1000, "reveal": 20},
]
TABLES = {
    "identical x": {"x": [4.0] * 12, "y": np.arange(12.0)},
    "all zero": {"x": [0.0] * 2, "y": [0.0] * 2},
    "constant y": {"x": np.arange(-5.0, 7), "y": [0.1] * 12},
    "timestamps": {"x": 1.7e9 + 60 * np.arange(12), "y": 1e-9 * np.sin(np.arange(12))},
    "twin columns": {"x": [1, 2, 3, 5], "x2": [2, 4, 6, 10], "one": [1] * 4, "y": [2, 1, 7, 9]},
}


@pytest.mark.parametrize(("path", "view"), EVERY_VIEW)
def test_every_view_survives_extreme_links(path, view):
    for link in LINKS:
        app = visit(path, view=view, **link)
        assert "In this link" not in words(app), link
        assert app.segmented_control(key="view").value == view


@pytest.mark.parametrize(("path", "view"), EVERY_VIEW)
def test_every_view_survives_degenerate_tables(path, view):
    for name, columns in TABLES.items():
        link = {"best": "true", "map": "true", "part": "weights", "logx": "true", "degree": 3}
        app = visit(path, uploaded(columns), data="upload", view=view, **link)
        assert "Data: t," in words(app), name


@pytest.mark.parametrize("junk", ["inf", "nan", "1e999", "<b>*x", "-1e31", "9" * 500])
def test_junk_in_any_setting_is_named_and_ignored(junk):
    free_text = {"view", "target", "round"}
    names = set(settings.ALL) - free_text
    app = visit("drag", allow=junk, **dict.fromkeys(names, junk))
    assert all(f"In this link, {name} is" in words(app) for name in names)
    assert dict(app.query_params) == {}
