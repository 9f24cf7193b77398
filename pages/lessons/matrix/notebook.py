"""The take-home notebook of /matrix."""

from pages.pictures.given import Given
from pages.pictures.notebook import Notebook

from .declaration import LESSON
from .settings import ADDED, SOLVE
from .views import plane, rows, shapes


def notebook(given: Given) -> Notebook:
    view = LESSON.view_name(given)
    if view == "plane":
        theta = plane.theta_of(given)
        yours = {"your_bias": theta[0], "your_weights": theta[1:]}
        return Notebook(LESSON, [".plane", ".tasks"], plane.data_of(given), yours)
    if view == "shapes":
        X, w = shapes.operands(given)
        entries = {"X_entries": X, "w_entries": w, "b": given[ADDED]}
        return Notebook(LESSON, [".shapes", ".tasks"], None, entries)
    data = rows.data_of(given)
    values = {"row": rows.row_of(given) + 1, "equations": min(given[SOLVE], data.n) or data.n}
    script = ".equations" if view == "equations" else ".product"
    return Notebook(LESSON, [script, ".tasks"], data, values)
