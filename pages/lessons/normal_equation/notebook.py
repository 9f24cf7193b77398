"""The take-home notebook of /normal-equation."""

from pages.pictures.given import Given
from pages.pictures.notebook import Notebook

from .declaration import LESSON
from .settings import DIGITS, SHIFT
from .views import solvers, stages, twins


def notebook(given: Given) -> Notebook:
    view, data = LESSON.view_name(given), given.data
    if view == "break":
        return Notebook(LESSON, [".twins", ".tasks"], twins.with_twin(given))
    if view == "solvers":
        shift = 0.0 if given[DIGITS] else solvers.amount(data, given[SHIFT])
        values = {"shift": shift, "steps": solvers.DESCENT_STEPS}
        return Notebook(LESSON, [".solvers", ".tasks"], data, values)
    return Notebook(LESSON, [".stages", ".tasks"], data, {"new_rows": stages.new_rows(data)})
