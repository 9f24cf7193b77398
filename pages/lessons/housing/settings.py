"""The settings that only this page uses."""

from pages.pictures.link import Number

EXAMPLE = Number("example", 1, 1, 500_000)
