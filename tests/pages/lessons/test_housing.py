"""/housing, against the reference numbers and plain numpy."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.model_selection import train_test_split

from pages.pictures.picture import unpack
from tests.core.conftest import SETS
from tests.pages.visit import checked, draw, numbers, parts, press, table, visit, words

FOUR = "population,median_income,housing_median_age,households"


def dollars(text):
    return float(text.replace("$", "").replace(",", "").replace("−", "-"))


def labels(shown):
    marks = [mark for figure in parts(shown, "figure") for mark in figure["marks"]]
    return " ".join(text for mark in marks for text in mark.get("texts", []))


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ({}, ["$81,324", "bias, −$17,769", "training rows lie elsewhere"]),
        ({}, ["+$2.98 per person", "+$43,399 per $10,000", "+$1,828 per year"]),
        ({}, ["$10,000, the predicted median_house_value is $43,399 higher"]),
        ({}, ["population is −$2.65 on its own, and $2.98 in this model"]),
        ({"focus": 1}, ["1 person, the predicted median_house_value is $2.98 higher"]),
        ({"per": "sd"}, ["+$3,383", "+$82,642", "+$23,038"]),
        ({"housing": FOUR, "focus": 1}, ["$43.02 lower", "A sign flips"]),
        ({"view": "errors"}, ["$80,639, MAE $60,156, R² 0.514", "$81,324, MAE $60,457, R² 0.495"]),
        ({"view": "errors"}, ["Guessing the mean $114,486"]),
        ({"housing": "total_bedrooms"}, ["207 missing values of total_bedrooms"]),
        ({"housing": "ocean_proximity"}, ["INLAND rather than <1H OCEAN"]),
        ({"housing": "none"}, ["No features are chosen", "Test RMSE $114,486", "$207,195"]),
        ({"focus": 9}, ["no feature 9"]),
        ({"view": "example", "example": 5000}, ["only 4,128 test rows"]),
        ({"view": "example", "edited": "1,2"}, ["is not used", "Actual $47,700"]),
    ],
)
def test_what_the_page_says(link, expected):
    shown = draw("housing", **link)
    said = f"{words(shown)} {labels(shown)}"
    assert all(each in said for each in expected), said


@pytest.mark.parametrize("view", ["weights", "errors", "example", "map"])
def test_every_view_names_its_data_and_gives_its_cautions(view):
    shown = draw("housing", view=view)
    assert shown.data.title == "California housing"
    assert "Fanning" in " ".join(shown.cautions)


def test_the_bias_is_a_real_prediction_when_zero_is_inside_the_data():
    y = [1, 3, 2, 5, 4, 6, 8, 7, 9, 9]
    assert "within the range" in words(draw("housing", table({"x": np.arange(10) - 4.5, "y": y})))
    assert "lie elsewhere" in words(draw("housing", table({"x": np.arange(10) + 50, "y": y})))


def test_a_series_is_tested_on_its_later_rows_and_says_so():
    weeks = pd.read_csv(SETS / "co2.csv", parse_dates=["date"]).dropna()
    days, y = (weeks.date - weeks.date.min()).dt.days.to_numpy(), weeks.co2.to_numpy()
    misses = y[-445:] - np.polyval(np.polyfit(days[:-445], y[:-445], 1), days[-445:])
    shown = draw("housing", data="co2", view="errors")
    assert float(numbers(shown)["Test R²"]) == approx(
        1 - np.mean(misses**2) / y[-445:].var(), abs=1e-3
    )
    assert "latest 445" in " ".join(shown.notes)


@pytest.mark.parametrize("data", ["longley", "housing"])
def test_an_r_squared_that_the_two_rmses_do_not_give_is_explained(data):
    shown = draw("housing", data=data, view="errors")
    model, mean, r_squared = map(dollars, numbers(shown).values())
    differs = abs(1 - (model / mean) ** 2 - r_squared) > 0.01
    assert differs == (data == "longley") == ("test rows' own mean" in words(shown))


def test_a_prediction_beyond_every_training_target_names_the_target():
    shown = draw("housing", data="longley", view="example")
    assert "No training year has TOTEMP above 68,169" in words(shown)


def test_the_map_is_in_the_targets_own_units():
    link = {"data": "housing", "target": "housing_median_age", "features": "population"}
    shown = draw("housing", view="map", **link)
    assert "years" in labels(shown)
    assert "$" not in labels(shown) + shown.alt
    assert "$" in labels(draw("housing", view="map"))


def test_the_map_finds_the_coast_dear_and_the_valley_cheap():
    grid = parts(draw("housing", view="map"), "figure")[0]["marks"][0]
    means = unpack(grid["values"]).reshape(-1, grid["columns"])

    def at(longitude, latitude):
        return means[int((latitude - 32.54) / 0.2), int((longitude + 124.35) / 0.2)]

    assert at(-122.42, 37.77) > 30_000
    assert at(-119.79, 36.74) < -30_000


def test_one_more_unit_of_income_adds_its_weight():
    before, after = (
        numbers(draw("housing", view="example", focus=2, focus_value=income))
        for income in (1.6812, 2.6812)
    )
    assert dollars(after["Predicted"]) - dollars(before["Predicted"]) == approx(43_399, abs=1)
    assert (before["Actual"], after["Actual"]) == ("$47,700", "unknown: edited")


@pytest.mark.parametrize(
    ("row", "reasons"),
    [
        ("1400,3,25,500", []),
        ("1400,20,25,500", ["outside the training range of median", "value above"]),
        ("12000,3,25,500", ["hardly any training row combines", "value below"]),
        ("12000,12,25,500", ["hardly any training row combines"]),
    ],
)
def test_extrapolation_is_said_even_when_each_value_is_in_range(row, reasons):
    said = draw("housing", view="example", housing=FOUR, edited=row).cautions[0]
    assert ("Extrapolation" in said) == bool(reasons)
    assert all(each in said for each in reasons), said


def test_the_most_negative_test_district_comes_with_a_warning():
    train, test = train_test_split(
        pd.read_csv(SETS / "housing.csv"), test_size=0.2, random_state=42
    )
    X, X_test = (rows[FOUR.split(",")].assign(one=1).to_numpy() for rows in (train, test))
    predicted = X_test @ np.linalg.lstsq(X, train.median_house_value)[0]
    shown = draw("housing", view="example", housing=FOUR, example=predicted.argmin() + 1)
    assert 0 > dollars(numbers(shown)["Predicted"]) == approx(predicted.min(), abs=1)
    assert "Extrapolation" in shown.cautions[0]


def test_a_district_has_one_level_of_a_category():
    link = {"view": "example", "housing": "ocean_proximity"}
    moved = draw("housing", edited="1,0,0,0", focus=3, focus_value=1, **link)
    assert numbers(moved) == numbers(draw("housing", edited="0,0,1,0", **link))


@pytest.mark.sweep
def test_edits_outlast_a_change_of_feature_and_can_be_undone():
    app = visit("housing", view="example", focus=2, focus_value=9)
    edited = numbers(app)
    checked(app.selectbox(key="focus").set_value(3).run())
    assert numbers(app) == edited
    assert numbers(press(app, "Undo my changes"))["Actual"] == "$47,700"
