"""A plane over two features, set by hand."""

from collections.abc import Callable
from typing import Any

from data.dataset import Dataset, remembered
from pages.figures.base import padded

from . import scene
from .mount import finite, mount, pack

MOST_DRAWN = 150


@remembered
def _still(data: Dataset) -> dict[str, Any]:
    rows = data.sample(MOST_DRAWN)
    columns = [data.X[rows, 0], data.X[rows, 1], data.y[rows]]
    spans = [padded(column, share=0.03) for column in columns]
    variables = [*data.features, data.target]
    return {
        "columns": [pack(column) for column in columns],
        "axes": [
            {"title": each.label, "range": span, "symbol": symbol}
            for each, span, symbol in zip(variables, spans, ("x₁", "x₂", "y"), strict=True)
        ],
        "factor": data.factor.loss_factor().tolist(),
        "decimals": scene.decimals(spans[2][1] - spans[2][0]),
        "note": f"Drag the picture to turn it. {data.about_sample(MOST_DRAWN)}",
        "description": f"{data.target.name} over {variables[0].name} and {variables[1].name} in "
        "three dimensions, with a plane and its residuals",
    }


def tilt_plane(
    data: Dataset, theta: list[float], on_theta: Callable[[list[float]], None], *, show_best: bool
) -> None:
    """`theta` is (bias, first weight, second weight)."""
    still = _still(data)
    *widths, height = (high - low for low, high in (axis["range"] for axis in still["axes"]))
    # Each slider reaches well past the best value, without having it in the middle.
    level = float(data.y.mean())
    usual = [level, 0.0, 0.0]
    reaches = [height, *(height / width for width in widths)]
    names = [("b", "(bias)")]
    names += [(f"w{j}", f"(x{j}: {x.name})") for j, x in zip("₁₂", data.features, strict=True)]
    parameters = [
        {
            "symbol": symbol,
            "title": title,
            "range": scene.widened(
                padded([start - reach / 2, start + reach / 2], best, share=0.2), value
            ),
            "decimals": scene.decimals(reach),
        }
        for (symbol, title), start, reach, best, value in zip(
            names, usual, reaches, data.theta, theta, strict=True
        )
    ]

    def receive(change: dict[str, Any]) -> None:
        sent = change.get("theta")
        values = [finite(each) for each in sent] if isinstance(sent, list) else []
        if len(numbers := [each for each in values if each is not None]) == 3:
            on_theta(numbers)

    best_plane = data.theta.tolist() if show_best else None
    payload = still | {"theta": theta, "parameters": parameters, "best": best_plane}
    mount("plane", payload, key="plane", on_change=receive)
