"""The take-home notebook of /inference."""

from dataclasses import replace

from data import samples
from pages.pictures import ols, sampling
from pages.pictures.given import Given
from pages.pictures.notebook import BEST_FIT, SHARED, TABLE, Notebook

from .declaration import LESSON
from .settings import JUNK, ROBUST
from .views import bands, junk
from .views.model import examined


def notebook(given: Given) -> Notebook:
    view, data, robust = LESSON.view_name(given), examined(given), given[ROBUST]
    if view == "samples":
        return _many_samples(given)
    if view == "junk":
        return _noise_features(given)
    if view == "bands" and (place := bands.place(given)):
        script = ".bands" if ols.estimates(place.data) else ".place"
        values = {"column": place.column, "at": place.at}
        return Notebook(LESSON, [script, ".tasks"], place.data, values)
    if view == "r2":
        return Notebook(LESSON, [".r_squared", ".tasks"], data)
    script = TABLE if ols.estimates(data, robust) else BEST_FIT
    return Notebook(LESSON, [script, ".tasks"], data, {"robust": robust})


def _many_samples(given: Given) -> Notebook:
    data = samples.simulated(given.recipe)
    has_intervals = given.recipe.shape == "line" and not data.fit.exact
    script = ".catching" if has_intervals else f"{SHARED}.many_samples"
    return Notebook(LESSON, [script, ".tasks"], data, {"samples": sampling.count(given)})


def _noise_features(given: Given) -> Notebook:
    parts = junk.held_out(given)
    if parts.train.fit.exact:
        return Notebook(LESSON, [BEST_FIT, ".tasks"], parts.train)
    draws = len(junk.trial(parts.train, parts.test).draws)
    train, test = (
        each.take(each.sample(junk.MOST_ROWS), "tried") for each in (parts.train, parts.test)
    )
    values = {"added": given[JUNK], "most": junk.MOST, "draws": draws}
    return Notebook(LESSON, [".junk", ".tasks"], replace(parts, train=train, test=test), values)
