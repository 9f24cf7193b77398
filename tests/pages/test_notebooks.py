"""A notebook, which imports nothing of this project, prints the numbers that its page shows."""

import contextlib
import io
import re

import nbformat
import numpy as np
import pytest

from pages.common import lesson
from tests.pages.test_lessons import unpacked
from tests.pages.visit import numbers, uploaded, visit, widget_data

NUMBER = re.compile(r"-?\d+\.?\d*(?:e[-+]?\d+)?")


@pytest.fixture
def take_home(monkeypatch):
    """Visits a page and runs its notebook. Gives the page, printed numbers and variables."""
    offered, end = [], lesson.end
    monkeypatch.setattr(lesson, "end", lambda *parts: (offered.append(parts[3]), end(*parts)))

    def run(path, session=None, **link):
        app = visit(path, session, **link)
        notebook = nbformat.reads(offered[-1].write(), as_version=4)
        nbformat.validate(notebook)
        code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
        imported = set(re.findall(r"^(?:from|import) (\w+)", code, re.M))
        assert imported <= {"numpy", "sklearn", "scipy", "base64"}
        variables = {}
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, variables)
        return app, np.array(NUMBER.findall(printed.getvalue()), dtype=float), variables

    return run


def assert_printed(shown, printed):
    """Each number in the text is one of the printed ones, to the digits shown."""
    found = NUMBER.findall(shown.replace("−", "-").replace(",", "").replace("- ", "-"))
    assert found
    for text in found:
        assert np.abs(printed - float(text)).min() <= 0.51 * 10 ** -len(text.partition(".")[2]), (
            text
        )


@pytest.mark.parametrize(
    ("path", "link", "labels"),
    [
        ("simulate", {"n": 37, "seed": 9, "weight": -2}, ["Fitted line", "RMSE"]),
        ("simulate", {"shape": "wave", "kind": "fanning"}, ["Fitted line", "RMSE"]),
        ("simulate", {"view": "predict", "at": 3}, ["Prediction at x = 3"]),
        ("simulate", {"view": "samples", "shape": "wave", "n": 500}, ["Lowest to highest"]),
        ("inference", {"view": "samples", "kind": "fanning"}, ["Classical intervals caught it"]),
        ("inference", {"view": "samples", "kind": "outliers"}, ["Robust intervals caught it"]),
        ("inference", {"view": "junk"}, ["Training R²", "Test RMSE"]),
        ("inference", {"view": "r2"}, ["Total: squares around the mean"]),
        ("normal-equation", {"view": "break", "likeness": 2}, ["Condition number", "SVD: RMSE"]),
        ("normal-equation", {"part": "weights"}, ["ŷ at x = 0.6", "ŷ at x = 1.3"]),
        ("normal-equation", {"part": "weights", "data": "longley"}, ["ŷ for row 1"]),
        ("descent", {"view": "surface", "batch": "mini", "momentum": 0.5}, ["At the end"]),
        (
            "descent",
            {"view": "surface", "data": "engel", "standardise": "true", "steps": 2},
            ["At the end"],
        ),
        ("descent", {"view": "scaling"}, ["Raw features: RMSE after 500 steps"]),
        ("features", {"degree": 12, "shape": "wave"}, ["Training RMSE", "Test RMSE"]),
        ("features", {"degree": 9, "ridge": 0.01, "waves": "true", "logx": "true"}, ["Test RMSE"]),
        ("features", {"degree": 3, "data": "penguins"}, ["Training RMSE", "Test RMSE"]),
        ("features", {"view": "co2", "co2": "seasons"}, ["RMSE"]),
        ("housing", {}, ["Test RMSE", "Guessing the mean", "Test R²"]),
        ("housing", {"housing": "total_bedrooms,ocean_proximity"}, ["Test RMSE", "Test R²"]),
        ("housing", {"housing": "none"}, ["Test RMSE"]),
        (
            "residuals",
            {"view": "leverage", "model": "housing"},
            ["Top leverage", "Top Cook's distance"],
        ),
        ("residuals", {"model": "yours"}, ["RMSE"]),
        ("inference", {"data": "longley"}, ["R²", "Adjusted R²", "F on 6 and 9 df"]),
        (
            "inference",
            {"view": "bands"},
            ["95% confidence: the average y", "95% prediction: one new y"],
        ),
    ],
)
def test_a_notebook_prints_the_pages_numbers(take_home, path, link, labels):
    app, printed, _ = take_home(path, **link)
    for label in labels:
        assert_printed(numbers(app)[label], printed)


@pytest.mark.parametrize(
    ("path", "link", "handout"),
    [
        ("drag", {}, "1.009019 0.8981005 5.215096 2.770113"),
        ("descent", {}, "4.549406 3.357664"),
        (
            "likelihood",
            {"b": 5.21509616, "w": 2.77011339, "sigma": 0.8981005},
            "-131.14653 0.806585",
        ),
        ("inference", {}, "0.170287 0.153247 2.465999 3.074228 326.745"),
        ("matrix", {"view": "product"}, "80638.77 43399.00"),
    ],
)
def test_a_notebook_prints_the_handouts_numbers(take_home, path, link, handout):
    assert_printed(handout, take_home(path, **link)[1])


def test_a_stochastic_run_is_reproduced_to_the_last_step(take_home):
    app, _, variables = take_home("descent", batch="single", steps=5000)
    run = widget_data(app, "descent")["run"]
    assert variables["theta"] == pytest.approx([unpacked(run[k])[-1] for k in ("bias", "weight")])


def test_scikit_learn_is_called_so_that_it_keeps_small_columns_and_names_stay_text(take_home):
    name = "'''\"\"\"; raise SystemExit #\\"
    columns = {"big": np.arange(1, 6) * 1e7, name: [0, 1, 1, 0, 1], "y": [6, 17, 18, 9, 20]}
    _, _, variables = take_home("normal-equation", uploaded(columns), data="upload")
    assert variables["weights"] == pytest.approx([1e-7, 10])
    assert variables["names"] == ["big", name]
