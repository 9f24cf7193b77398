"""The take-home notebook of /features."""

from data import samples
from pages.pictures.given import Given
from pages.pictures.notebook import Notebook

from . import co2, model
from .declaration import LESSON
from .settings import CO2_MODEL, RIDGE


def notebook(given: Given) -> Notebook:
    view = LESSON.view_name(given)
    if view == "co2":
        values = vars(co2.featured(given[CO2_MODEL])[0]) | {"penalty": 0.0}
        return Notebook(LESSON, [".curve", ".tasks"], samples.bundled_set("co2"), values)
    values = vars(model.chosen(given)) | {"penalty": given[RIDGE]}
    scripts = [".curve", ".tested", *[".degrees"] * (view == "test"), ".tasks"]
    return Notebook(LESSON, scripts, samples.held_out(given.pair), values)
