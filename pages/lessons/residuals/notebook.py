"""The take-home notebook of /residuals."""

from pages.pictures.given import Given
from pages.pictures.notebook import Notebook, pack

from . import rows, views
from .declaration import LESSON
from .settings import AGAINST


def notebook(given: Given) -> Notebook:
    view, case = LESSON.view_name(given), rows.examined(given)
    offered, against = views.axes_offered(case.kept), 0
    if view == "feature" and offered:
        against = given[AGAINST] if given[AGAINST] in offered else 1
    values: dict[str, object] = {"left_out": case.out, "your_line": case.line, "against": against}
    scripts = {"histogram": [".bell"], "qq": [".bell"]}.get(view, [".bands"])
    if view == "leverage":
        scripts = [".leverage"] + [".cook"] * (rows.cook(case.kept) is not None)
    elif case.whole.time is not None and against > len(case.kept.features):
        scripts, values = [".in_time"], values | {"packed_times": pack(case.whole.time)}
    return Notebook(LESSON, [".misses", *scripts, ".tasks"], case.whole, values)
