"""The take-home notebook of /likelihood."""

from pages.pictures.given import Given
from pages.pictures.notebook import Notebook

from . import model
from .declaration import LESSON


def notebook(given: Given) -> Notebook:
    chosen, view = model.chosen(given), LESSON.view_name(given)
    values = {
        "your_bias": chosen.line[0],
        "your_weight": chosen.line[1],
        "sigma": chosen.sigma,
        "through_origin": not chosen.best.intercept,
        "pace": model.PACE,
        "steps": len(model.learn(chosen)[0]) - 1,
    }
    script = ".learning" if view == "learn" else ".bells"
    return Notebook(LESSON, [script, ".tasks"], chosen.data, values)
