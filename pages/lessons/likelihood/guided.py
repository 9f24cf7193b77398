"""The course's views of the likelihood, each with one idea, and the values that its steps quote."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

import core
from data.text import number, short
from pages.pictures import figures, marks
from pages.pictures.given import Given
from pages.pictures.lesson import Facts, View
from pages.pictures.picture import Picture, Readout
from pages.pictures.settings import BEST, SEED

from . import charts, views
from .charts import Chart
from .model import Model, chosen
from .settings import SIGMA

# Two misses of one size, against one perfect hit and one miss that is smaller than their sum.
RIVALS = ((3, 5), (4, 6), (4, 7), (5, 8), (5, 9), (6, 9), (6, 11))


def facts(given: Given) -> Facts:
    model = chosen(given)
    data, sigma, (bias, weight) = model.data, model.sigma, model.line
    misses, n, mse = data.y - bias - weight * data.x, data.n, model.rmse**2
    densities, worst = core.gaussian_density(misses, sigma), int(np.abs(misses).argmax())
    log = core.log_likelihood(mse, n, sigma**2)
    front = float(core.gaussian_density([0], sigma)[0])
    return {
        "sigma": sigma,
        "variance": sigma**2,
        "misses": misses.tolist(),
        "squared": " + ".join(short(each) for each in misses**2),
        "worst": {"x": data.x[worst], "miss": misses[worst], "density": densities[worst]},
        "likelihood": float(np.exp(log)),
        "log": log,
        "mean_log": log / n,
        "front": front,
        "log_front": float(np.log(front)),
        "squares": float(misses @ misses),
        "cost": n * mse / (2 * sigma**2),
        "cost_doubled": n * mse / sigma**2,
        "mse": mse,
        "rmse": model.rmse,
        "half_mse": mse / 2,
        "mae": float(np.abs(misses).mean()),
        "root_of_loss": (mse / 2) ** 0.5,
        "best_weight": float(model.best.weights[0]),
        "is_best_line": model.rmse <= 1.005 * model.best.rmse,
        "is_best_sigma": abs(sigma - model.rmse) <= 0.03 * model.rmse,
    }


def rival_facts(given: Given) -> Facts:
    even, large = RIVALS[given[SEED] % len(RIVALS)]
    pair = [[-even, even], [0, large]][:: 1 if given[SEED] % 2 else -1]
    a, b = ({"misses": each, "squares": sum(miss**2 for miss in each)} for each in pair)
    a_wins = given[SEED] % 2 == 1
    return {"a": a, "b": b, "sigma": even, "a_wins": a_wins, "b_wins": not a_wins}


def rivals(given: Given) -> Picture:
    """Two lines' misses under one bell. The densities wait for `best`."""
    known = rival_facts(given)
    sigma, numbers = known["sigma"], []
    along = np.linspace(-3 * sigma, 3 * sigma, 61)
    bell = core.gaussian_density(along, sigma)
    drawn = [marks.line(along, bell, colour="truth", width=2)]
    for name, colour in (("a", "yours"), ("b", "other")):
        misses, label = known[name]["misses"], f"Line {name.upper()}"
        heights = core.gaussian_density(misses, sigma)
        feet = marks.points(misses, [0, 0], label, colour, size=12)
        drawn.append(feet | {"symbol": "dot" if name == "a" else "square"})
        if given[BEST]:
            drawn.append(marks.segments((misses, misses), (0, heights), colour=colour, width=4))
            numbers.append(Readout(f"Likelihood of {name.upper()}", number(heights.prod()), colour))
    across = figures.axis("miss (minutes)", (along[0], along[-1]))
    up = figures.axis("density", figures.padded(bell))
    alt = "One bell, with the two misses of each of two lines under it"
    return Picture(alt, [figures.figure(drawn, across, up, height=0.8)], numbers=numbers)


def _bare(given: Given, side: Sequence[Callable[[Model], list[Chart]]], **options: Any) -> Picture:
    """The bells with no number and no handle, but for the options."""
    bare = {"readouts": [], "scores": [], "equation": False, "inspect": None, "praise": None}
    return views.shown(given, side, "", locked=True, **{**bare, **options})


def _at_the_peak(given: Given) -> Picture:
    at_peak = given.but({SIGMA: SIGMA.nearest(chosen(given).rmse)})
    return _bare(at_peak, [charts.by_sigma], bells="sticks", peak="peak", slim=True)


def _view(like: str, *side: Callable[[Model], list[Chart]], **options: Any) -> View:
    return View("", partial(_bare, side=side, **options), facts=facts, like=like)


VIEWS = {
    "line": _view("bells", bells="none"),
    "noise": _view("bells", bells="bare"),
    "density": _view("bells", bells="sticks", inspect={"point": 0, "last": "residual"}),
    "densities": _view("bells"),
    "product": _view("bells", readouts=["product"], working="factors"),
    "logarithm": _view("bells", readouts=["product", "log"], working="sum"),
    "two-losses": _view("loss", charts.by_weight, bells="bare"),
    "peak": _view("sigma", charts.by_sigma, readouts=["log"], bells="sticks", peak="", slim=True),
    "peak-marked": View("", _at_the_peak, facts=facts, like="sigma"),
    "sticks": _view("bells", bells="sticks", slim=True),
    "narrow": _view("sigma", readouts=["product"], working="factors", slim=True),
    "learned": View(
        "",
        partial(views.learning, scores=[], equation=False, bells="sticks"),
        facts=facts,
        like="learn",
    ),
    "rivals": View("", rivals, facts=rival_facts, like="bells"),
}
