"""A notebook's checks accept a right function, and name the slip in a wrong one."""

import ast
import re

import pytest

from pages.lessons import LESSONS
from tests.pages.take_home import PYTHONS, cells_of, notebook_of, run_all
from tests.pages.visit import given

pytestmark = pytest.mark.sweep

DX, DY = "(x - x.mean())", "(y - y.mean())"
MISS, ERROR = "(y - predicted)", "(bias + weight * x - y)"
BELL = "np.exp(-residuals**2 / 2 / sigma**2)"
ONES, ANGLE = "np.ones(len(X))", "2 * np.pi * x / period"
STEP = "(t := my_step(t, my_gradient(x, y, *t), rate))"
# What a function returns, and words of the reply. The first of each is right.
ANSWERS = {
    "my_prices": {
        "bias + weight * sizes": "Right",
        "weight * sizes": "bias is left out",
        "weight + bias * sizes": "swapped",
        "weight * (sizes + bias)": "only the size",
    },
    "my_neighbours": {
        "prices[abs(sizes - size) <= window].mean()": "Right",
        "prices[abs(sizes - size) < window].mean()": "edge",
        "prices[abs(sizes - size) <= window].sum()": "total",
        "prices[sizes - size <= window].mean()": "absolute",
        "prices.mean()": "all the houses",
    },
    "my_weight": {
        "np.polyfit(x, y, 1)[0]": "Right",
        "x @ y / (x @ x)": "Subtract the means",
        f"{DX} @ {DY} / ({DY} @ {DY})": "not by those of y",
        "np.cov(x, y)[0, 1] / np.var(x)": "n − 1",
        "np.corrcoef(x, y)[0, 1]": "correlation",
    },
    "my_bias": {
        "np.mean(y - weight * x)": "Right",
        "y.mean()": "height at 0",
        "y.mean() + weight * x.mean()": "sign",
        "x.mean() - weight * y.mean()": "swapped",
    },
    "my_residuals": {
        "y - (bias + weight * x)": "Right",
        ERROR: "ŷ − y",
        "y - weight * x": "bias is left out",
        "y - bias + weight * x": "brackets",
        "bias + weight * x": "predictions",
        "(y - bias - weight * x)[:, None]": "it gives shape (3, 1), and should give shape (3,)",
    },
    "my_rmse": {
        f"np.mean({MISS}**2) ** 0.5": "Right",
        f"np.mean({MISS}**2)": "That is the MSE: take its square root",
        f"np.sum({MISS}**2) ** 0.5": "their mean",
        f"np.mean(np.sqrt({MISS}**2))": "That is the MAE",
        f"np.sqrt(np.mean({MISS}) ** 2)": "cancel",
        f"abs{MISS}": "it gives shape (4,), and should give one number",
        "print(3.24037)": "`return`, not `print`",
        "y.men()": "AttributeError",
        "'three'": "ValueError",
        "np.nan": "it gives nan, and should give 3.24037",
    },
    "my_mae": {
        f"abs{MISS}.mean()": "Right",
        f"{MISS}.mean()": "cancel",
        f"abs{MISS}.sum()": "total",
        f"np.mean({MISS}**2) ** 0.5": "That is the RMSE",
    },
    "my_dot": {
        "sum(x * w)": "Right",
        "x * w": "add them up",
        "sum(x) * sum(w)": "Multiply matching",
        "x[-1] * w[-1]": "last pair",
    },
    "my_predict": {
        "X @ w + b": "Right",
        "X @ w": "bias is left out",
        "(X * w + b).sum(axis=1)": "each feature",
        "X * w + b": "entry by entry",
    },
    "my_with_ones": {
        f"np.c_[{ONES}, X]": "Right",
        f"np.c_[X, {ONES}]": "go first",
        f"np.vstack([{ONES}, X])": "row of ones",
    },
    "my_normal_equation": {
        "np.linalg.solve((A := my_with_ones(X)).T @ A, A.T @ y)": "Right",
        "np.linalg.solve(X.T @ X, X.T @ y)": "bias is left out",
        f"np.linalg.solve((A := np.c_[X, {ONES}]).T @ A, A.T @ y)": "comes first",
        "(A := my_with_ones(X)).T @ A @ A.T @ y": "undone",
        "((A := my_with_ones(X)).T @ A) ** -1 @ A.T @ y": "each entry",
    },
    "my_gradient": {
        f"np.mean([{ERROR}, {ERROR} * x], axis=1)": "Right",
        f"-np.mean([{ERROR}, {ERROR} * x], axis=1)": "downhill",
        f"np.sum([{ERROR}, {ERROR} * x], axis=1)": "sums",
        f"2 * np.mean([{ERROR}, {ERROR} * x], axis=1)": "2 cancels",
        f"np.mean([{ERROR} * x, {ERROR}], axis=1)": "comes first",
        "np.mean([weight * x - y, (weight * x - y) * x], axis=1)": "bias is left out",
    },
    "my_step": {
        "theta - rate * gradient": "Right",
        "theta + rate * gradient": "uphill",
        "theta - gradient": "rate is left out",
        "-rate * gradient": "only the change",
    },
    "my_descent": {
        f"[t := np.zeros(2), *[{STEP} for _ in range(steps)]][-1]": "Right",
        "-steps * rate * my_gradient(x, y, 0, 0)": "work out the gradient inside",
        "-rate * my_gradient(x, y, 0, 0)": "just one step",
        f"[t := np.zeros(2), *[{STEP} for _ in range(1, steps)]][-1]": "too few",
    },
    "my_density": {
        "stats.norm.pdf(residuals, scale=sigma)": "Right",
        BELL: "area is 1",
        f"{BELL} / np.sqrt(2 * np.pi)": "divide by σ too",
        "stats.norm.pdf(residuals, scale=sigma**0.5)": "its square",
        f"1 / {BELL} / sigma / np.sqrt(2 * np.pi)": "minus",
    },
    "my_log_likelihood": {
        "np.log(densities).sum()": "Right",
        "densities.prod()": "itself",
        "np.log(densities.sum())": "logarithms first",
        "-np.log(densities).sum()": "negative",
        "np.log(densities).mean()": "mean",
        "np.log10(densities).sum()": "natural",
    },
    "my_best_sigma": {
        "np.mean(residuals**2) ** 0.5": "Right",
        "np.mean(residuals**2)": "square root",
        "residuals.std()": "centred on 0",
        "(residuals @ residuals / (len(residuals) - 1)) ** 0.5": "n − 1",
    },
    "my_powers": {
        "np.column_stack([x**k for k in range(1, degree + 1)])": "Right",
        "[x**k for k in range(1, degree + 1)]": "swapped",
        "np.column_stack([x**k for k in range(degree)])": "start at 0",
        "np.column_stack([x**k for k in range(degree + 1)])": "ones",
        "np.column_stack([x**k for k in range(1, degree)])": "missing",
    },
    "my_waves": {
        f"np.c_[np.sin({ANGLE}), np.cos({ANGLE})]": "Right",
        f"np.c_[np.cos({ANGLE}), np.sin({ANGLE})]": "comes first",
        "np.c_[np.sin(a := 2 * np.pi * x * period), np.cos(a)]": "Divide",
        "np.c_[np.sin(x / period), np.cos(x / period)]": "2π",
    },
    "my_degree": {
        "test.argmin()": "Right",
        "training.argmin()": "flatters",
        "test.min()": "position",
        "test.argmin() + 1": "add 1",
    },
    "my_per_sd": {
        "weights * X.std(axis=0)": "Right",
        "weights / X.std(axis=0)": "Multiply",
        "weights * X.var(axis=0)": "variance",
        "weights * X.std()": "axis=0",
    },
    "my_standardise": {
        "StandardScaler().fit(X_train).transform(X_test)": "Right",
        "StandardScaler().fit_transform(X_test)": "from the training rows",
        "(X_test - X_train.mean(axis=0)) / X_train.var(axis=0)": "variance",
        "X_test / X_train.std(axis=0)": "Subtract",
    },
    "my_baseline": {
        "np.mean((y_test - y_train.mean()) ** 2) ** 0.5": "Right",
        "y_test.std()": "peeks",
        "np.mean((y_test - y_train.mean()) ** 2)": "square root",
        "y_train.std()": "training RMSE",
    },
    "my_leverage": {
        "np.diag((A := np.c_[x**0, x]) @ np.linalg.pinv(A))": "Right",
        f"{DX}**2 / ({DX} @ {DX})": "bias is left out",
        "1 / len(x) + x**2 / (x @ x)": "not from 0",
        f"1 / len(x) + {DX}**2 / x.var()": "not their mean",
    },
    "my_cook": {
        "e**2 / (d + 1) / s2 * h / (1 - h)**2": "Right",
        "e**2 / (d + 1) / s2 * h / (1 - h)": "has to be squared",
        "e**2 / d / s2 * h / (1 - h)**2": "bias is left out",
        "e / (d + 1) / s2 * h / (1 - h)**2": "negative",
        "e**2 / (d + 1) / s2**2 * h / (1 - h)**2": "already",
    },
    "my_r_squared": {
        "r2_score(y, predicted)": "Right",
        f"np.mean({MISS}**2) / y.var()": "from 1",
        f"1 - np.sum({MISS}**2) / (y @ y)": "guessing 0",
        f"1 - np.mean({MISS}**2) ** 0.5 / y.std()": "roots",
    },
    "my_standard_error": {
        "stats.linregress(x, residuals).stderr": "Right",
        f"(np.mean(residuals**2) / ({DX} @ {DX})) ** 0.5": "not by n.",
        f"(residuals.var(ddof=1) / ({DX} @ {DX})) ** 0.5": "not by n − 1",
        f"residuals.var(ddof=2) / ({DX} @ {DX})": "square root",
        "(residuals.var(ddof=2) / (x @ x)) ** 0.5": "not from 0",
    },
    "my_interval": {
        "weight - c * error, weight + c * error": "Right",
        "weight - error, weight + error": "only one",
        "weight + c * error, weight - c * error": "comes first",
        "weight - c * error / 2, weight + c * error / 2": "half as wide",
    },
}
PATHS = [each.path for each in LESSONS]


@pytest.fixture(scope="module")
def notebooks():
    return {path: cells_of(notebook_of(path, given(path))) for path in PATHS}


def tasks_in(cells):
    return {found[1]: cell for cell in cells if (found := re.match(r"def (my_\w+)", cell))}


@pytest.fixture(scope="module", params=PYTHONS)
def printed(request, notebooks):
    programs = dict(notebooks)
    for path, cells in notebooks.items():
        tries = [
            cell.replace("raise NotImplementedError", f"return {answer}")
            for name, cell in tasks_in(cells).items()
            for answer in reversed(ANSWERS[name])
        ]
        programs[f"{path} tried"] = [*cells, *tries, cells[-1]]
    return run_all(request.param, programs)


@pytest.mark.parametrize("path", PATHS)
def test_an_untouched_notebook_ends_by_naming_its_tasks(printed, notebooks, path):
    names = list(tasks_in(notebooks[path]))
    assert len(names) in (2, 3)
    assert printed(path).endswith(f"Still to do: {', '.join(names)}.\n")


@pytest.mark.parametrize("path", PATHS)
def test_each_slip_gets_its_own_advice_and_the_right_answer_passes(printed, notebooks, path):
    text = printed(f"{path} tried")
    for name, cell in tasks_in(notebooks[path]).items():
        untouched, *replies = re.findall(rf"^{name}: (.*)", text, re.M)
        assert untouched == "Still to do."
        for reply, words in zip(replies, reversed(ANSWERS[name].values()), strict=True):
            assert words in reply
            assert reply.startswith("Right" if words == "Right" else "Not yet")
        for advice in ast.parse(cell).body[1].value.keys:
            assert f"Not yet. {advice.value}" in replies
    assert text.endswith("You have solved every task.\n")
