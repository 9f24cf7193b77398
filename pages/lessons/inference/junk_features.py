"""/inference: features that are pure noise."""

import numpy as np

import core
from core import Matrix
from data.dataset import Dataset, remembered
from data.text import count, number
from pages.common import controls, data_controls, lesson, notebooks, settings, shared_data
from pages.common.lesson import Stage
from pages.figures import inference
from pages.pictures.markup import plain
from pages.pictures.notebook import Notebook
from pages.views import ols_table

MOST_DRAWS = 20
ROW_BUDGET = 60_000


def steps(most: int) -> list[int]:
    return sorted({round(most * fifth / 5) for fifth in range(6)})


def draws(train: Dataset) -> int:
    return min(max(ROW_BUDGET // train.n, 1), MOST_DRAWS)


@remembered
def trial(train: Dataset, test: Dataset, most: int) -> Matrix:
    """Training and test RMSE at each step, averaged in the square over fresh draws of noise."""
    random, sizes = np.random.RandomState(0), [len(train.features) + k for k in steps(most)]
    errors = [
        core.errors_by_size(
            core.with_noise_features(train.X, train.y, most, random),
            core.with_noise_features(test.X, test.y, most, random),
            sizes,
        )
        for _ in range(draws(train))
    ]
    return np.asarray(np.sqrt(np.mean(np.square(errors), axis=0)))


def show(stage: Stage) -> Notebook | None:
    with stage.panel:
        most = controls.ladder("Noise features", settings.JUNK, [0, 1, 2, 5, 10, 20, 30, 40, 50])
        data = ols_table.choose()
        data_controls.folded(data_controls.noise, data_controls.size)
    is_housing = settings.MODEL.get() == "housing"
    model = (
        shared_data.housing(settings.HOUSING.get()) if is_housing else shared_data.held_out(data)
    )
    train = model.train
    with stage.picture:
        if train.fit.r_squared is None or train.fit.exact:
            lesson.flag(
                f"The fit to {plain(train.target.name)} is already exact: noise has nothing to fit."
            )
            return None
        with lesson.working(train):
            errors = trial(train, model.test, most)
        r_squared = 1 - errors[:, 0] ** 2 / train.y.var()
        lesson.numbers(
            {
                "Training R²": f"{number(r_squared[0], 4)} → {number(r_squared[-1], 4)}",
                "Test RMSE": f"{number(errors[0, 1])} → {number(errors[-1, 1])}",
            },
            data="Training R²",
            other="Test RMSE",
        )
        top = 1.15 * min(errors.max(), 4 * errors[0].max())
        figure = inference.train_and_test(
            np.array(steps(most)), errors, ("noise features added", "RMSE"), top
        )
        lesson.chart(figure, "Training and test RMSE as noise features are added")
        slight = most and errors[-1, 1] < 1.002 * errors[0, 1]
        lesson.say(
            "Here the harm is too small to see: chance moves the test RMSE more." if slight else "",
        )
        lesson.say(
            "Random columns know nothing about y, yet training R² can never fall: the fit could "
            "always give them weight 0. On new rows they do harm on average, and the fewer the "
            f"training rows, the more. This uses {count(draws(train), 'draw')} of the noise, with "
            f"{train.n:,} training and {model.test.n:,} test rows."
        )
    return notebooks.noise_features(model, most, draws(train))
