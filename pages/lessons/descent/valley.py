"""Descent with one weight, ŷ = wx, where the loss is a valley that can be seen from the side."""

import numpy as np

import core
from core import Vector
from data.dataset import Dataset
from data.text import bracketed, number
from pages.pictures import figures, marks
from pages.pictures.given import Given
from pages.pictures.lesson import Facts
from pages.pictures.picture import Picture, Readout, beside

from . import plan
from .settings import PLAYHEAD

MOST_HOPS = 30


def _loss(data: Dataset, weights: Vector) -> Vector:
    return data.factor.rmse_at(np.column_stack([np.zeros(len(weights)), weights])) ** 2 / 2


def _hops(given: Given) -> core.Run:
    """From the student's weight, to one step past the playhead."""
    rate, steps = plan.chosen(given).rate, min(given[PLAYHEAD], MOST_HOPS) + 1
    start = 0.0, given.line[1]
    return core.descend_factor(
        given.pair.factor, rate=rate, steps=steps, start=start, intercept=False
    )


def _bottom(data: Dataset) -> float:
    return float(core.solve(data.factor, intercept=False).weights[0])


def draw(
    given: Given, line: bool = True, tangent: bool = True, valley: bool = True, fog: bool = False
) -> Picture:
    """The line among its points, its place in the valley, or both. `fog` hides the valley."""
    data, run = given.pair, _hops(given)
    weights, slope = run.path[:-1, 1], float(run.gradients[-1, 1])
    losses, now, span = _loss(data, weights), weights[-1], figures.padded(0, 2 * _bottom(data))
    along = np.linspace(*span, 41)
    heights = _loss(data, along)
    drawn = [marks.line(along, heights, colour="truth", width=2.5)] * (not fog)
    if tangent:
        ends = now + np.array([-0.14, 0.14]) * (span[1] - span[0])
        drawn.append(marks.line(ends, losses[-1] + slope * (ends - now), colour="picked", width=4))
    drawn += [
        marks.line(weights, losses, colour="yours", width=1.5),
        marks.points(weights, losses, colour="yours", size=7),
        marks.points([now], losses[-1:], colour="yours", size=15),
    ]
    up = figures.axis("loss", (-0.05 * heights.max(), heights.max()))
    side = figures.figure(drawn, figures.axis("weight w", span), up, height=0.85)
    across = 0.0, 1.1 * float(data.x.max())
    misses = marks.segments((data.x, data.x), (data.y, now * data.x))
    over = [marks.straight(across, 0, now, colour="yours")]
    points = figures.scatter(
        data, over, across, figures.padded(0, 1.2 * data.y), under=[misses], height=0.85
    )
    numbers = [Readout("Weight w", number(now, 2), "yours"), Readout("Loss", number(losses[-1], 2))]
    return Picture(
        f"The line ŷ = {number(now)}x, and its place in the valley of the loss",
        [beside(points, side) if line and valley else side if valley else points],
        numbers=numbers + [Readout("Slope", number(slope, 2), "picked")] * tangent,
        data=data,
    )


def facts(given: Given) -> Facts:
    data, run, rate = given.pair, _hops(given), plan.chosen(given).rate
    (now, after), slope, best = run.path[-2:, 1], float(run.gradients[-1, 1]), _bottom(data)
    errors, curvature = now * data.x - data.y, float(np.mean(data.x**2))
    overshoot = rate * curvature
    return {
        "x": data.x.tolist(),
        "y": data.y.tolist(),
        "now": now,
        "errors": errors.tolist(),
        "terms": " + ".join(bracketed(each) for each in errors * data.x),
        "gradient": slope,
        "backwards": -slope,
        "total": slope * data.n,
        "mean_error": float(errors.mean()),
        "next": after,
        "uphill": now + rate * slope,
        "without_rate": now - slope,
        "move": after - now,
        "best": best,
        "sum_xy": float(data.x @ data.y),
        "sum_xx": float(data.x @ data.x),
        "is_left": bool(now < best),
        "is_right": bool(now > best),
        "is_bottom": bool(abs(now - best) < 0.05),
        "behaviour": next(
            words
            for most, words in [
                (0.85, "stops short of the bottom, so it creeps up on it"),
                (1.15, "lands almost at the bottom"),
                (1.99, "jumps over the bottom, but lands lower: a zigzag"),
                (2.01, "jumps over the bottom to the same height"),
                (np.inf, "jumps over the bottom and lands higher: it diverges"),
            ]
            if overshoot < most
        ),
    }
