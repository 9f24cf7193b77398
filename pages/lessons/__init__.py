"""The lessons, in teaching order. Each is the folder of its name."""

from importlib import import_module

from pages.pictures.lesson import Lesson

NAMES = (
    "home",
    "simulate",
    "drag",
    "matrix",
    "normal_equation",
    "descent",
    "likelihood",
    "features",
    "housing",
    "residuals",
    "inference",
)
LESSONS: tuple[Lesson, ...] = tuple(
    import_module(f".{name}.declaration", __name__).LESSON for name in NAMES
)
