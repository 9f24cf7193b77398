"""One state of a step: its picture and words, for one view and one choice of settings."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlencode

from pages.pictures import link, settings
from pages.pictures.given import Given
from pages.pictures.lesson import Facts, Lesson, View
from pages.pictures.link import Setting

from . import library, prose
from .filling import fact, fill
from .library import Placed
from .schema import Change, Done, Settings, Shown, StepError
from .typeset import typeset

Json = dict[str, Any]
BEST_LINE = "best-line"


class Formula(NamedTuple):
    """A derivation's line keeps the `facts` that it first had. Others follow their screen's."""

    tex: str
    alt: str = ""
    facts: Facts | None = None

    def packed(self, facts: Facts) -> str:
        facts = self.facts or facts
        return typeset(fill(self.tex, facts, "tex"), alt=fill(self.alt, facts))


@dataclass(frozen=True, eq=False)
class Screen:
    """An `earlier` screen lends its facts to this one."""

    step: Placed
    view_name: str
    stated: Settings
    say: str = ""
    formulas: Sequence[Formula] = ()
    code: str = ""
    hide: Sequence[str] = ()
    done: Done | None = None
    earlier: Screen | None = None

    def changed(self, change: Change) -> Screen:
        return replace(
            self,
            view_name=change.view or self.view_name,
            stated=self.stated | change.set,
            say=change.say or self.say,
        )

    def showing(self, shown: Shown) -> Screen:
        lines = [shown.formula] if isinstance(shown.formula, str) else shown.formula
        return replace(
            self.changed(shown),
            say=shown.say,
            formulas=[Formula(each) for each in lines if each] or self.formulas,
            code=shown.code or self.code,
            hide=shown.hide,
            done=shown.done,
        )

    @cached_property
    def source(self) -> tuple[Lesson, str]:
        """The lesson, and the name of its view."""
        if not self.view_name:
            raise StepError("this needs a view")
        path, slash, name = self.view_name.rpartition("/")
        pages = library.pages() | {each.folder.name: each for each in library.pages().values()}
        home = self.step.home
        if not slash and home and (name in home.views or name not in pages):
            lesson = home
        else:
            path, name = (path, name) if slash else (name, "")
            lesson = library.named(pages, path, "lesson")
        name = name or lesson.view_name(Given())
        library.named(lesson.views, name, f"view of /{lesson.path} called")
        return lesson, name

    @property
    def view(self) -> View:
        lesson, name = self.source
        return lesson.views[name]

    def setting(self, name: str) -> Setting[Any]:
        return library.named({each.name: each for each in self.source[0].settings}, name, "setting")

    @cached_property
    def given(self) -> Given:
        lesson, name = self.source
        own = {each.name for each in lesson.settings}
        anywhere = {each.name: each for page in library.pages().values() for each in page.settings}
        values: dict[Setting[Any], Any] = {settings.VIEW: name}
        if self.step.table:
            values[settings.DATA] = "upload"
        for key, value in self.stated.items():
            if key == settings.VIEW.name:
                raise StepError("name the view with the key view, not inside set")
            setting = library.named(anywhere, key, "setting")
            text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
            try:
                if key in own:  # A chapter's settings may be for its other steps' lessons.
                    values[self.setting(key)] = self.setting(key).parse(text)
            except ValueError as expected:
                raise StepError(f"{setting.name} is “{text[:30]}” but must be {expected}") from None
        return Given(link.changed({}, values), self.step.table)

    @cached_property
    def facts(self) -> Facts:
        if not self.view_name:
            return {}
        stated = {each.name: self.given[each] for each in self.source[0].settings}
        before = self.earlier or self
        moved = {
            key: stated[key] for key in stated if self.stated.get(key) != before.stated.get(key)
        }
        lent = self.earlier.facts if self.earlier else {}
        layers: list[Any] = [self.view.facts(self.given), moved, lent, stated]
        return ChainMap(*layers)

    @property
    def explore(self) -> str | None:
        """Its lesson's page with these settings. A lecturer's table cannot travel in a link."""
        if not self.view_name or self.step.table:
            return None
        lesson, name = self.source
        name = self.view.like or name
        shown = self.given.but({settings.VIEW: "" if name == lesson.view_name(Given()) else name})
        return f"{lesson.path}?{urlencode(link.write(shown.values))}".removesuffix("?")

    def packed(self) -> Json:
        facts, done = self.facts, self.done
        by_line = done is not None and done.when == BEST_LINE
        reached = done is not None and (by_line or fact(facts, done.when))
        return {
            "say": prose.paragraphs(self.say, facts),
            "picture": self._picture() if self.view_name else None,
            "formulas": [each.packed(facts) for each in self.formulas],
            "code": prose.code(self.code, facts),
            "done": prose.paragraphs(done.say, facts) if done and reached else "",
            "goal": near_best_line(self, done.within) if done and by_line else None,
        }

    def _picture(self) -> Json:
        picture = self.source[0].draw(self.given).packed(words=False)
        return picture | {name: "" if name == "verdict" else [] for name in self.hide}


def near_best_line(screen: Screen, share: float) -> Json:
    """The lines whose RMSE is within a share of the least.

    A line's MSE exceeds the least by tilt² + shift², where tilt is its error in w times the spread
    of x, and shift is its error in height at the mean of x.
    """
    data = screen.source[0].draw(screen.given).data or screen.given.pair
    leeway = max(data.fit.rmse * ((1 + share) ** 2 - 1) ** 0.5, 0.02 * float(data.y.std()), 1e-9)
    return {
        "answer": data.fit.theta.tolist(),
        "centre": float(data.x.mean()),
        "spread": float(data.x.std()),
        "leeway": leeway,
    }


def parts_of(picture: Mapping[str, Any] | None) -> Iterator[Json]:
    for part in picture["parts"] if picture else ():
        yield from parts_of(part) if part["kind"] == "beside" else [part]
