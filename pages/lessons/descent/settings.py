"""The settings that only this page uses."""

from pages.pictures.link import HUGE, Choice, Flag, Number
from pages.pictures.playback import PLAYHEAD as PLAYHEAD
from pages.pictures.space import ANGLE as ANGLE

RATE = Number[float | None]("rate", None, 1e-300, HUGE, in_units=True)
STEPS = Number("steps", 500, 1, 5000)
BATCH = Choice("batch", "full", {"full": "Batch", "mini": "Mini-batch", "single": "Stochastic"})
MOMENTUM = Number("momentum", 0.0, 0.0, 0.99)
STANDARDISE = Flag("standardise", False)
START = Choice(
    "start", "zero", {"zero": "Zero", "line": "Your line", "map": "Map click"}, in_units=True
)
START_BIAS = Number("start_b", 0.0, -HUGE, HUGE, in_units=True)
START_WEIGHT = Number("start_w", 0.0, -HUGE, HUGE, in_units=True)
LOG_LOSS = Flag("log", False)
