"""The room's votes, as the host's screen draws them. js/spread.js puts them on the step."""

from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

import numpy as np

from data.classes.screen import Screen
from data.classes.store import Answer
from data.text import count, percent, short
from pages.learn.compiling import Compiled
from pages.learn.marking import mark
from pages.learn.screens import Json, parts_of
from pages.pictures import figures, marks
from pages.pictures.picture import Picture, unpack

from . import lines
from .findings import COLOURS, ONLY_VOTE, VOTES, mistakes

MOST_BARS = 4
BRIEF = 12  # Letters in a choice that leaves room for its bars on the same line.
BINS = 24

Votes = Mapping[str, Sequence[Any]]


def spread(step: Compiled, answers: Sequence[Answer], screen: Screen, marked: bool) -> Json:
    """Until the question is settled, only the first vote shows, with no hint of the answer."""
    settled = screen.phase == "settled"
    first, second = ([a for a in answers if a.vote == vote] for vote in ("first", "second"))
    cast = {ONLY_VOTE if screen.once else VOTES["first"]: first}
    if settled and second:
        cast = (cast if first else {}) | {VOTES["second"]: second}
    votes = {name: [a.value for a in each] for name, each in cast.items()}
    key, asked = step.key if settled and marked else None, step.asked["question"]
    legend = [
        {"colour": COLOURS[name], "text": _summary(name, each, bool(key))}
        for name, each in cast.items()
    ]
    found = mistakes(second or first) if key and asked["kind"] != "choice" else []
    finding = "In the second vote, " * bool(second) + found[0].sentence if found else ""
    shown = {"legend": legend, "finding": finding}
    if asked["kind"] == "line":
        return shown | {"picture": lines.picture(step, votes, settled)}
    if asked["kind"] == "choice":
        labels = {each["id"]: each["html"] for each in asked["choices"]}
        brief = all(len(each["text"]) <= BRIEF for each in asked["choices"])
        return shown | {"bars": _bars(labels, votes, key), "wordy": not brief}
    return shown | (_numbers(step, votes, key) if any(votes.values()) else {})


def _summary(name: str, answers: Sequence[Answer], marked: bool) -> str:
    words = count(len(answers), "line") if name == ONLY_VOTE else f"{name}: {len(answers):,}"
    if marked and answers:
        words += f", {percent(sum(each.correct for each in answers) / len(answers))} right"
    return words


def _bars(labels: Mapping[Any, str], votes: Votes, key: Json | None) -> list[Json]:
    """A row for each labelled answer, and one for all the others. A share is of its own vote."""
    tallies = [
        Counter(each if each in labels else None for each in cast) for cast in votes.values()
    ]
    others = {None: "Other"} if any(None in each for each in tallies) else {}
    return [
        {
            "html": html,
            "right": bool(key and value is not None and mark(key, value).right),
            "shares": [each[value] / max(each.total(), 1) for each in tallies],
            "texts": [percent(each[value] / max(each.total(), 1)) for each in tallies],
        }
        for value, html in {**labels, **others}.items()
    ]


def _ranked(votes: Votes) -> list[Any]:
    """Each answer once, the commonest first."""
    everyone = Counter(value for cast in votes.values() for value in cast)
    return [value for value, _ in everyone.most_common()]


def _right(values: Sequence[Any], key: Json | None) -> list[Any]:
    return [value for value in values if key and mark(key, value).right]


def _commonest(votes: Votes, key: Json | None) -> list[Any]:
    """The answers that get a bar of their own. One that is right always does."""
    ranked = _ranked(votes)
    return sorted({*ranked[:MOST_BARS], *_right(ranked, key)[:1]})


def _numbers(step: Compiled, votes: Votes, key: Json | None) -> Json:
    asked, stage = step.asked["question"], step.asked["stage"]
    control = stage["control"] if asked["using"] else None
    if control and control["kind"] == "slider":
        tallies = [Counter(cast) for cast in votes.values()]
        stops = [[each[value] for value in control["values"]] for each in tallies]
        return {"stops": stops, "chart": _chart(asked | {"label": control["label"]}, votes, key)}
    if control:
        texts = dict(zip(control["values"], control["texts"], strict=True))
        shown = [at for at in _commonest(votes, key) if at in texts]
        labels = {at: escape(f"{control['label']} {texts[at]}") for at in shown}
        return {"bars": _bars(labels, votes, key)}
    plot = next((p for p in parts_of(stage["screen"]["picture"]) if p["kind"] == "figure"), None)
    if asked["at"] is not None and plot:
        return {"swarm": _swarm(asked["at"], plot, votes), "chart": _chart(asked, votes, key)}
    if asked["decimals"] is None:
        return {"chart": _chart(asked, votes, key)}
    # 21.6 and 21.602 are both right. In one bar they make the share that the legend states.
    right = _right(_ranked(votes), key)
    alike = dict.fromkeys(right, right[0]) if right else {}
    votes = {name: [alike.get(each, each) for each in cast] for name, cast in votes.items()}
    return {"bars": _bars({value: short(value) for value in _commonest(votes, key)}, votes, key)}


def _swarm(at: float, plot: Json, votes: Votes) -> Json:
    """A dot for each guess, at its height. Like guesses stand side by side, so that all are seen.

    One vote spreads both ways from `at`. Of two, the first goes left and the second right.
    """
    (left, right), (bottom, top) = plot["x"]["range"], plot["y"]["range"]
    heights = [np.clip(np.array(cast, dtype=float), bottom, top) for cast in votes.values()]
    rows = [np.rint((each - bottom) / (top - bottom) * 45).astype(int) for each in heights]
    fullest = max(np.bincount(each).max() for each in rows)
    gap = min(0.016, 0.2 / fullest) * (right - left)
    drawn = []
    sides = (-1, 1) if len(votes) > 1 else (0,)
    for y, row, side, name in zip(heights, rows, sides, votes, strict=True):
        place = np.array([np.sum(row[:i] == each) for i, each in enumerate(row)])
        across = side * (place + 1) if side else place - (np.bincount(row)[row] - 1) / 2
        drawn.append(marks.points(at + gap * across, y, colour=COLOURS[name], size=8, opacity=0.75))
    beyond = sum(not bottom <= value <= top for cast in votes.values() for value in cast)
    note = f"Off the plot, and drawn at its edge: {beyond:,}." if beyond else ""
    return {"marks": drawn, "titles": [plot["x"]["title"], plot["y"]["title"]], "note": note}


def _chart(asked: Json, votes: Votes, key: Json | None) -> Json:
    """A histogram. A few wild guesses go in its end bars, and do not squeeze the others."""
    everyone = [value for cast in votes.values() for value in cast]
    low, high = np.percentile(everyone, [25, 75])
    usual = [each for each in everyone if 4 * low - 3 * high <= each <= 4 * high - 3 * low]
    span = figures.padded(usual + ([key["answer"]] if key else []))
    edges, drawn = np.linspace(*span, BINS + 1), []
    width = 0.9 * (edges[1] - edges[0]) / len(votes)
    for i, (name, cast) in enumerate(votes.items()):
        counts, starts = np.histogram(np.clip(cast, *span), edges)[0], edges[:-1] + i * width
        drawn.append(marks.boxes((starts, starts + width), (0, counts), colour=COLOURS[name]))
    tallest = max(unpack(each["y2"]).max() for each in drawn)
    if key:
        drawn.append(marks.rule(x=key["answer"], name=f"Answer: {key['text']}", colour="best"))
    title = asked["label"].replace("Your answer", "Answer") + f" ({asked['unit']})" * bool(
        asked["unit"]
    )
    axes = figures.axis(title, span), figures.axis("", (0, 1.1 * tallest), whole=True)
    median = short(float(np.median(everyone)))
    alt = f"Histogram of {count(len(everyone), 'answer')}, whose median is {median}."
    beyond = sum(not span[0] <= each <= span[1] for each in everyone)
    note = f"Further out, and counted in the end bars: {beyond:,}." if beyond else ""
    return Picture(alt, [figures.figure(drawn, *axes)], notes=[note]).packed()
