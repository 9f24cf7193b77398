"""A whole class's lines: over the data, and as dots on the loss map."""

from collections.abc import Mapping, Sequence

import numpy as np

from core import Line
from data.dataset import Dataset
from data.text import count, equation

from . import scene
from .mount import mount, pack


def class_lines(data: Dataset, lines: Sequence[Line], named: Mapping[str, Line]) -> None:
    """`named` holds the lines that stand out: any of "best", "average" and "axis"."""
    biases, weights = np.reshape(lines, (-1, 2)).T
    # A nearly upright principal axis would squeeze everyone's dots together, so it gets no say.
    shown = np.array([*lines, named["best"]]).T
    bias_range, weight_range = map(scene.widened, scene.map_ranges(data), shown)
    payload = scene.scene(data, None) | {
        "description": f"{count(len(lines), 'line')} from the class over {data.n:,} points. "
        f"The least-squares line is ŷ = {equation(*named['best'])}.",
        "map": scene.loss_map(data, bias_range, weight_range),
        "shape": scene.BY_EYE_SHAPE,
        "biases": pack(biases),
        "weights": pack(weights),
        "named": {name: scene.as_line(line) for name, line in named.items()},
    }
    mount("round-lines", payload, key="round-lines")
