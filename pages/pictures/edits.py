"""Points that a student has moved, added or removed, kept apart from the data that they change.

So the edits stay while the noise or the sample changes under them.
"""

import json
from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np

from core import Vector
from data.dataset import Dataset, remembered

# Each entry replaces the rows from one position up to another with some (x, y) points.
Edits = list[tuple[int, int, list[tuple[float, float]]]]


def between(original: Dataset, x: Vector, y: Vector) -> Edits:
    before, after = (
        list(zip(xs.tolist(), ys.tolist(), strict=True))
        for xs, ys in ((original.x, original.y), (x, y))
    )
    changes = SequenceMatcher(None, before, after).get_opcodes()
    return [(i, j, after[k:m]) for kind, i, j, k, m in changes if kind != "equal"]


def applied(original: Dataset, edits: Edits) -> Dataset:
    return _applied(original, json.dumps(edits))


@remembered
def _applied(original: Dataset, edits: str) -> Dataset:
    points = np.column_stack([original.x, original.y]).tolist()
    for start, stop, replacement in reversed(json.loads(edits)):
        points[start:stop] = replacement
    if len(points) < 2:
        return replace(original)
    x, y = np.array(points, dtype=np.float64).T
    return replace(
        original,
        identity=(original.identity, edits),
        X=x[:, None],
        y=y,
        rows=np.arange(1, len(y) + 1),
        edited=True,
        time=original.time if len(y) == original.n else None,
    )
