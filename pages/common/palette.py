"""One colour for each meaning. Each keeps a contrast of 3:1 on both backgrounds."""

DATA = "#0072B2"
YOURS = "#D55E00"
BEST = "#009E73"
TRUTH = "#808791"
# What is held up for comparison: test rows, a pinned run, a missed interval.
OTHER = "#B5609B"
# What is picked out: a prediction, a selected row.
PICKED = "#B07D00"

BY_NAME = {
    "data": DATA,
    "yours": YOURS,
    "best": BEST,
    "truth": TRUTH,
    "other": OTHER,
    "picked": PICKED,
}


def faded(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity:.3f})"
