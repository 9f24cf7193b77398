"""The settings that only this page uses."""

from pages.pictures.link import Number

EXERCISE_SET = Number("set", 1, 1, 999_999)
