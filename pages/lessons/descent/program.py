"""What the course's dozen lines of numpy do: descent on the features 1, x and x²."""

import numpy as np

import core
from core import Matrix
from data.text import number
from pages.pictures import figures, marks
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.picture import Picture, Readout

from . import plan
from .settings import PLAYHEAD

ASKED_AT = 1.5


def _run(given: Given) -> tuple[Matrix, core.Run]:
    """The features, and the run as far as the playhead."""
    X, steps = core.powers(given.pair.x, 2), min(given[PLAYHEAD], int(PLAYHEAD.high))
    return X, core.descend(X, given.pair.y, rate=plan.chosen(given).rate, steps=steps)


def draw(given: Given, small: bool = False) -> Picture:
    data, (_, run) = given.pair, _run(given)
    along = np.linspace(data.x.min(), data.x.max(), 30)
    curve = marks.line(along, np.polyval(run.path[-1, ::-1], along), colour="yours")
    return Picture(
        f"The points, and the model's curve after {len(run.path) - 1:,} steps",
        [
            figures.scatter(
                data, [curve], up=figures.padded(0, data.y), height=0.55 if small else 0.8
            )
        ],
        numbers=[Readout("RMSE", number(run.rmse[-1]), "yours")] * (not small),
        data=data,
    )


def facts(given: Given) -> Facts:
    data, (X, run), rate = given.pair, _run(given), plan.chosen(given).rate
    theta, best, mean = run.path[-1], core.fit(X, data.y), round(float(data.y.mean()), 1)
    gradient = core.gradient(X, data.y, theta)
    return {
        "weights": theta.tolist(),
        "gradient": gradient.tolist(),
        "variance": float(run.rmse[-1] ** 2),
        "guess": float(np.polyval(theta[::-1], ASKED_AT)),
        "asked_at": ASKED_AT,
        "is_there": bool(np.abs(theta - best.theta).max() < 0.05),
        "start_rmse": float(run.rmse[0]),
        "uphill_rmse": float(best.factor.rmse_at(theta + rate * gradient)),
        "rmse": float(run.rmse[-1]),
        "mean_y": mean,
        "first_bias": rate * mean,
        "negated_bias": -rate * mean,
    }
