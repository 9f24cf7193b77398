"""Features that are pure noise: the training error falls all the same."""

import numpy as np

import core
from core import Matrix, Vector
from data import samples
from data.dataset import Dataset, Holdout, remembered
from data.text import count, number, percent
from pages.pictures import figures, marks, ols, settings
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Picture, Readout

from ..settings import JUNK
from .model import examined

MOST = int(JUNK.high)
MOST_DRAWS = 10
MOST_ROWS = 20_000
ROW_BUDGET = 50_000  # Training rows in all the draws together.
VISIBLE = 0.002


@remembered
def _noisy(data: Dataset, draws: int, seed: int) -> list[core.QRFactor]:
    random, rows = np.random.RandomState(seed), data.sample(MOST_ROWS)
    return [
        core.with_noise_features(data.X[rows], data.y[rows], MOST, random) for _ in range(draws)
    ]


class Trial:
    """Draws of 50 noise columns, for training and test rows. A model uses the first few."""

    def __init__(self, train: Dataset, test: Dataset) -> None:
        rows = train.sample(MOST_ROWS)
        self.d, self.variance = len(train.features), float(train.y[rows].var())
        self.rows = len(rows), min(test.n, MOST_ROWS)
        draws = min(ROW_BUDGET // len(rows), MOST_DRAWS)
        self.draws = list(zip(_noisy(train, draws, 0), _noisy(test, draws, 1), strict=True))
        # While rows outnumber weights, all sizes cost as little as one.
        self.determined = min(max(self.rows[0] - self.d, 1), MOST + 1)
        self._known: dict[int, Vector] = {}

    def errors(self, most: int) -> Matrix:
        """Training and test RMSE with 0 to `most` noise features, averaged in the square."""
        if missing := [k for k in range(max(most + 1, self.determined)) if k not in self._known]:
            sizes = [self.d + k for k in missing]
            found = [core.errors_by_size(train, test, sizes) for train, test in self.draws]
            self._known.update(
                zip(missing, np.sqrt(np.mean(np.square(found), axis=0)), strict=True)
            )
        return np.array([self._known[k] for k in range(most + 1)])


@remembered
def trial(train: Dataset, test: Dataset) -> Trial:
    return Trial(train, test)


def held_out(given: Given) -> Holdout:
    return (
        given.housing if given[settings.MODEL] == "housing" else samples.held_out(examined(given))
    )


def draw(given: Given) -> Picture:
    data, parts, most = examined(given), held_out(given), given[JUNK]
    if parts.train.fit.exact:
        note = f"The training fit to {plain(data.target.name)} is exact: noise has nothing to fit."
        return Picture("The exact fit.", [ols.table(parts.train)], notes=[note], data=data)
    tried = trial(parts.train, parts.test)
    errors, sizes = tried.errors(most), np.arange(most + 1)
    r_squared = 1 - errors[:, 0] ** 2 / tried.variance
    top = 1.15 * min(tried.errors(tried.determined - 1).max(), 4 * errors[0].max())
    curves = [("Training rows", "data", False), ("Test rows", "other", True)]
    drawn = []
    for (name, colour, dashed), each in zip(curves, np.minimum(errors, 100 * top).T, strict=True):
        drawn += [
            marks.line(sizes, each, name, colour, dashed=dashed),
            marks.points([most], each[-1:], colour=colour, size=12),
        ]
    across = figures.axis("noise features added", (-1, MOST + 1), whole=True)
    numbers = [
        Readout("Training R²", f"{number(r_squared[0], 4)} → {number(r_squared[-1], 4)}"),
        Readout("Test RMSE", f"{number(errors[0, 1])} → {number(errors[-1, 1])}", "other"),
    ]
    tied = (
        "**Not unique.** There are now more weights than the training rows can decide. Many fits "
        "pass through every row, and the test error depends on which one is picked, so it need "
        "not keep rising."
    )
    return Picture(
        "RMSE as noise features are added.",
        [figures.figure(drawn, across, figures.axis("RMSE", (0, top)))],
        numbers=numbers,
        cautions=[tied] * (tried.d + most >= tried.rows[0]),
        notes=[
            parts.note,
            "The test error is above the top of the chart." * bool(errors[-1, 1] > top),
        ],
        words=[
            "Random columns know nothing about y, yet training R² can never fall: the fit could "
            f"always give them weight 0. {_harm(errors[-1, 1] / errors[0, 1]) if most else ''}",
            f"This averages {count(len(tried.draws), 'draw')} of the noise, with {tried.rows[0]:,} "
            f"training and {tried.rows[1]:,} test rows.",
        ],
        data=data,
    )


def _harm(ratio: float) -> str:
    if ratio > 2:
        return f"On new rows they make the RMSE {number(ratio, 1)} times as large."
    if ratio > 1 + VISIBLE:
        return f"On new rows they raise the RMSE by {percent(ratio - 1, 1)}."
    if ratio < 1 - VISIBLE:
        return (
            f"Here the test RMSE fell too, by {percent(1 - ratio, 1)}. The noise taught the model "
            "nothing: it only moved the fit, and the move happened to help."
        )
    return "On new rows the change is too small to see."
