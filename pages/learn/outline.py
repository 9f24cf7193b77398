"""A course's lectures, chapters and steps, as js/outline.js reads them."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache

from . import lectures, library
from .compiling import varies
from .lectures import Lecture
from .library import Placed
from .screens import Json

TITLE = "Learn linear regression"


def entries(steps: Iterable[Placed]) -> list[Json]:
    return [
        {"id": each.id, "title": each.title, "asks": bool(each.asks), "varies": varies(each)}
        for each in steps
    ]


def _outline(title: str, store: str, parts: Sequence[Lecture]) -> Json:
    listed = [
        {
            "title": lecture.title,
            "chapters": [vars(each) | {"steps": entries(each.steps)} for each in lecture.chapters],
        }
        for lecture in parts
    ]
    return {"title": title, "store": store, "lectures": listed, "variants": None, "practice": False}


@cache
def of_course() -> Json:
    return _outline(TITLE, "course", lectures.course())


def of_lecture(lecture: Lecture) -> Json:
    """Two lecturers' exports on one host keep their progress apart, by their titles."""
    digest = hashlib.sha256(lecture.title.encode()).hexdigest()[:8]
    return _outline(lecture.title, f"lecture-{digest}", [lecture])


@cache
def of_practice(sets: int) -> Json:
    """The exercises, as practice/js/sheet.js reads them."""
    exercises = [
        {
            "view": each.id.removeprefix("practice-"),
            "title": each.title,
            "steps": entries(each.steps),
        }
        for each in library.chapters_of("practice")
    ]
    return {"sets": sets, "exercises": exercises}
