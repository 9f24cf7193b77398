"""House size against price, with a size to move."""

from collections.abc import Mapping
from itertools import pairwise

from data.dataset import Dataset

from . import scene
from .mount import mount


def size_and_price(houses: Dataset, size: float, classes: Mapping[str, float]) -> None:
    """`classes` gives the size at which each category starts."""
    payload = scene.scene(houses, (houses.theta[0], houses.theta[1]))
    left, right = payload["xAxis"]["range"]
    edges = pairwise([left, *list(classes.values())[1:], right])
    payload |= {
        "size": size,
        "grips": [float(houses.x.min()), float(houses.x.max())],
        "classes": [
            {"name": name, "from": a, "to": b} for name, (a, b) in zip(classes, edges, strict=True)
        ],
    }
    mount("houses", payload, key="houses")
