"""What /learn is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson

from . import settings

LESSON = Lesson(
    __package__,
    path="learn",
    title="Guided course",
    summary="Both lectures, a step at a time",
    question="Learn linear regression",
    group="Start",
    own=settings,
)
