"""The fit that /inference examines."""

from data.dataset import Dataset
from pages.pictures import settings
from pages.pictures.given import Given

# A line drawn by hand has no standard errors.
MODELS = {name: label for name, label in settings.MODEL.labels.items() if name != "yours"}


def is_current(given: Given) -> bool:
    """Whether it is the fit to the current data, rather than one of the fixed examples."""
    return given[settings.MODEL] in ("best", "yours")


def examined(given: Given) -> Dataset:
    return given.data if is_current(given) else given.model
