"""The lines of scikit-learn and statsmodels under "The code" run, and are right."""

import ast
import inspect
import json
import re

import numpy as np
import pytest

from pages.pictures import ols
from pages.site import PAGES
from tests.pages.take_home import PYTHONS, run_all
from tests.pages.visit import draw, given, words

pytestmark = pytest.mark.sweep

# y = 5 + 1e-7 × the first column + 10 × the second, which a default `tol` drops.
START = """
import numpy as np
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
X = X_train = np.array([[1e7, 0], [2e7, 1], [3e7, 1], [4e7, 0], [5e7, 1]])
y = y_train = np.array([6.0, 17, 18, 9, 20])
row, penalty = X[1], 0.5
model = make_pipeline(StandardScaler(), LinearRegression()).fit(X, y)
"""
X, Y = np.array([[1e7, 0], [2e7, 1], [3e7, 1], [4e7, 0], [5e7, 1]]), np.array([6, 17, 18, 9, 20])
Z = (X - X.mean(axis=0)) / X.std(axis=0)
RIDGE = Y.mean() + Z @ np.linalg.solve(Z.T @ Z / 5 + 0.5 * np.eye(2), Z.T @ Y / 5)
# For each piece of a page in turn: what to look at once it has run, and the right value.
EXPECTED = {
    "simulate": [("model.intercept_, *model.coef_, b, w", [5.21509616, 2.77011339] * 2)],
    "matrix": [("LAST", Y)],
    "normal-equation": [("model.intercept_, *model.coef_", [5, 1e-7, 10])],
    "features": [("model.predict(X)", Y), ("model.predict(X)", RIDGE)],
    "housing": [
        ("model.intercept_, *model.coef_", [5, 1e-7, 10]),
        ("per_sd", [2**0.5, 24**0.5]),
        ("LAST", [17]),
    ],
    "inference": [("[LAST]", [1])],
}


def pieces(page, pattern):
    """The strings in a page's script that call a library, in their order."""
    tree = ast.parse((page.folder / "page.py").read_text(encoding="utf-8"))
    texts = [node for node in ast.walk(tree) if isinstance(getattr(node, "value", 0), str)]
    texts.sort(key=lambda node: node.lineno)
    return [inspect.cleandoc(node.value) for node in texts if re.search(pattern, node.value)]


SHOWN = {page.path: pieces(page, r"LinearRegression\(|Ridge\(|\bmodel\.\w") for page in PAGES}


@pytest.fixture(scope="module", params=PYTHONS)
def printed(request):
    programs = {}
    for path, looks in EXPECTED.items():
        programs[path] = [START]
        for code, (look, _) in zip(SHOWN[path], looks, strict=True):
            look = look.replace("LAST", ast.unparse(ast.parse(code).body[-1]))
            programs[path] += [code, f"print(np.array(({look})).tolist())"]
    return run_all(request.param, programs)


@pytest.mark.parametrize("path", [path for path, found in SHOWN.items() if found])
def test_scikit_learn_is_called_so_that_it_keeps_small_columns(printed, path):
    for line, (_, right) in zip(printed(path).splitlines(), EXPECTED[path], strict=True):
        assert json.loads(line) == pytest.approx(list(right), rel=1e-6)


def test_the_lines_of_statsmodels_give_the_pages_table():
    import statsmodels.api as sm

    (page,) = (each for each in PAGES if each.path == "inference")
    data = given("inference", n=12, weight=0.5, kind="fanning").data
    for code, robust in zip(pieces(page, r"sm\.OLS"), (False, True), strict=True):
        call = re.search(r"sm\.OLS.*?\.fit\(.*?\)", code)[0]
        fit, shown = eval(call, {"sm": sm, "X": data.X, "y": data.y}), ols.estimates(data, robust)
        assert fit.pvalues == pytest.approx(shown.p)
        assert fit.conf_int()[:, 1] == pytest.approx(shown.values + shown.margins)
    assert "use_t=True" in words(draw("inference", robust="true"))
