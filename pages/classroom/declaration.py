"""What /class is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson

from . import settings

LESSON = Lesson(
    __package__,
    path="class",
    title="Teach a class",
    summary="Everyone follows, votes and guesses",
    question="Teach a class",
    group="Tools",
    views={},
    own=settings,
)
