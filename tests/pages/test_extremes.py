"""Every declared view, on awkward data and settings. `draw` and `visit` make most checks."""

import re

import numpy as np
import pytest

from pages.lessons import LESSONS
from pages.pictures import link
from pages.site import PAGES
from tests.pages.visit import BY_PATH, components, draw, table, visit, words

EVERY_PICTURE = [(each.path, view) for each in LESSONS for view in each.listed]
EVERY_VIEW = [(each.path, view) for each in PAGES for view in each.listed or [""]]
KINDS = (link.Number, link.Numbers, link.Choice, link.Flag, link.Names)  # The rest are free text.
LINKS = [
    "",
    "n=2&degree=15&best=true&map=true&part=weights&batch=single&playhead=end",
    "noise=0&best=true&b=5&w=3&model=yours&part=inverse&log=true",
    "noise=0&weight=0&bias=0&b=0&w=0&origin=true&housing=none",
    "n=3&robust=true&junk=50&ridge=100&waves=true&period=1e-9&twin=copy",
    "n=5000&noise=10&shape=wave&kind=outliers&samples=1000&likeness=10",
    "b=1e30&w=-1e30&rate=1e30&sigma=1e-30&at=1e30&start=line&plane_w1=1e30&playhead=end",
    "rate=1e-300&sigma=1e30&steps=1&momentum=0.99&model=housing&housing=none",
    "data=longley&feature=6&logx=true&beyond=true&degree=9&part=weights",
    "data=co2&standardise=true&batch=mini&twin=constant&model=anscombe4",
    "data=penguins&features=species,island,sex&present=true&example=500000",
    "challenge=5&best=true&against=1000&row=5&feature=1000",
    "data=houses&n=2&best=true&marks=squares",
]
TABLES = {
    "identical x": {"x": [4.0] * 12, "y": np.arange(12.0)},
    "all zero": {"x": [0.0] * 2, "y": [0.0] * 2},
    "constant y": {"x": np.arange(-5.0, 7), "y": [0.1] * 12},
    "timestamps": {"x": 1.7e9 + 60 * np.arange(12), "y": 1e-9 * np.sin(np.arange(12))},
    "twin columns": {"x": [1, 2, 3, 5], "x2": [2, 4, 6, 10], "one": [1] * 4, "y": [2, 1, 7, 9]},
}


def settings_in(address, path):
    """Those of a link's settings that a page reads."""
    known = {each.name for each in BY_PATH[path].settings}
    pairs = (each.split("=") for each in address.split("&") if each)
    return {name: value for name, value in pairs if name in known}


@pytest.mark.parametrize(("path", "view"), EVERY_PICTURE)
def test_every_view_says_what_to_do_and_has_at_most_three_numbers(path, view):
    assert BY_PATH[path].views[view].task
    assert len(draw(path, view=view).numbers) <= 3


@pytest.mark.parametrize(("path", "view"), EVERY_PICTURE)
def test_every_view_survives_degenerate_tables(path, view):
    chosen = settings_in("best=true&map=true&part=weights&logx=true&degree=3", path)
    for columns in TABLES.values():
        assert draw(path, table(columns), view=view, **chosen).parts


@pytest.mark.sweep
@pytest.mark.parametrize(("path", "view"), EVERY_VIEW)
def test_every_page_survives_extreme_links_and_tables(path, view):
    for address in LINKS:
        app = visit(path, **settings_in(address, path), view=view)
        assert app.query_params.get("view", [view]) in (view, [view]), address
    for columns in TABLES.values():
        visit(path, {"upload": table(columns)}, data="upload", view=view)


@pytest.mark.sweep
@pytest.mark.parametrize(("path", "view"), EVERY_PICTURE)
def test_every_slider_changes_the_picture_and_all_its_stops_can_be_drawn(path, view):
    for slider in components(visit(path, view=view), "lesson-slider"):
        also = {name: value for name, value in slider["also"].items() if value is not None}
        frames = {
            str(draw(path, view=view, **also, **{slider["name"]: value}).packed())
            for value in slider["values"]
        }
        assert len(frames) > len(slider["values"]) / 2, slider["label"]


@pytest.mark.parametrize("junk", ["inf", "nan", "1e999", "<b>*x", "-1e31", "9" * 500])
def test_junk_in_any_setting_is_named_and_ignored(junk):
    known = {each for page in PAGES for each in page.settings}
    names = {each.name for each in known if isinstance(each, KINDS)} | {"view"}
    app = visit("drag", allow=junk, **dict.fromkeys(names, junk))
    assert not [name for name in names if f"In this link, {name} is" not in words(app)]
    assert dict(app.query_params) == {}


@pytest.mark.sweep
@pytest.mark.parametrize(("path", "view"), [each for each in EVERY_PICTURE if each[0]])
def test_the_code_is_short_and_plain_and_costs_nothing_until_unfolded(path, view):
    assert not visit(path, view=view).code
    app = visit(path, {"fold-code": True, "fold-maths": True}, view=view)
    (code,) = (each.value for each in app.code)
    assert len([line for line in code.splitlines() if line.strip()]) <= 18
    assert not re.search(r"errstate|check_|whiten|factor\b|>>>", code)
    assert "$$" in words(app)
