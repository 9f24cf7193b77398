"""The choice of model that /residuals and /inference examine."""

from collections.abc import Collection

from core import Line

from . import controls, current, settings, shared_data
from .dataset import Dataset


def choose(offered: Collection[str] = ()) -> tuple[Dataset, Line | None]:
    """The chosen model's data, and the student's line if that is what they chose."""
    labels = {k: v for k, v in settings.MODEL.labels.items() if k in offered or not offered}
    model = controls.menu("Model", settings.MODEL, labels)
    if model == "yours":
        return current.pair(), current.line(current.pair())
    if model == "housing":
        return current.housing().train, None
    if model.startswith("anscombe"):
        return shared_data.bundled_set("anscombe", f"y{model[-1]}", (f"x{model[-1]}",)), None
    return current.data(), None
