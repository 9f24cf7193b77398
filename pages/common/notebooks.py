"""Each lesson's take-home code. Tests run it and compare its numbers with the page's."""

import core
from core import Line

from .dataset import Dataset, Holdout
from .notebook import Notebook
from .plan import Plan
from .shared_data import simulated

BEST_FIT = """
    bias, weights = fit(X, y)
    residuals = y - (bias + X @ weights)
    rmse = np.sqrt(np.mean(residuals**2))
    print("bias", bias, "weights", dict(zip(names, weights.tolist())), "RMSE", rmse)
"""


def best_fit(name: str, data: Dataset) -> Notebook:
    return Notebook(name, data, BEST_FIT)


def simulate(data: Dataset, at: float) -> Notebook:
    code = """
    print("prediction", bias + weights[0] * at)
    """
    return Notebook("simulate", data, BEST_FIT + code, {"at": at})


def drag(data: Dataset, line: Line) -> Notebook:
    code = """
    misses = y - (your_bias + your_weight * X[:, 0])
    print("your RMSE", np.sqrt(np.mean(misses**2)), "your MAE", np.mean(np.abs(misses)))
    """
    return Notebook("drag", data, BEST_FIT + code, {"your_bias": line[0], "your_weight": line[1]})


def matrix(data: Dataset, theta: list[float]) -> Notebook:
    code = """
    yours = X @ your_weights + your_bias
    print("your RMSE", np.sqrt(np.mean((y - yours) ** 2)), "first rows", yours[:5])
    """
    values = {"your_bias": theta[0], "your_weights": theta[1:]}
    return Notebook("matrix", data, BEST_FIT + code, values)


def normal_equation(data: Dataset, new_rows: list[list[float]]) -> Notebook:
    code = """
    print("predictions", bias + np.array(new_rows) @ weights)
    A = np.column_stack([np.ones(len(y)), X])
    print("XᵀX", A.T @ A, "Xᵀy", A.T @ y, sep="\\n")
    print("condition number", np.linalg.cond(A) ** 2)
    try:
        print("by the inverse", np.linalg.inv(A.T @ A) @ (A.T @ y))
    except np.linalg.LinAlgError:
        print("XᵀX has no inverse")
    """
    return Notebook("normal-equation", data, BEST_FIT + code, {"new_rows": new_rows})


def descent(data: Dataset, plan: Plan, run: core.Run) -> Notebook:
    code = """
    A = np.column_stack([np.ones(len(y)), StandardScaler().fit_transform(X) if standardise else X])
    theta, velocity = np.array(start), 0
    random = np.random.RandomState(0)
    for step in range(steps):
        rows = random.randint(len(y), size=batch_size) if batch_size < len(y) else slice(None)
        gradient = A[rows].T @ (A[rows] @ theta - y[rows]) / batch_size
        velocity = momentum * velocity + gradient
        theta = theta - rate * velocity
    print("bias and weight", theta, "RMSE", np.sqrt(np.mean((y - A @ theta) ** 2)))
    """
    values = {
        "rate": plan.rate,
        "steps": len(run.path) - 1,
        "momentum": plan.momentum,
        "batch_size": min(plan.batch_size or data.n, data.n),
        "standardise": plan.standardise,
        "start": run.path[0].tolist(),
    }
    return Notebook("descent", data, code, values)


def likelihood(data: Dataset, line: Line, sigma: float, origin: bool) -> Notebook:
    code = """
    x = X[:, 0]
    misses = y - (your_bias + your_weight * x)
    log_densities = -np.log(sigma * np.sqrt(2 * np.pi)) - misses**2 / (2 * sigma**2)
    print("log-likelihood", log_densities.sum(), "RMSE", np.sqrt(np.mean(misses**2)))
    bias, (weight,) = (0, [x @ y / (x @ x)]) if through_origin else fit(X, y)
    print("best bias", bias, "weight", weight, "σ²", np.mean((y - bias - weight * x) ** 2))
    """
    values = {"your_bias": line[0], "your_weight": line[1], "sigma": sigma}
    return Notebook("likelihood", data, code, values | {"through_origin": origin})


def features(data: Dataset | Holdout, basis: core.Basis, penalty: float) -> Notebook:
    code = """
    def phi(x):
        columns = [((x - centre) / radius)[:, None] ** np.arange(1, degree + 1)]
        if period:
            columns += [np.sin(2 * np.pi * x / period), np.cos(2 * np.pi * x / period)]
        return np.column_stack(columns + ([np.log(x)] if log else []))

    bias, weights = fit(phi(X[:, 0]), y, penalty)
    print("training RMSE", np.sqrt(np.mean((y - bias - phi(X[:, 0]) @ weights) ** 2)))"""
    if isinstance(data, Holdout):
        code += """
    print("test RMSE", np.sqrt(np.mean((y_test - bias - phi(X_test[:, 0]) @ weights) ** 2)))"""
    return Notebook("features", data, code, vars(basis) | {"penalty": penalty})


def housing(data: Holdout) -> Notebook:
    code = """
    print("per standard deviation", weights * X.std(axis=0))
    for part, rows, actual in [("train", X, y), ("test", X_test, y_test)]:
        misses = actual - (bias + rows @ weights)
        mse, mae = np.mean(misses**2), np.mean(np.abs(misses))
        print(part, "RMSE", np.sqrt(mse), "MAE", mae, "R²", 1 - mse / actual.var())
    print("test RMSE of the training mean", np.sqrt(np.mean((y_test - y.mean()) ** 2)))
    """
    return Notebook("housing", data, BEST_FIT + code)


def residuals(data: Dataset, line: Line | None) -> Notebook:
    code = """
    Z = np.column_stack([np.ones(len(y)), StandardScaler().fit_transform(X)])
    leverage = np.sum(Z * np.linalg.pinv(Z).T, axis=1)
    print("largest leverage", leverage.max())
    if leverage.max() < 1 - 1e-9:
        p = round(leverage.sum())
        variance = residuals @ residuals / (len(y) - p)
        cook = (residuals / (1 - leverage)) ** 2 * leverage / (p * variance)
        print("largest Cook's distance", cook.max())
    if your_line:
        print("your RMSE", np.sqrt(np.mean((y - your_line[0] - your_line[1] * X[:, 0]) ** 2)))
    """
    return Notebook("residuals", data, BEST_FIT + code, {"your_line": line})


def inference(data: Dataset, robust: bool = False, at: float | None = None) -> Notebook:
    code = """
    from scipy import stats  # installed with scikit-learn

    n, d = X.shape
    spare = n - d - 1
    # Each estimate is a weighted sum of the y values; these are the weights of those sums.
    pulls = np.linalg.pinv((X - X.mean(axis=0)) / X.std(axis=0)) / X.std(axis=0)[:, None]
    leverage = 1 / n + np.sum((X - X.mean(axis=0)) * pulls.T, axis=1)
    pulls = np.vstack([1 / n - X.mean(axis=0) @ pulls, pulls])
    noise = residuals / (1 - leverage) if robust else np.sqrt(residuals @ residuals / spare)
    estimates, errors = np.append(bias, weights), np.linalg.norm(pulls * noise, axis=1)
    margins = stats.t.ppf(0.975, spare) * errors
    for name, value, error, margin in zip(["bias", *names], estimates, errors, margins):
        p = 2 * stats.t.sf(abs(value / error), spare)
        print(name, value, "SE", error, "t", value / error, "p", "< 0.001" if p < 0.001 else p)
        print("  95% interval", value - margin, "to", value + margin)
    r2 = 1 - rmse**2 / y.var()
    print("total squares", n * y.var(), "left over", n * rmse**2)
    print("R²", r2, "adjusted", 1 - (1 - r2) * (n - 1) / spare, "F", r2 / d / ((1 - r2) / spare))
    if at is not None:
        h, s = 1 / n + (at - X.mean()) ** 2 / (n * X.var()), np.sqrt(residuals @ residuals / spare)
        sides = np.array([-1, 1]) * stats.t.ppf(0.975, spare) * s
        centre = bias + weights[0] * at
        print("confidence", centre + sides * np.sqrt(h))
        print("prediction", centre + sides * np.sqrt(1 + h))
    """
    return Notebook("inference", data, BEST_FIT + code, {"robust": robust, "at": at})


def samples(recipe: core.Recipe, count: int) -> Notebook:
    code = f"""
    from scipy import stats  # installed with scikit-learn

    random, each = np.random.RandomState([seed, 1]), max(1, {core.sampling.BLOCK_VALUES} // n)
    draws = [(random.rand(each, n), random.randn(each, n)) for _ in range(0, count, each)]
    u, e = np.concatenate(draws, axis=1)[:, :count]  # One sample to a row.
    if noise_kind == "fanning":
        e *= 5**0.5 * u**2
    if noise_kind == "outliers":
        e[:, ::{core.OUTLIER_EVERY}] += {core.OUTLIER_PUSH} * np.sign(e[:, ::{core.OUTLIER_EVERY}])
    x = {core.X_MAX} * u
    bend = {core.CURVE_BEND} * (x - {core.CURVE_CENTRE}) ** 2
    wave = {core.WAVE_HEIGHT} * np.sin(2 * np.pi * x / {core.WAVE_PERIOD})
    y = bias + weight * x + (shape == "curve") * bend + (shape == "wave") * wave + noise * e

    dx, dy = x - x.mean(axis=1, keepdims=True), y - y.mean(axis=1, keepdims=True)
    spread = np.sum(dx**2, axis=1)
    weights = np.sum(dx * dy, axis=1) / spread
    print("average", weights.mean(), "lowest", weights.min(), "highest", weights.max())
    if n > 2 and noise and shape == "line":
        misses, leverage = dy - weights[:, None] * dx, 1 / n + dx**2 / spread[:, None]
        classical = np.sqrt(np.sum(misses**2, axis=1) / (n - 2) / spread)
        robust = np.linalg.norm(dx * misses / (1 - leverage), axis=1) / spread
        for name, errors in [("classical", classical), ("robust", robust)]:
            caught = np.abs(weights - weight) <= stats.t.ppf(0.975, n - 2) * errors
            print(name, "intervals caught it, %:", 100 * caught.mean())
    """
    return Notebook("samples", simulated(recipe), code, vars(recipe) | {"count": count})


def noise_features(data: Holdout, count: int, draws: int) -> Notebook:
    code = """
    random, mses = np.random.RandomState(0), []
    for draw in range(draws):
        A, B = (np.hstack([rows, random.randn(len(rows), count)]) for rows in (X, X_test))
        for k in (X.shape[1], A.shape[1]):
            bias, w = fit(A[:, :k], y)
            misses = y - bias - A[:, :k] @ w, y_test - bias - B[:, :k] @ w
            mses.append([np.mean(each**2) for each in misses])
    for name, rows in [("without noise features", mses[0::2]), ("with them", mses[1::2])]:
        train, test = np.mean(rows, axis=0)
        print(name, "training R²", 1 - train / y.var(), "test RMSE", np.sqrt(test))
    """
    return Notebook("noise-features", data, code, {"count": count, "draws": draws})
