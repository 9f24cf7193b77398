"""The settings of /class."""

from pages.learn import lectures
from pages.pictures.link import Choice

MINE = "mine"
_TITLES = {id.removeprefix("lecture-"): each.title for id, each in lectures.built_in().items()}

LECTURE = Choice("lecture", "1", _TITLES | {MINE: "My lecture"}, page_only=True)
