"""The take-home notebook of /simulate."""

from data import samples
from pages.pictures import sampling
from pages.pictures.given import Given
from pages.pictures.notebook import SHARED, Notebook

from . import views
from .declaration import LESSON


def notebook(given: Given) -> Notebook:
    if LESSON.view_name(given) == "samples":
        data, values = samples.simulated(given.recipe), {"samples": sampling.count(given)}
        return Notebook(LESSON, [f"{SHARED}.many_samples", ".tasks"], data, values)
    at = {"at": views.position(given)}
    return Notebook(LESSON, [".one_sample", ".tasks"], views.shown_data(given), at)
