"""The settings that several lessons share. docs/links.md describes each."""

from data import bundled

from .link import HUGE, Choice, Flag, Names, Number, Setting

LARGEST_SEED = 2**32 - 1

# The frame
PRESENT = Flag("present", False)
VIEW = Setting("view", "", page_only=True)
REVEAL = Number("reveal", 0, 0, 20, page_only=True)
BEST = Flag("best", False, page_only=True)
PLAY = Flag("play", False, page_only=True)

# The simulator
N = Number("n", 100, 2, 5000)
SEED = Number("seed", 42, 0, LARGEST_SEED)
NOISE = Number("noise", 1.0, 0.0, 10.0)
WEIGHT = Number("weight", 3.0, -10.0, 10.0)
BIAS = Number("bias", 5.0, -10.0, 10.0)
SHAPE = Choice("shape", "line", {"line": "Line", "curve": "Curve", "wave": "Wave"})
NOISE_KIND = Choice(
    "kind", "constant", {"constant": "Constant", "fanning": "Fanning out", "outliers": "Outliers"}
)
CHALLENGE = Number[int | None]("challenge", None, 0, LARGEST_SEED)
AT = Number[float | None]("at", None, -HUGE, HUGE, in_units=True)
SAMPLES = Number("samples", 200, 1, 1000)

# Real data. An upload's columns stay with it: `target` and `features` name bundled ones.
DATA = Choice(
    "data",
    "simulated",
    {"simulated": "Simulated", "upload": "Your table"}
    | {"houses": "Made-up houses", "rides": "Made-up bike rides"}
    | {name: source.title for name, source in bundled.SOURCES.items()},
)
TARGET = Setting("target", "")
FEATURES = Names[tuple[str, ...] | None]("features", None, bundled.ALL_COLUMNS)
FEATURE = Number("feature", 1, 1, 1000)

# The student's line
LINE_BIAS = Number[float | None]("b", None, -HUGE, HUGE, in_units=True)
LINE_WEIGHT = Number[float | None]("w", None, -HUGE, HUGE, in_units=True)

# Models that several lessons examine
HOUSING = Names[tuple[str, ...]](
    "housing", bundled.SOURCES["housing"].features, bundled.HOUSING_FEATURES
)
MODEL = Choice(
    "model",
    "best",
    {
        "best": "Current data, best fit",
        "yours": "Current data, your line",
        "housing": "Housing model",
        "anscombe1": "Anscombe I",
        "anscombe2": "Anscombe II",
        "anscombe3": "Anscombe III",
        "anscombe4": "Anscombe IV",
    },
)

SHARED = tuple(each for each in list(globals().values()) if isinstance(each, Setting))
