"""A step's control, with a frame for each of its positions."""

import json
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pages.pictures.picture import unpack

from .filling import fill, formatted
from .schema import MOST_FRAMES, Change, Line, Shown, StepError, Stops
from .screens import Formula, Json, Screen, parts_of

MOST_BYTES = 3_000_000
MOST_SECONDS = 10


class Stage(NamedTuple):
    """The screens that a control moves between. It starts at `screens[start]`."""

    screens: Sequence[Screen]
    control: Json | None = None

    @property
    def start(self) -> int:
        return int(self.control["start"]) if self.control else 0

    @property
    def asked_on(self) -> Screen:
        """The screen that a question is about: the first, or a derivation's last."""
        derives = self.control and self.control["kind"] == "lines"
        return self.screens[-1 if derives else self.start]

    def packed(self, scripts: set[str], still: bool = False) -> Json:
        """Frames are differences from the first screen. Adds the widgets used to `scripts`."""
        deadline = time.thread_time() + MOST_SECONDS
        first = self.screens[self.start].packed()
        frames, size = [], 0
        for screen in [self.screens[self.start]] if still else self.screens:
            shown = first if screen is self.screens[self.start] else screen.packed()
            scripts.update(
                each["script"] for each in parts_of(shown["picture"]) if "script" in each
            )
            frames.append(difference(first, shown))
            size += len(json.dumps(frames[-1]))
            if size > MOST_BYTES or time.thread_time() > deadline:
                raise StepError(
                    f"its frames pass the limit of {MOST_BYTES // 10**6} MB or {MOST_SECONDS} s: "
                    "use fewer points or fewer stops"
                )
        return {"screen": first, "frames": frames, "control": self.control}


def staged(screen: Screen, shown: Shown, lines: Sequence[Line] = ()) -> Stage:
    if lines:
        screens = [screen]
        for line in lines:
            next_one = screens[-1].changed(line)
            added = Formula(line.tex, line.alt, next_one.facts)
            screens.append(replace(next_one, formulas=[*next_one.formulas, added]))
        return Stage(screens[1:], {"kind": "lines", "start": 0})
    if shown.buttons:
        screens = [screen.changed(each) for each in shown.buttons]
        texts = [
            fill(each.label, at.facts) for each, at in zip(shown.buttons, screens, strict=True)
        ]
        return Stage(screens, {"kind": "buttons", "start": 0, "texts": texts})
    if shown.slider:
        return _stops(screen, "slider", shown.slider, shown.slider.stops)
    if shown.tap:
        return _stops(screen, "tap", shown.tap, shown.tap.values or _ids(screen, shown.tap.setting))
    return Stage([screen])


def _stops(screen: Screen, kind: str, stops: Stops, values: Sequence[float]) -> Stage:
    now = screen.given[screen.setting(stops.setting)]
    screens = [screen.changed(Change(set={stops.setting: f"{each:.15g}"})) for each in values]
    control = {
        "kind": kind,
        "setting": stops.setting,
        "label": fill(stops.label or stops.setting, screen.facts),
        "values": list(values),
        "texts": [formatted(each, stops.format.split("|")) for each in values],
    }
    if kind == "tap" and now not in values:  # Nothing is picked yet.
        return Stage([*screens, screen], control | {"start": len(values)})
    gaps = [abs(each - now) if isinstance(now, int | float) else 0 for each in values]
    return Stage(screens, control | {"start": gaps.index(min(gaps))})


def _ids(screen: Screen, setting: str) -> list[float]:
    """The points that can be tapped, from left to right."""
    places: dict[float, float] = {}
    for part in parts_of(screen.packed()["picture"]):
        if (part.get("pick") or {}).get("name") == setting:
            for mark in (each for each in part["marks"] if each.get("ids")):
                places |= zip(unpack(mark["ids"]).tolist(), unpack(mark["x"]), strict=False)
    if not 0 < len(places) <= MOST_FRAMES:
        raise StepError(f"a tap needs a picture with 1 to {MOST_FRAMES} points that set {setting}")
    return sorted(places, key=places.__getitem__)


def difference(old: Any, new: Any) -> Any:
    """`[new]` replaces a value, and `{key: difference}` changes pieces. js/frames.js applies it."""
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        if any(isinstance(each, int | float) for each in new):
            return [new]
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys()):
        return [new]
    return {
        str(key): difference(old.get(key), value)
        for key, value in new.items()
        if key not in old or old[key] != value
    }
