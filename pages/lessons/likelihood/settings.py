"""The settings that only this page uses."""

from pages.pictures.drag import POINT as POINT
from pages.pictures.link import HUGE, Flag, Number
from pages.pictures.playback import PLAYHEAD as PLAYHEAD

SIGMA = Number[float | None]("sigma", None, 1e-30, HUGE, in_units=True)
ORIGIN = Flag("origin", False)
