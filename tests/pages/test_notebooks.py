"""A notebook prints the numbers of its page under their labels, on old and new scikit-learn."""

import re
from urllib.parse import parse_qsl

import numpy as np
import pytest

from pages.lessons import LESSONS
from pages.pictures.picture import unpack
from pages.shell import downloads
from tests.pages.take_home import PYTHONS, assert_same, by_label, cells_of, notebook_of, run_all
from tests.pages.visit import BY_PATH, given, numbers, parts, scene, table, text_of, visit, words

pytestmark = pytest.mark.sweep

NAME = "'''\"\"\"; raise SystemExit #\\1\n# %%\nn = 3"
TABLES = {
    "small": {"big": np.arange(1, 6) * 1e7, NAME: [0, 1, 1, 0, 1], "y": [6, 17, 18, 9, 20]},
    "level": {"x": [0.1] * 7, "y": [3, 1, 4, 1, 5, 9, 2]},
    "tied": {
        "a": [1, 2, 3, 5, 8, 9],
        "b": [103, 106, 109, 115, 124, 127],
        "y": [3, 1, 4, 1, 5, 9],
    },
    "clock": {"x": 1.7e9 + 60 * np.arange(5), "y": [1, 3, 2, 5, 4]},
    "constant": {"x": [1, 2, 3, 5, 8], "y": [4] * 5},
}
EVERY_VIEW = [f"{each.path}?view={view}" for each in LESSONS for view in each.listed]
ODD_DATA = ["table=level", "table=tied", "table=constant", "n=2", "data=longley"]
LINKS = [
    *EVERY_VIEW,
    *(f"{link}&{data}" for link in EVERY_VIEW for data in ODD_DATA if "scaling" not in link),
    "?view=neighbours&size=90&window=30&best=true",
    "simulate?n=37&seed=9&weight=-2&edited=yes",
    "simulate?shape=wave&kind=fanning",
    "simulate?view=predict&at=3&shape=curve&kind=outliers",
    "matrix?plane_w1=40000&plane_b=1000&best=true",
    "matrix?view=equations&solve=2",
    "matrix?view=product&row=4",
    "normal-equation?part=weights",
    "normal-equation?part=weights&table=clock",
    "normal-equation?view=break&likeness=2&digits=true",
    "normal-equation?view=break&twin=copy",
    "normal-equation?view=break&twin=constant",
    "features?degree=15&shape=wave&n=30",
    "features?degree=15&n=8",
    "features?degree=9&ridge=0.01&waves=true&logx=true",
    "features?degree=3&data=penguins&edited=yes",
    "features?view=test&data=co2&degree=15",
    "features?data=housing&feature=3&degree=10",
    "features?view=co2&co2=seasons",
    "housing?view=errors&data=co2",
    "housing?view=errors&housing=total_bedrooms,ocean_proximity",
    "housing?view=errors&housing=none",
    "housing?view=example&example=7&focus=2&focus_value=9",
    "residuals?view=leverage&model=housing",
    "residuals?view=leverage&typo=10&n=30&without=1,5",
    "residuals?view=leverage&model=anscombe4",
    "residuals?view=feature&data=co2&against=2&without=3",
    "residuals?kind=outliers&without=1,21,41,61,81",
    "residuals?model=yours&w=3&edited=yes",
    "inference?data=engel&robust=true",
    "inference?model=housing&housing=none",
    "inference?view=bands&model=housing&feature=2&at=6",
    "inference?view=junk&n=30&junk=40",
    "inference?view=junk&data=co2",
]
# Numbers that the browser works out, from the course handout or by hand.
KNOWN = {
    "drag?view=line": {"Your RMSE": "1.009019", "Best RMSE": "0.8981005", "Bias b": "5.215096"},
    "descent?view=run": {"Bias and weight at the end": "4.549406 3.357664"},
    "likelihood?b=5.21509616&w=2.77011339&sigma=0.8981005": {
        "Log-likelihood": "-131.14653",
        "Best σ²": "0.806585",
    },
    "likelihood?view=learn": {"Learned bias and weight": "5.215 2.770", "Learned σ²": "0.8066"},
    "normal-equation?view=solvers": dict.fromkeys(
        ("SVD", "scikit-learn", "Gradient descent"), "2.77011 2.77011"
    ),
    "normal-equation?table=small": {"Weight of big": "1.00000e-7", "n = 3": "10.00000"},
    "normal-equation?part=weights&table=clock": {"Weight of x": "0.0133333"},
    "matrix?view=shapes&x_rows=2&add_b=10": {"Xw + b": "13 17"},
}
RUNS = [
    "descent?batch=single&steps=5000",
    "descent?view=surface&batch=mini&momentum=0.5&start=line",
    "descent?data=engel&standardise=true&steps=2&start=line",
    "descent?rate=5",
]
REPEATS = [
    "simulate?view=samples&shape=wave&n=500",
    "inference?view=samples&kind=fanning&robust=true",
    "inference?view=samples&kind=outliers&samples=77",
]
TABLED = ["inference?view=table&data=longley", "inference?data=engel&robust=true"]
# A label on the page, and the notebook's for the same number where they differ.
RENAMED = {
    r"Fitted weight|w₁": "Weight of {first}",
    r"w₂": "Weight of x₂",
    r"Weight": "Weights",
    r"Typical miss \(RMSE\)|SVD: RMSE|Best RMSE .*": "Best RMSE",
    r"Your RMSE .*": "Your RMSE",
    r"True weight": None,
    r"Average of \d+ houses?": "Neighbours' average",
    r"Raw features|Standardised": "{label}, RMSE",
    r"The normal equation|Inverse: digits right": None,
    r"Intervals that caught it|Classical .*": "Classical intervals that caught it, %",
    r"Robust ones .*": "Robust intervals that caught it, %",
}


def asked(link):
    path, query = link.split("?")
    query = dict(parse_qsl(query))
    name, is_edited = query.pop("table", None), query.pop("edited", None)
    made = given(path, name and table(TABLES[name]), **query)
    edits = {made.data_name: [[0, 2, [[1.5, 40.0]]]]} if is_edited else {}
    return path, given(path, made.table, {"edits": edits}, **query)


def picture(link):
    path, made = asked(link)
    return BY_PATH[path].draw(made)


@pytest.fixture(scope="module")
def programs():
    links = {*LINKS, *KNOWN, *RUNS, *REPEATS, *TABLED}
    return {link: cells_of(notebook_of(*asked(link))) for link in sorted(links)}


@pytest.fixture(scope="module", params=PYTHONS)
def printed(request, programs):
    return run_all(request.param, programs)


def renamed(label, first=""):
    names = (new for old, new in RENAMED.items() if re.fullmatch(old, label))
    name = next(names, "{label}")
    return name and name.format(label=label, first=first)


def expected(link):
    """The page's numbers in large type, by the labels that the notebook gives them."""
    shown = picture(link)
    features = [each.name for each in shown.data.features] if shown.data else []
    found = {renamed(label, *features[:1]): text for label, text in numbers(shown).items()}
    found.pop(None, None)
    if link.startswith("?"):  # Prices are printed in thousands, and shown to the nearest hundred.
        return {label: re.sub(r",(\d)00$", r".\1", text) for label, text in found.items()}
    if "view=co2" in link:
        found["Training RMSE"] = found.pop("RMSE")
    if "Weight w" in found:
        focus = np.argmax(np.abs(shown.data.theta[1:] * shown.data.X.std(axis=0)))
        found[f"Weight of {features[focus]}"] = found.pop("Weight w")
    if "95% interval" in found:
        (term,) = (each.removeprefix("Weight of ") for each in found if "Weight of" in each)
        found[f"{term}, 95% interval"] = found.pop("95% interval")
        if not (p := found.pop("p")).startswith("<"):
            found[f"{term}, p"] = p
    return found


@pytest.mark.parametrize("link", LINKS)
def test_each_number_on_the_page_is_printed_under_its_label(printed, link):
    found = by_label(printed(link))
    for label, text in expected(link).items():
        assert_same(text, found[label], label)
    assert "Still to do" in found


@pytest.mark.parametrize("link", KNOWN)
def test_a_notebook_prints_numbers_that_are_known_from_elsewhere(printed, link):
    for label, text in KNOWN[link].items():
        assert_same(text, by_label(printed(link))[label], label)


@pytest.mark.parametrize("link", RUNS)
def test_a_descent_is_reproduced_to_its_last_step(printed, link):
    run = scene(picture(link))["run"]
    end = " ".join(f"{unpack(run[each])[-1]:.7e}" for each in ("bias", "weight"))
    assert_same(end, by_label(printed(link))["Bias and weight at the end"], link)


@pytest.mark.parametrize("link", REPEATS)
def test_many_samples_end_at_the_pages_tallies(printed, link):
    tallies = scene(picture(link))["tallies"]
    assert tallies
    for each in tallies:
        label = renamed(each["label"])
        assert_same(f"{unpack(each['values'])[-1]:.7e}", by_label(printed(link))[label], label)


@pytest.mark.parametrize("link", TABLED)
def test_the_table_of_estimates_is_printed_cell_by_cell(printed, link):
    shown, found = picture(link), by_label(printed(link))
    rows = re.findall(r"<tr.*?</tr>", parts(shown, "html")[0]["html"])[1:]
    assert len(rows) == 1 + len(shown.data.features)
    for row in rows:
        term, *cells = map(text_of, re.findall(r"<t[hd][ >].*?</t[hd]>", row))
        columns = ["estimate", "standard error", "t", "p", "95% interval"]
        for column, cell in zip(columns, cells, strict=True):
            assert_same(cell.replace("< 0.001", "0.00"), found[f"{term}, {column}"], column)
    assert_same(re.search(r"adjusted, (\S+)\)", words(shown))[1], found["Adjusted R²"], link)
    assert_same(re.search(r"F = (\S+)", words(shown))[1], found["F"], link)


def test_a_column_name_stays_text(printed):
    assert repr(["big", NAME]) in printed("normal-equation?table=small")


def test_a_challenges_notebook_keeps_its_line_hidden():
    assert "true_weight" not in "".join(cells_of(notebook_of(*asked("drag?challenge=5"))))


@pytest.mark.parametrize("python", PYTHONS)
def test_your_data_offers_the_fit_that_it_shows(python, monkeypatch):
    from pages.your_data.notebook import notebook

    made = []
    monkeypatch.setattr(downloads, "button", lambda *_: made.append(notebook(given("your-data"))))
    shown = numbers(visit("your-data", view="bundled", data="longley"))
    found = by_label(run_all(python, {"own": cells_of(made[-1])})("own"))
    assert_same(shown["RMSE"], found["Best RMSE"], "RMSE")
    assert_same(shown["R²"], found["R²"], "R²")
