"""The take-home notebook of /your-data."""

from pages.pictures import ols
from pages.pictures.given import Given
from pages.pictures.notebook import BEST_FIT, TABLE, Notebook

from .declaration import LESSON
from .desk import opened


def notebook(given: Given) -> Notebook:
    data = opened().data or given.whole  # The page's table need not be the one that lessons use.
    return Notebook(LESSON, [TABLE if ols.estimates(data) else BEST_FIT], data, {"robust": False})
