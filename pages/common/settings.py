"""Every setting that a link can carry. docs/links.md describes each."""

from typing import Any

from data import bundled

from .state import Choice, Flag, Names, Number, Setting

LARGEST_SEED = 2**32 - 1
HUGE = 1e30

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
AT = Number[float | None]("at", None, -HUGE, HUGE)
SAMPLES = Number("samples", 200, 1, 1000)

# Real data. An upload's columns stay in the session: `target` and `features` name bundled ones.
DATA = Choice(
    "data",
    "simulated",
    {"simulated": "Simulated", "upload": "Your table"}
    | {name: source.title for name, source in bundled.SOURCES.items()},
)
TARGET = Setting("target", "")
FEATURES = Names[tuple[str, ...] | None]("features", None, bundled.ALL_COLUMNS)
FEATURE = Number("feature", 1, 1, 1000)

# The student's line
LINE_BIAS = Number[float | None]("b", None, -HUGE, HUGE)
LINE_WEIGHT = Number[float | None]("w", None, -HUGE, HUGE)

# /drag
MARKS = Choice(
    "marks", "residuals", {"residuals": "Residuals", "squares": "Squares", "none": "None"}
)
MAP = Flag("map", False, page_only=True)

# /matrix
ROW = Number("row", 1, 1, 5)
PLANE_BIAS = Number[float | None]("plane_b", None, -HUGE, HUGE)
PLANE_FIRST = Number[float | None]("plane_w1", None, -HUGE, HUGE)
PLANE_SECOND = Number[float | None]("plane_w2", None, -HUGE, HUGE)

# /normal-equation
STAGE = Choice(
    "part",
    "ones",
    {"ones": "Ones", "gram": "XᵀX", "moment": "Xᵀy", "inverse": "Inverse", "weights": "Weights"},
    page_only=True,
)
TWIN = Choice(
    "twin", "alike", {"alike": "Look-alike", "copy": "Exact copy", "constant": "Constant"}
)
LIKENESS = Number("likeness", 0, 0, 10)

# /descent
RATE = Number[float | None]("rate", None, 1e-300, HUGE)
STEPS = Number("steps", 500, 1, 5000)
BATCH = Choice("batch", "full", {"full": "Batch", "mini": "Mini-batch", "single": "Stochastic"})
MOMENTUM = Number("momentum", 0.0, 0.0, 0.99)
STANDARDISE = Flag("standardise", False)
START = Choice("start", "zero", {"zero": "Zero", "line": "Your line", "map": "Map click"})
START_BIAS = Number("start_b", 0.0, -HUGE, HUGE)
START_WEIGHT = Number("start_w", 0.0, -HUGE, HUGE)
LOG_LOSS = Flag("log", False)

# /likelihood
SIGMA = Number[float | None]("sigma", None, 1e-30, HUGE)
ORIGIN = Flag("origin", False)

# /features
DEGREE = Number("degree", 1, 0, 15)
WAVES = Flag("waves", False)
PERIOD = Number[float | None]("period", None, 1e-9, HUGE)
LOG_FEATURE = Flag("logx", False)
RIDGE = Number("ridge", 0.0, 0.0, 100.0)
BEYOND = Flag("beyond", False)
CO2_MODEL = Choice(
    "co2", "line", {"line": "Line", "quadratic": "Quadratic", "seasons": "+ yearly wave"}
)

# /housing
HOUSING = Names[tuple[str, ...]](
    "housing", bundled.SOURCES["housing"].features, bundled.HOUSING_FEATURES
)
EXAMPLE = Number("example", 1, 1, 500_000)

# /residuals and /inference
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
AGAINST = Number("against", 1, 1, 1000)
ROBUST = Flag("robust", False)
JUNK = Number("junk", 10, 0, 50)

# /practice and /class
EXERCISE_SET = Number("set", 1, 1, 999_999)
ROUND = Setting("round", "", page_only=True)

ALL: dict[str, Setting[Any]] = {
    setting.name: setting for setting in list(globals().values()) if isinstance(setting, Setting)
}

# Values in the units of one data set, which mean nothing for the next.
IN_DATA_UNITS: tuple[Setting[Any], ...] = (
    *(LINE_BIAS, LINE_WEIGHT, PLANE_BIAS, PLANE_FIRST, PLANE_SECOND),
    *(RATE, START, START_BIAS, START_WEIGHT, SIGMA, PERIOD, AT),
)
