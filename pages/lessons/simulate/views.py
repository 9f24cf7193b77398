"""Hide a known line in noise, and see how well a fit finds it."""

import numpy as np

from data import samples
from data.text import equation, number, true_equation
from pages.pictures import figures, marks
from pages.pictures.given import Given
from pages.pictures.picture import Picture, Readout

SPAN = (-0.05, 2.05)
GRID = np.linspace(*SPAN, 80)


def one_sample(given: Given) -> Picture:
    recipe = given.recipe
    data = given.data if given.is_adjustable else samples.simulated(recipe)
    bias, weight = data.theta
    lines = [
        marks.straight(SPAN, bias, weight, "Fitted line"),
        marks.true_line(GRID, recipe.truth(GRID)),
    ]
    return Picture(
        f"{data.n} points with the true and the fitted line",
        [figures.scatter(data, lines, SPAN, figures.padded([0, 14], data.y), name="Data")],
        numbers=[
            Readout("True line", f"y = {true_equation(recipe.bias, recipe.weight)}", "truth"),
            Readout("Fitted line", f"ŷ = {equation(bias, weight)}", "best"),
            Readout("RMSE", number(data.fit.rmse)),
        ],
        words=["With noise the relation is **statistical**.", data.sample_note],
        data=data,
    )
