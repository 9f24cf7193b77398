"""One colour for each meaning. Each keeps a contrast of 3:1 on both backgrounds."""

BY_NAME = {
    "data": "#0072B2",
    "yours": "#D55E00",
    "best": "#009E73",
    "truth": "#808791",
    "other": "#B5609B",  # What is held up for comparison: test rows, a pinned run.
    "picked": "#B07D00",  # What is picked out: a prediction, a selected row.
}


def faded(name: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(BY_NAME[name][1:])
    return f"rgba({red},{green},{blue},{opacity:.3f})"


def style_sheet() -> str:
    return "".join(
        f":root{{--lab-{name}:{colour}}}.lab-{name}{{--key:{colour}}}"
        for name, colour in BY_NAME.items()
    )
