"""What / is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

LESSON = Lesson(
    __package__,
    path="",
    title="What is regression?",
    summary="Predict a number",
    question="What is regression?",
    group="Start",
    views={
        "predict": View("Predict a price"),
        "relations": View("Functional or statistical"),
    },
)
