"""The settings that only this page uses."""

from pages.pictures.link import Number

AGAINST = Number("against", 1, 1, 1000)
