"""The take-home notebook of /."""

from pages.pictures.given import Given
from pages.pictures.notebook import Notebook

from . import street
from .declaration import LESSON
from .settings import SIZE, WINDOW


def notebook(given: Given) -> Notebook:
    values = {"size": given[SIZE], "window": given[WINDOW]}
    return Notebook(LESSON, [".price", ".tasks"], street.sold(given), values)
