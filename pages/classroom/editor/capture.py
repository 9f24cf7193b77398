"""A lesson's view, as it is on the screen, offered as a step."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

import core
from data.dataset import Dataset
from data.text import clipped, count, listing
from pages.learn.questions import has_line
from pages.learn.schema import MOST_COLUMNS, MOST_ROWS, Settings, Step, Table
from pages.learn.screens import Json, Screen
from pages.pictures import settings
from pages.pictures.given import WHICH_DATA, Given
from pages.pictures.lesson import Lesson
from pages.pictures.link import Setting

from .draft import alone

TABLE = "table"
MOST_STOPS = 41
OF_THE_FRAME = (settings.PRESENT, settings.VIEW, settings.REVEAL)


def offer(lesson: Lesson, given: Given, sliders: Iterable[Json]) -> Json:
    """What js/form.js needs. `sliders` are as `controls.slider` describes them."""
    name = lesson.view_name(given)
    view = f"{lesson.path or lesson.folder.name}/{name}"
    about = f"{lesson.title}: {lesson.views[name].label}"
    data = _own_data(lesson, given)
    if data and (refusal := _too_large(data)):
        return {"about": about, "refusal": refusal}
    table = data and Table(
        columns=[clipped(each.label, 160) for each in (*data.features, data.target)],
        rows=np.column_stack([data.X, data.y]).tolist(),
    )
    step = Step(view=view, set=_stated(lesson, given, data), table=TABLE if table else "")
    screen = Screen(alone(step, {TABLE: table} if table else {}), view, step.set)
    return {
        "about": about,
        "step": step.model_dump(exclude_defaults=True),
        "title": lesson.views[name].question or lesson.question,
        "table": table and table.model_dump(),
        "consent": data and _consent(data),
        "cautions": _cautions(lesson, given, screen, data),
        "sliders": [each for slider in sliders if (each := _slider(screen, slider))],
        "hasLine": has_line(screen),
    }


def _drawn(lesson: Lesson, given: Given) -> Any:
    try:
        picture = lesson.draw(given).packed(words=False)
    except core.InputError:
        return None
    return picture["parts"], picture["numbers"]


def _without(given: Given, kept: str) -> Given:
    return replace(given, kept={name: each for name, each in given.kept.items() if name != kept})


def _own_data(lesson: Lesson, given: Given) -> Dataset | None:
    """As little of the lecturer's table or edited points as the picture depends on."""
    shown = _drawn(lesson, given)
    if given.pair.edited and shown != _drawn(lesson, _without(given, "edits")):
        return given.pair
    if given[settings.DATA] != "upload":
        return None
    simulated = given.but({each: each.default for each in WHICH_DATA})
    if shown == _drawn(lesson, replace(simulated, table=None)):
        return None
    narrow = replace(given.but({settings.FEATURE: 1}), table=given.original)
    return given.original if shown == _drawn(lesson, narrow) else given.whole


def _too_large(data: Dataset) -> str:
    columns = len(data.features) + 1
    if data.n <= MOST_ROWS and columns <= MOST_COLUMNS:
        return ""
    categories = any(each.level for each in data.features) and columns > MOST_COLUMNS
    return (
        f"This view needs your own data: {count(data.n, 'row')} and {count(columns, 'column')}"
        f"{', counting one for each level of a category' * categories}. "
        f"A lecture file holds a table of at most {MOST_ROWS} rows and {MOST_COLUMNS} columns. "
        "Use a smaller table or fewer features, or a built-in data set with no points moved."
    )


def _stated(lesson: Lesson, given: Given, data: Dataset | None) -> Settings:
    values = {each: value for each, value in given.values.items() if each in lesson.settings}
    unwanted: list[Setting[Any]] = [*OF_THE_FRAME]
    if data or given[settings.DATA] == "upload":
        several = data and len(data.features) > 1
        unwanted += [each for each in WHICH_DATA if not (several and each is settings.FEATURE)]
    if data and given.is_adjustable:  # A line that was never moved starts elsewhere on a table.
        values |= zip((settings.LINE_BIAS, settings.LINE_WEIGHT), given.line, strict=True)
    return {
        each.name: list(value) if isinstance(value, tuple) else value
        for each, value in values.items()
        if each not in unwanted
    }


def _consent(data: Dataset) -> str:
    names = listing([f"“{clipped(each.name, 40)}”" for each in (*data.features, data.target)])
    return (
        f"Put {'the edited points' if data.edited else 'my data'} in the lecture file: "
        f"{count(data.n, 'row')} of {names}. Students, and anyone with the file, can read them."
    )


def _cautions(lesson: Lesson, given: Given, screen: Screen, data: Dataset | None) -> list[str]:
    """How the step will differ from the screen."""
    cautions, unpinned = [], _without(given, "pinned")
    if given.kept.get("pinned") and _drawn(lesson, given) != _drawn(lesson, unpinned):
        cautions.append("A lecture file cannot hold a pinned run, so the step shows only this one.")
    if data is None:
        return cautions
    if any(each.level for each in data.features):
        cautions.append("A lecture file holds only numbers: a category becomes columns of 0 and 1.")
    if data.time is not None:
        cautions.append("A lecture file holds only numbers: the rows will not count as a series.")
    if not data.edited and not np.array_equal(data.rows, np.arange(1, data.n + 1)):
        cautions.append("The rows will be numbered afresh from 1, with no gaps.")
    now, then = (lesson.draw(each).numbers for each in (unpinned, screen.given))
    if [each.text for each in now] != [each.text for each in then]:
        cautions.append("Some of the step's numbers differ from the screen's. Preview it.")
    return cautions


def _slider(screen: Screen, slider: Mapping[str, Any]) -> Json | None:
    """With fewer stops, since a phone fetches a picture for each. None if it does nothing."""
    lesson, setting = screen.source[0], screen.setting(slider["name"])
    values = [setting.parse(each) for each in slider["values"]]
    now, stride = values[slider["at"]], -(-len(values) // MOST_STOPS)
    stops = sorted({*values[::stride], values[-1], now})
    first, last = (_drawn(lesson, screen.given.but({setting: stops[end]})) for end in (0, -1))
    if first == last:
        return None
    stated = screen.stated | slider["also"] | {setting.name: now}
    return {
        "slider": {"setting": setting.name, "label": slider["label"][:160], "values": stops},
        "set": {name: value for name, value in stated.items() if value is not None},
    }
