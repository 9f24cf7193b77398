"""What /simulate is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View

from . import views

LESSON = Lesson(
    __package__,
    path="simulate",
    title="Simulate data",
    summary="Hide a line in noise",
    question="Can a fit find the true line?",
    group="Start",
    views={"one": View("One sample", views.one_sample, "Move **Noise**, and watch the fit.")},
)
