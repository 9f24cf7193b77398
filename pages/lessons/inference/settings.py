"""The settings that only this page uses."""

from pages.pictures.link import Flag, Number

ROBUST = Flag("robust", False)
JUNK = Number("junk", 10, 0, 50)
