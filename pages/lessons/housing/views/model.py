"""Which model /housing reads, and what all its pictures say about it."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

import core
from core import Vector
from data import samples
from data.dataset import Dataset, Holdout, remembered
from data.text import number
from pages.pictures import explain
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Part, Picture

from ..settings import FOCUS


def model_of(given: Given) -> Holdout:
    """The student's real data, or else California's with the chosen features."""
    return samples.held_out(given.data) if given.is_real else given.housing


def focus_of(given: Given) -> int:
    """The feature in focus. Unless one is chosen, it has the largest weight per SD."""
    train, asked = model_of(given).train, given[FOCUS]
    if asked is not None and asked <= len(train.features):
        return asked - 1
    return int(np.argmax(np.abs(per_sd(train)))) if train.features else 0


def focus_note(given: Given) -> str:
    features, asked = model_of(given).train.features, given[FOCUS]
    if not features or asked is None or asked <= len(features):
        return ""
    return (
        f"This model has no feature {asked}, so {plain(features[focus_of(given)].name)} is shown."
    )


def per_sd(train: Dataset) -> Vector:
    return train.theta[1:] * train.factor.feature_sds


class Score(NamedTuple):
    rmse: float
    mae: float
    r_squared: float | None

    @classmethod
    def of(cls, y: Vector, predicted: Vector) -> Score:
        return cls(core.rmse(y, predicted), core.mae(y, predicted), core.r_squared(y, predicted))

    @property
    def share(self) -> str:
        return "undefined: y never varies" if self.r_squared is None else number(self.r_squared, 3)


@remembered
def scores(train: Dataset, test: Dataset) -> tuple[Score, Score, Score]:
    """The model on the training rows and on the test rows; then the training mean on the latter."""
    return (
        Score.of(train.y, train.predicted),
        Score.of(test.y, train.fit.predict(test.X)),
        Score.of(test.y, np.full(test.n, train.y.mean())),
    )


# Students try more of the 512 choices of features than `samples` has room to keep the rows of.
_read: dict[Hashable, str] = {}


def _cautions(train: Dataset) -> str:
    kept = _read if samples.is_housing(train) else {}
    if train.identity not in kept:
        kept[train.identity] = " ".join(explain.cautions(train))
    return kept[train.identity]


def picture(
    model: Holdout,
    alt: str,
    parts: Sequence[Part],
    *,
    caution: str = "",
    note: str = "",
    **more: Any,
) -> Picture:
    """A picture of the model, with all that must be said wherever its numbers show."""
    train = model.train
    empty = f"No features are chosen, so the model predicts the mean for every {train.row}."
    return Picture(
        alt,
        parts,
        cautions=[caution, _cautions(train)],
        notes=[note, empty * (not train.features), model.note, *map(plain, train.notes)],
        data=train,
        **more,
    )
