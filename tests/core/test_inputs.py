import ast
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import core

x, y = [1, 2, 3], [3, 5, 8]


@pytest.mark.parametrize(
    "bad",
    [
        [1, np.nan, 3],
        [1, np.inf, 3],
        [1, -1e200, 3],
        [1, 10**400, 3],
        [1, None, 3],
        ["1", "2", "3"],
        [1, 2j, 3],
        [[1], [2, 3], [4]],
        [],
        None,
        np.ones((3, 1, 1)),
        np.ma.array([1, 2, 3], mask=[0, 1, 0]),
        pd.Series(["1", "2", "3"]),
        pd.Series([1, None, 3], dtype="Int64"),
        pd.Series(pd.date_range("2020", periods=3)),
    ],
    ids=range(15),
)
def test_bad_values_name_their_argument(bad):
    with pytest.raises(core.InputError, match=r"^X "):
        core.fit(bad, y)
    with pytest.raises(core.InputError, match=r"^y "):
        core.fit(x, bad)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: core.fit(x, [1, 2]), "X has 3 rows, but y has 2"),
        (lambda: core.fit(x, np.ones((3, 2))), "y must be one column"),
        (lambda: core.fit([1e-300, 2e-300], [0, 1e100]), "X is so small"),
        (lambda: core.fit(x, y).predict([[1, 2]]), "X must have 1 column"),
        (lambda: core.rmse(y, [1]), "predicted has length 1"),
        (lambda: core.factorise(x, y).select([1]), "columns"),
        (lambda: core.ridge(x, y, -1), "penalty"),
        (lambda: core.cooks_distance(core.fit(x, y), x[:2], y[:2]), "rows that were fitted"),
        (lambda: core.descend(x, y, rate=0, steps=1), "rate"),
        (lambda: core.descend(x, y, rate=np.nan, steps=1), "rate"),
        (lambda: core.descend(x, y, rate=1, steps=-1), "steps"),
        (lambda: core.descend(x, y, rate=1, steps=1, momentum=1), "momentum"),
        (lambda: core.descend(x, y, rate=1, steps=1, batch_size=0), "batch_size"),
        (lambda: core.descend(x, y, rate=1, steps=1, start=[0]), "start"),
        (lambda: core.rate_limit(core.factorise([0] * 3, y), intercept=False), "nothing to learn"),
        (lambda: core.Recipe(n=1), "n must"),
        (lambda: core.Recipe(seed=-1), "seed"),
        (lambda: core.Recipe(noise=-1), "noise"),
        (lambda: core.Recipe(shape="spiral"), "shape"),
        (lambda: core.Recipe(noise_kind="loud"), "noise_kind"),
        (lambda: core.split(5, test_share=0.9), "no rows"),
        (lambda: core.fill_missing([np.nan, 1], [0]), "no value in any training row"),
        (lambda: core.standardise(x, [7]), "train"),
        (lambda: core.logarithm([1, 0]), "above 0"),
        (lambda: core.powers([1e30], 15), "power 15"),
        (lambda: core.waves(x, 0), "period"),
        (lambda: core.split_by_time([5, 5, 5]), "no rows"),
        (lambda: core.predict([[1, 2]], [1], 0), "weights has length 1"),
        (lambda: core.gradient(x, [1, 2], [0, 0]), "y has length 2"),
        (lambda: core.gradient_descent(x, y, [0, 0], 1e9, 99), "overflows"),
        (lambda: core.standard_errors([1, 2], [3, 5]), "divides by 0"),
        (lambda: core.one_hot(["a", None]), "missing"),
        (lambda: core.one_hot(["a"], "b"), "baseline"),
        (lambda: core.gaussian_density([0], 0), "sigma"),
        (lambda: core.log_likelihood(0, 5, 0), "variance"),
        (lambda: core.learn_variance([1, 1], 1, 1.5), "rate"),
    ],
)
def test_a_refusal_says_why(call, words):
    with pytest.raises(ValueError, match=words) as refusal:
        call()
    assert refusal.type is core.InputError


@pytest.mark.parametrize(
    "kind",
    [
        tuple,
        np.uint8,
        np.float32,
        pd.Series,
        pd.DataFrame,
        lambda values: pd.DataFrame(values, dtype="Int64"),
        lambda values: np.array(values, dtype=object),
    ],
)
def test_any_container_of_numbers_works(kind):
    line = core.fit(kind(x), kind(y))
    assert [line.bias, *line.weights] == approx([1 / 3, 2.5], rel=1e-13)


def test_a_column_shaped_y_is_never_broadcast(handout):
    x, y = handout[0], handout[1][:, None]
    assert core.rmse(y, core.fit(x, y).predict(x)) == approx(0.8981005)


def test_inputs_are_never_modified(table):
    X, y = table
    before = X.copy(), y.copy()
    for intercept in (True, False):
        line = core.fit(X, y, intercept=intercept)
        core.robust_standard_errors(line, X, y)
        core.cooks_distance(line, X, y)
        core.descend(X, y, rate=1e-4, steps=3, batch_size=2, intercept=intercept)
    core.standardise(X)
    assert np.array_equal(X, before[0]) and np.array_equal(y, before[1])


def test_core_imports_only_numpy_and_the_standard_library():
    imported = set()
    for file in Path(core.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"numpy"}
