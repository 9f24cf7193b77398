"""How far off the model is: on rows that it never saw, and across the map."""

import numpy as np

from core import Matrix
from data import bundled
from data.dataset import Dataset, Holdout, remembered
from pages.pictures import bars, figures, marks, settings
from pages.pictures.given import Given
from pages.pictures.markup import plain
from pages.pictures.picture import Part, Picture, Readout, beside

from .model import Score, model_of, picture, scores
from .weights import change

MOST_DRAWN = 300
VISIBLE_GAP = 0.005  # In R².
SQUARE = 0.2  # Degrees.
EAST = 0.8  # Here a degree of longitude is this much of one of latitude.
# Longitude and latitude of the city, then of the end of its name, out in the ocean.
CITIES = {
    "San Francisco": (-122.42, 37.77, -122.9, 37.0),
    "Fresno": (-119.79, 36.74, -122.0, 35.4),
    "Los Angeles": (-118.24, 34.05, -120.0, 33.5),
    "San Diego": (-117.16, 32.72, -118.4, 32.5),
}


def against_actual(model: Holdout) -> Part:
    train, test, rows = model.train, model.test, model.test.sample(MOST_DRAWN)
    actual, predicted = test.y[rows], train.fit.predict(test.X[rows])
    span = figures.padded(actual, predicted)
    drawn = [
        marks.points(predicted, actual, "Test rows", "other", opacity=0.7),
        marks.line(span, span, "Perfect prediction", "best", width=2),
    ]
    up = figures.axis(f"actual {test.target.label}", span)
    return figures.figure(drawn, figures.axis("predicted", span), up)


def _along_feature(model: Holdout) -> Part:
    train, test = model.train, model.test
    span = figures.padded(train.x, test.x)
    learnt, tested = train.sample(MOST_DRAWN), test.sample(MOST_DRAWN)
    drawn = [
        marks.points(train.x[learnt], train.y[learnt], "Training"),
        marks.points(test.x[tested], test.y[tested], "Test", "other", symbol="diamond"),
        marks.straight(span, train.theta[0], train.theta[1], "Model"),
    ]
    return figures.figure(
        drawn,
        figures.axis(train.features[0].label, span),
        figures.axis(train.target.label, figures.padded(train.y, test.y)),
    )


def rmse_bars(model: Holdout) -> Part:
    values = np.array([each.rmse for each in scores(model.train, model.test)])
    names = ["Model, training rows", "Model, test rows", "The mean, test rows"]
    texts = [model.train.target.amount(each) for each in values]
    return bars.bars(names, values, texts, "RMSE", ["data", "other", "truth"])


def _two_means(tested: Score, by_mean: Score) -> str:
    """Why test R² is not the share saved that the two RMSEs suggest, if it is visibly not."""
    if tested.r_squared is None:
        return ""
    saved = 1 - (tested.rmse / by_mean.rmse) ** 2
    if saved - tested.r_squared < VISIBLE_GAP:
        return ""
    return (
        "The mean that is guessed here is the training rows'. Test R² compares the model with the "
        "test rows' own mean, which nobody knew in advance and is harder to beat. Below 0, the "
        "model does worse than that."
    )


def errors(given: Given) -> Picture:
    model = model_of(given)
    train, test, amount = model.train, model.test, model.train.target.amount
    learnt, tested, by_mean = scores(train, test)
    both = [
        f"{rows.n:,} {name}: RMSE {amount(score.rmse)}, MAE {amount(score.mae)}, R² {score.share}."
        for name, rows, score in (("training rows", train, learnt), ("test rows", test, tested))
    ]
    is_single = len(train.features) == 1
    return picture(
        model,
        "The test rows against the model's predictions, and bars of RMSE",
        [beside(_along_feature(model) if is_single else against_actual(model), rmse_bars(model))],
        numbers=[
            Readout("Test RMSE", amount(tested.rmse), "other"),
            Readout("Guessing the mean", amount(by_mean.rmse), "truth"),
            Readout("Test R²", tested.share),
        ],
        words=[
            "The test rows took no part in the fit, so they show how it does on "
            + ("later rows." if model.by_time else "new rows like these."),
            plain(" ".join(both))
            + " A sample is drawn; the numbers use every row."
            * (max(test.n, train.n * is_single) > MOST_DRAWN),
            _two_means(tested, by_mean),
        ],
    )


@remembered
def squares(train: Dataset, test: Dataset) -> tuple[Matrix, marks.Range, marks.Range]:
    """The mean residual in each small square of California, and the grid's two ranges."""
    places = bundled.load("housing")[["latitude", "longitude"]].to_numpy()
    north, east = places[np.append(train.rows, test.rows) - 1].T
    misses = np.append(train.y - train.predicted, test.y - train.fit.predict(test.X))
    edges = [np.arange(each.min(), each.max() + SQUARE, SQUARE) for each in (north, east)]
    counts = np.histogram2d(north, east, edges)[0]
    totals = np.histogram2d(north, east, edges, weights=train.fit.clean(misses))[0]
    up, across = ((float(each[0]), float(each[-1])) for each in edges)
    return totals / np.where(counts > 0, counts, np.nan), across, up


def residual_map(given: Given) -> Picture:
    is_california = given[settings.DATA] in ("simulated", "housing")
    model = model_of(given) if is_california else given.housing
    target, (means, (west, east), up) = model.train.target, squares(model.train, model.test)
    limit = float(f"{np.nanpercentile(np.abs(means), 95):.2g}") or 1.0
    x, y, name_x, name_y = np.array(list(CITIES.values())).T
    colours, key = ("other", "picked"), np.linspace(-limit, limit, 9)[:, None]
    levels = [change(target, each) for each in (-limit, 0, limit)]
    drawn = [
        marks.cells((EAST * west, EAST * east), up, means, limit, colours),
        marks.segments((EAST * x, EAST * name_x), (y, name_y), colour="truth", width=1),
        marks.labels(EAST * name_x, name_y, list(CITIES), "left"),
        # The key stands over Nevada, where there is nothing to cover.
        marks.cells((EAST * -118.6, EAST * -118), (39, 42), key, limit, colours),
        marks.labels([EAST * -118] * 3, [39.15, 40.5, 41.85], levels),
    ]
    meridians = np.array([-124, -120, -116])
    across = figures.named_axis(
        "longitude (degrees west)",
        (EAST * -126.5, EAST * -113.5),
        (EAST * meridians).tolist(),
        [str(-each) for each in meridians],
    )
    north = figures.axis("latitude (degrees north)", (32, 42.3))
    title = f"Actual − predicted {target.name}"
    return picture(
        model,
        f"A map of California, coloured by mean residual from {levels[0]} to {levels[2]}",
        [figures.figure(drawn, across, north, title=title, equal=True, height=1.15)],
        note="Only California's data has a map, so this is its model." * (not is_california),
        words=[
            "Each square averages its districts' residuals: [gold](#picked) where the model is too "
            "low, and [purple](#other) where it is too high. "
            "Patches of one colour mean that place holds something the model misses."
        ],
    )
