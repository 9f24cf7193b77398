"""The take-home notebook of /drag."""

from pages.pictures.given import Given
from pages.pictures.notebook import Notebook

from .declaration import LESSON


def notebook(given: Given) -> Notebook:
    values = {"your_bias": given.line[0], "your_weight": given.line[1]}
    return Notebook(LESSON, [".scores", ".tasks"], given.pair, values)
