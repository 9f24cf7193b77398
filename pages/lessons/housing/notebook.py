"""The take-home notebook of /housing."""

import numpy as np

from data import bundled
from pages.pictures.given import Given
from pages.pictures.notebook import Notebook, pack
from pages.pictures.settings import DATA

from .declaration import LESSON
from .views import errors, prediction
from .views.model import model_of


def notebook(given: Given) -> Notebook:
    view, model = LESSON.view_name(given), model_of(given)
    if view == "example":
        row = {"row": prediction.row_of(given), "example": prediction.example_of(given) + 1}
        return Notebook(LESSON, [".scores", ".example", ".tasks"], model, row)
    if view == "map":
        model = model if given[DATA] in ("simulated", "housing") else given.housing
        places = bundled.load("housing")[["latitude", "longitude"]].to_numpy()
        rows = np.append(model.train.rows, model.test.rows) - 1
        values = {"packed_places": pack(*places[rows].T), "side": errors.SQUARE}
        return Notebook(LESSON, [".scores", ".places", ".tasks"], model, values)
    return Notebook(LESSON, [".scores", ".tasks"], model)
