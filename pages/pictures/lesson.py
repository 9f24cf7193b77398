"""A page, declared once. Navigation, links, slider frames, steps and test sweeps all read this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from . import settings
from .given import Given
from .link import Setting, Values
from .picture import Picture

Facts = Mapping[str, Any]


def _no_facts(given: Given) -> Facts:
    return {}


@dataclass(frozen=True)
class View:
    """`draw` and `facts` are pure. The facts are the values that a step may quote or ask for.

    `task` says what to do. A view with `like` is for steps only, and is explored as that view.
    """

    label: str
    draw: Callable[[Given], Picture] | None = None
    task: str = ""
    _: KW_ONLY
    question: str = ""
    facts: Callable[[Given], Facts] = _no_facts
    like: str = ""


@dataclass(frozen=True, eq=False)
class Lesson:
    """`own` is the module of its own settings. `reveals` are what a clicker's presses change."""

    package: str | None
    _: KW_ONLY
    path: str
    title: str
    summary: str
    question: str
    group: str
    views: Mapping[str, View] = field(default_factory=dict)
    own: ModuleType | None = None
    reveals: Sequence[Values] = ()

    @cached_property
    def folder(self) -> Path:
        return Path(__file__).parents[2].joinpath(*str(self.package).split("."))

    @cached_property
    def settings(self) -> tuple[Setting[Any], ...]:
        """All that its views may read."""
        own = vars(self.own).values() if self.own else ()
        return (*settings.SHARED, *(each for each in own if isinstance(each, Setting)))

    @cached_property
    def listed(self) -> dict[str, View]:
        """The views that its page offers."""
        return {name: view for name, view in self.views.items() if not view.like}

    def view_name(self, given: Given) -> str:
        """The view that is asked for, or else the first."""
        asked = given[settings.VIEW]
        return asked if asked in self.views else next(iter(self.views), "")

    def draw(self, given: Given) -> Picture:
        draw = self.views[self.view_name(given)].draw
        if draw is None:
            raise LookupError(f"/{self.path} has no picture of its own.")
        return draw(given)


def to_views(*names: str) -> list[Values]:
    """Reveals that each open a view."""
    return [{settings.VIEW: name} for name in names]
