"""Where a clicker stands in a lesson, told from the settings, which a click can also change."""

from itertools import groupby
from typing import Any

from pages.pictures import settings
from pages.pictures.given import Given
from pages.pictures.lesson import Lesson
from pages.pictures.link import Setting, Values
from pages.pictures.playback import FROM_THE_START, PLAYHEAD


def _changes(lesson: Lesson, number: int) -> Values:
    reveal = lesson.reveals[number - 1]
    return {**reveal, **FROM_THE_START} if reveal.get(settings.PLAY) else reveal


def after(lesson: Lesson, made: int) -> Values:
    """Each setting that the lesson reveals, as it is after so many reveals."""
    every = [_changes(lesson, number + 1) for number in range(len(lesson.reveals))]
    usual = {each: each.default for reveal in every for each in reveal}
    revealed = {each: value for reveal in every[:made] for each, value in reveal.items()}
    return {settings.VIEW: "", **usual, **revealed, settings.REVEAL: made}


def forward(lesson: Lesson, given: Given) -> Values | None:
    """The changes of the next reveal that is not yet on the screen. None at the end."""
    stretch, made = _place(lesson, given)
    number = next((each for each in stretch if each not in made), stretch[-1] + 1)
    if number > len(lesson.reveals):
        return None
    return {**_changes(lesson, number), settings.REVEAL: number}


def backward(lesson: Lesson, given: Given) -> Values | None:
    """The changes that take back the last reveal on the screen. None at the start."""
    number = max(_place(lesson, given)[1])
    if _view(lesson, number) == lesson.view_name(given):
        number -= 1
    return after(lesson, number) if number >= 0 else None


def _view(lesson: Lesson, made: int) -> str:
    return lesson.view_name(Given(after(lesson, made)))


def _place(lesson: Lesson, given: Given) -> tuple[list[int], list[int]]:
    """The numbers of the reveals in the view that is open, and of those among them that are made.

    The first opens the view. The lesson's start counts as number 0.
    """
    every = range(len(lesson.reveals) + 1)
    stretches = [list(each) for _, each in groupby(every, lambda made: _view(lesson, made))]
    order, view, counted = list(lesson.views), lesson.view_name(given), given[settings.REVEAL]
    here = [each for each in stretches if _view(lesson, each[0]) == view]
    if not here:
        # A view that no reveal opens comes after those that are listed before it.
        earlier = (s for s in stretches if order.index(_view(lesson, s[0])) < order.index(view))
        return (last := max(earlier)), last
    stretch = next((each for each in here if counted in each), here[0])

    # A run that has been paused, or has ended, leaves its playhead in place of `play`.
    given = given.but({settings.PLAY: given[settings.PLAY] or given[PLAYHEAD] > 0})

    def shows(setting: Setting[Any], number: int) -> bool:
        return setting is settings.VIEW or given[setting] == after(lesson, number)[setting]

    # The count settles it where a setting has the same value at two places.
    changed = {each for number in stretch[1:] for each in lesson.reveals[number - 1]}
    if counted in stretch and all(shows(each, counted) for each in changed):
        return stretch, list(range(stretch[0], counted + 1))
    return stretch, stretch[:1] + [
        number
        for number in stretch[1:]
        if all(
            any(shows(each, later) for later in range(number, stretch[-1] + 1))
            for each in lesson.reveals[number - 1]
        )
    ]
