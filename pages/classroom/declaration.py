"""What /class is called. Its `host` and `round` links open light pages, which routes.py serves."""

from pages.pictures.lesson import Lesson

from . import settings

LESSON = Lesson(
    __package__,
    path="class",
    title="Teach a class",
    summary="Everyone follows, votes and guesses",
    question="Teach a class, or join one",
    group="Tools",
    own=settings,
)
