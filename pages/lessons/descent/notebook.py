"""The take-home notebook of /descent."""

from data import samples
from pages.pictures.given import Given
from pages.pictures.notebook import Notebook

from . import plan
from .declaration import LESSON
from .settings import STEPS


def notebook(given: Given) -> Notebook:
    if LESSON.view_name(given) == "scaling":
        train = samples.housing().train
        return Notebook(LESSON, [".scaling", ".tasks"], train, {"steps": given[STEPS]})
    data, chosen = given.pair, plan.chosen(given)
    path = plan.run(data, chosen).path
    # A run that blows up is cut short, and `path` starts in the units that the run sees.
    values = vars(chosen) | {"steps": len(path) - 1, "start": path[0]}
    return Notebook(LESSON, [".run", ".tasks"], data, values)
