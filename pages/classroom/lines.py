"""A class's lines: ranked, and drawn beside least squares and the principal axis."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

import core
from core import Line, Vector
from data.classes.limits import ClassError
from data.classes.store import Answer
from data.dataset import Dataset, from_points
from data.text import count, equation, number
from pages.learn.compiling import Compiled
from pages.learn.screens import Json, parts_of
from pages.pictures import scene
from pages.pictures.picture import Picture, Readout, pack, unpack, widget

from . import findings

LABELS = {"average": "Class average", "best": "Least squares", "axis": "Principal axis"}
COLOURS = {"average": "ink", "best": "best", "axis": "picked"}


def _plot(step: Compiled) -> Json:
    """The scene in which the students dragged."""
    parts = parts_of(step.asked["stage"]["screen"]["picture"])
    return next(dict(each["scene"]) for each in parts if "line" in each.get("scene", ()))


def _data(plot: Json) -> Dataset:
    return from_points("class", "", unpack(plot["x"]), unpack(plot["y"]))


def _errors(plot: Json, lines: Sequence[Line]) -> Vector:
    """Each line's RMSE, on all the rows even where only a sample is drawn."""
    thetas = np.column_stack([np.reshape(lines, (-1, 2)), np.full(len(lines), -1.0)])
    errors: Vector = np.linalg.norm(thetas @ np.transpose(plot["factor"]), axis=1)
    return np.where(errors < 1e-12 * np.abs(plot["yAxis"]["range"]).max(), 0.0, errors)


def _can_be_dragged_to(plot: Json, line: Line) -> bool:
    bottom, top = plot["yAxis"]["range"]
    return all(bottom <= line[0] + line[1] * x <= top for x in plot["grips"])


def check_reach(step: Compiled, line: Line) -> None:
    """One wild line would spoil the class average."""
    if not _can_be_dragged_to(_plot(step), line):
        raise ClassError("This line is too far from the data to be counted.")


def table(step: Compiled, answers: Sequence[Answer]) -> dict[int, tuple[int, float, float, float]]:
    """By seat: the rank, bias, weight and RMSE of its last line. Equal errors share a rank."""
    last = {a.seat: a.value for vote in ("first", "second") for a in answers if a.vote == vote}
    errors = _errors(_plot(step), list(last.values())).tolist()
    ordered = sorted(errors)
    return {
        seat: (1 + bisect_left(ordered, error), bias, weight, error)
        for (seat, (bias, weight)), error in zip(last.items(), errors, strict=True)
    }


def ranks(step: Compiled, answers: Sequence[Answer]) -> list[int]:
    """Each seat's rank, or 0 if it sent no line."""
    rows = table(step, answers)
    return [rows[seat][0] if seat in rows else 0 for seat in range(max(rows, default=-1) + 1)]


def _named(plot: Json, best: Line, lines: Sequence[Line]) -> dict[str, Line]:
    data, axis = _data(plot), None
    if plot["shape"]:  # What looks like a right angle is known only where all plots have one shape.
        across, up = (np.ptp(plot[name]["range"]) for name in ("xAxis", "yAxis"))
        axis = (
            best
            if data.fit.exact
            else core.principal_axis(data.x, data.y, across / plot["shape"], up)
        )
    named = {"average": np.mean(lines, axis=0) if lines else None, "best": best, "axis": axis}
    return {name: (line[0], line[1]) for name, line in named.items() if line is not None}


def picture(step: Compiled, votes: Mapping[str, Sequence[Line]], settled: bool) -> dict[str, Any]:
    """Each vote's lines over the data. The map shows the answer, so it waits for the reveal."""
    plot, lines = _plot(step), list(votes.values())[-1]
    everyone = [line for each in votes.values() for line in each]
    named = _named(plot, step.key["answer"], lines) if settled and step.key else {}
    alt = f"{count(len(lines), 'line')} from the class over {plot['n']:,} points."
    drawn = plot | {
        "description": alt,
        "votes": [
            {"name": name, "colour": findings.COLOURS[name], "lines": pack(each)}
            for name, each in votes.items()
        ],
        "named": {name: scene.as_line(line) for name, line in named.items()},
        "map": None,
    }
    if named:
        # A nearly upright principal axis would squeeze everyone's dots together, so it gets no say.
        spans = map(
            scene.widened,
            scene.map_ranges(_data(plot)),
            np.transpose([*everyone, named["best"]]),
            strict=False,
        )
        lowest = _errors(plot, [named["best"]])[0]
        drawn["map"] = scene.loss_map(_data(plot), *spans) | {"lowest": lowest}
    numbers = [
        Readout(f"{LABELS[name]}, RMSE {number(error)}", f"ŷ = {equation(*line)}", COLOURS[name])
        for (name, line), error in zip(named.items(), _errors(plot, [*named.values()]), strict=True)
    ]
    parts = [widget("classroom/js/class-lines.js", drawn)]
    return Picture(alt, parts, numbers=numbers, words=[_comment(plot, named)]).packed()


def _comment(plot: Json, named: Mapping[str, Line]) -> str:
    if "axis" not in named:
        return ""
    words = (
        "[Least squares](#best) makes the **vertical** misses small. The eye tends to choose the "
        "[principal axis](#picked), which makes the misses at right angles to the line small."
    )
    if not _can_be_dragged_to(plot, named["axis"]):
        return f"{words} Here, though, it is too steep for anyone to have dragged their line to it."
    if "average" not in named or number(named["axis"][1]) == number(named["best"][1]):
        return words
    weight = named["average"][1]
    nearer = min(["best", "axis"], key=lambda name: abs(named[name][1] - weight))
    whose = "the least-squares line" if nearer == "best" else "the principal axis"
    return f"{words} The class's average weight, {number(weight)}, is nearer to that of {whose}."
