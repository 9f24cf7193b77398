"""The built-in steps: the steps.toml in each page's folder."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path

from data.dataset import Dataset
from pages.lessons import LESSONS
from pages.pictures.assets import PAGES
from pages.pictures.lesson import Lesson

from .reading import read_toml
from .schema import Step, StepError, StepsFile


@dataclass(frozen=True, eq=False)
class Placed:
    """A step, with the file that it is from, the page whose views it names, and its own data."""

    id: str
    spec: Step
    source: str
    home: Lesson | None = None
    table: Dataset | None = None

    @property
    def title(self) -> str:
        return self.spec.title

    @property
    def asks(self) -> str | None:
        return self.spec.ask.kind if self.spec.ask else None


@dataclass(frozen=True)
class Section:
    """A chapter whose steps have been looked up."""

    id: str
    title: str
    summary: str
    optional: bool
    steps: Sequence[Placed]


def named[T](known: Mapping[str, T], name: str, what: str) -> T:
    """Raises a StepError that offers the nearest names."""
    if name in known:
        return known[name]
    near = get_close_matches(name, list(known), 3) if len(known) > 8 else list(known)
    raise StepError(f"there is no {what} “{name}”" + f" (try {', '.join(near)})" * bool(near))


@cache
def _files() -> dict[Lesson, Path]:
    folders = {path: path.parent.relative_to(PAGES.parent) for path in PAGES.rglob("steps.toml")}
    return {
        import_module(".".join((*folder.parts, "declaration"))).LESSON: path
        for path, folder in sorted(folders.items())
    }


@cache
def pages() -> dict[str, Lesson]:
    """The pages whose views a step can show, by their paths."""
    return {each.path: each for each in (*LESSONS, *_files())}


@cache
def chapters_of(page: str) -> tuple[Section, ...]:
    """The chapters in the steps file of the page at this path."""
    path = _files().get(pages()[page])
    if path is None:
        return ()
    source = path.relative_to(PAGES.parent).as_posix()
    sections = []
    for chapter in read_toml(StepsFile, path.read_bytes(), source).chapter:
        if not all(
            each.id and each.title and chapter.id and chapter.title for each in chapter.step
        ):
            raise StepError(f"{source}: each chapter and step needs an id and a title.")
        steps = [
            Placed(str(each.id), with_settings(each, chapter.set), source, pages()[page])
            for each in chapter.step
        ]
        sections.append(
            Section(str(chapter.id), chapter.title, chapter.summary, chapter.optional, steps)
        )
    return tuple(sections)


def with_settings(step: Step, beneath: Mapping[str, object]) -> Step:
    return step.model_copy(update={"set": {**beneath, **step.set}})


def by_id(steps: Iterable[Placed]) -> dict[str, Placed]:
    found: dict[str, Placed] = {}
    for each in steps:
        if found.setdefault(each.id, each) is not each:
            other = found[each.id].source
            raise StepError(f"{each.source}, step “{each.id}”: {other} has a step with this id.")
    return found


@cache
def chapters() -> dict[str, Section]:
    return {each.id: each for page in pages() for each in chapters_of(page)}


@cache
def steps() -> dict[str, Placed]:
    return by_id(each for page in pages() for part in chapters_of(page) for each in part.steps)


def chapter(id: str) -> Section:
    return named(chapters(), id, "built-in chapter")


def step(id: str) -> Placed:
    return named(steps(), id, "built-in step")


def place(spec: Step, source: str) -> Placed:
    """A step that stands alone, such as a question typed on the spot."""
    return step(spec.use) if spec.use else Placed(spec.id or "question", spec, source)
