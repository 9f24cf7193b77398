"""The clicker's place follows from the settings."""

import pytest

from pages.pictures import link
from pages.pictures.given import Given
from pages.pictures.lesson import Lesson, View
from pages.pictures.link import Flag, Number
from pages.pictures.settings import VIEW
from pages.shell import reveals
from pages.site import PAGES

PART, GRID = Number("part", 1, 1, 5), Flag("grid", False)
LESSON = Lesson(
    None,
    **dict.fromkeys(("path", "title", "summary", "question", "group"), ""),
    views={name: View(name) for name in ("first", "aside", "last")},
    reveals=[{GRID: True}, {PART: 2}, {PART: 3}, {PART: 4}, {VIEW: "last", GRID: False}],
)


def pressed(way, values):
    given = Given(values)
    changes = way(LESSON, given)
    return changes and link.write(given.but(changes).values)


def test_next_goes_on_from_a_stage_that_was_chosen_by_hand():
    expected = {"grid": "true", "part": "4", "reveal": "4"}
    assert pressed(reveals.forward, {GRID: True, PART: 3}) == expected


def test_next_makes_what_was_skipped_and_passes_over_what_is_on_the_screen():
    assert pressed(reveals.forward, {PART: 4}) == {"grid": "true", "part": "4", "reveal": "1"}
    assert pressed(reveals.forward, {GRID: True, PART: 4})["view"] == "last"


def test_back_from_a_view_lands_on_the_end_of_the_one_before():
    assert pressed(reveals.backward, {VIEW: "last"}) == {"grid": "true", "part": "4", "reveal": "4"}


def test_a_view_that_no_reveal_opens_lies_between_its_neighbours():
    assert pressed(reveals.forward, {VIEW: "aside"})["view"] == "last"
    assert "view" not in pressed(reveals.backward, {VIEW: "aside"})


@pytest.mark.parametrize("lesson", PAGES, ids=lambda each: each.path)
def test_each_lessons_reveals_are_made_in_order_and_taken_back_exactly(lesson):
    given, earlier = Given(), []
    for reveal in lesson.reveals:
        earlier.append(given.values)
        given = given.but(reveals.forward(lesson, given))
        assert all(given[setting] == value for setting, value in reveal.items())
    assert reveals.forward(lesson, given) is None
    for values in reversed(earlier):
        given = given.but(reveals.backward(lesson, given))
        assert given.values == values
    assert reveals.backward(lesson, given) is None
