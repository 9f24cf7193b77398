"""The set of exercises, and the two settings that its sliders borrow from the lessons."""

from pages.lessons.descent.settings import RATE
from pages.lessons.features.settings import DEGREE
from pages.pictures.link import Number

__all__ = ["DEGREE", "EXERCISE_SET", "RATE"]

EXERCISE_SET = Number("set", 1, 1, 999_999)
