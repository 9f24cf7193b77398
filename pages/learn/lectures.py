"""Lecture files: read, written, and resolved into the steps that they list."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import tomli_w

from data.dataset import Dataset, Variable

from . import library
from .library import Placed, Section
from .reading import read_toml
from .schema import MOST_STEPS, Chapter, LectureFile, Step, StepError, Table


@dataclass(frozen=True, eq=False)
class Lecture:
    title: str
    chapters: Sequence[Section]

    @cached_property
    def steps(self) -> list[Placed]:
        return [each for chapter in self.chapters for each in chapter.steps]


def read(content: bytes | str, name: str) -> LectureFile:
    return read_toml(LectureFile, content, name)


def write(lecture: LectureFile) -> str:
    written = lecture.model_dump(mode="json", exclude_defaults=True)
    return tomli_w.dumps(written, multiline_strings=True)


@cache
def built_in() -> dict[str, LectureFile]:
    paths = sorted(Path(__file__).with_name("lectures").glob("*.toml"))
    return {path.stem: read(path.read_bytes(), path.name) for path in paths}


@cache
def course() -> tuple[Lecture, ...]:
    return tuple(resolve(each, f"{name}.toml") for name, each in built_in().items())


def resolve(lecture: LectureFile, name: str) -> Lecture:
    """Look up what the file uses. A step's views and facts are checked when it is compiled."""
    tables = {title: _dataset(title, table) for title, table in lecture.tables.items()}
    chapters = [
        _section(chapter, number, name, tables) for number, chapter in enumerate(lecture.chapter, 1)
    ]
    resolved = Lecture(lecture.title, [each for each in chapters if each.steps])
    if not 0 < len(resolved.steps) <= MOST_STEPS:
        raise StepError(f"{name} must list 1 to {MOST_STEPS} steps, not {len(resolved.steps)}.")
    seen = set()
    for each in resolved.steps:
        if each.id in seen:
            raise StepError(f"{name}, step “{each.id}”: it is listed twice.")
        seen.add(each.id)
    return resolved


def _section(chapter: Chapter, number: int, name: str, tables: dict[str, Dataset]) -> Section:
    where = f"{name}, chapter {number}"
    steps = []
    try:
        if chapter.use:
            used = library.chapter(chapter.use)
            return replace(used, title=chapter.title or used.title)
        for position, each in enumerate(chapter.step, 1):
            where = f"{name}, chapter {number}, step {position}"
            if each.use:
                steps.append(library.step(each.use))
                continue
            table = library.named(tables, each.table, "table") if each.table else None
            spec = library.with_settings(each, chapter.set)
            id = each.id or _own_id(spec, number, position)
            steps.append(Placed(id, spec, name if each.id else where, table=table))
    except StepError as error:
        raise StepError(f"{where}: {error}.") from None
    id, title = chapter.id or f"chapter-{number}", chapter.title or f"Chapter {number}"
    return Section(id, title, chapter.summary, chapter.optional, steps)


def _own_id(spec: Step, chapter: int, position: int) -> str:
    """Follows the content, so that an answer is never taken for one to another question."""
    digest = hashlib.sha256(spec.model_dump_json(exclude_defaults=True).encode()).hexdigest()
    return f"own-{chapter}-{position}-{digest[:6]}"


def _dataset(title: str, table: Table) -> Dataset:
    values = np.array(table.rows, dtype=float)
    *features, target = map(Variable, table.columns)
    identity = ("lecture", title, tuple(table.columns), values.tobytes())
    rows = np.arange(1, len(values) + 1)
    return Dataset(identity, title, target, tuple(features), values[:, :-1], values[:, -1], rows)
