"""A lecture file as a list of rows to reorder: single steps, and whole built-in chapters."""

import hashlib
from collections import Counter
from dataclasses import dataclass, replace
from itertools import count, groupby

from pages.learn import lectures, library
from pages.learn.compiling import varies
from pages.learn.lectures import Lecture
from pages.learn.library import Placed
from pages.learn.schema import FORMAT, Chapter, LectureFile, Step, StepError, Table

NAME = "Your lecture"
EMPTY = LectureFile(format=FORMAT, title="My lecture")


@dataclass(frozen=True)
class Row:
    """A step under its chapter's heading. Without a step, the heading uses a built-in chapter."""

    heading: Chapter
    step: Step | None = None

    @property
    def built_in(self) -> list[Placed]:
        if self.step is None:
            return list(library.chapter(str(self.heading.use)).steps)
        return [library.step(self.step.use)] if self.step.use else []


class Draft:
    def __init__(self, text: str) -> None:
        file = lectures.read(text, NAME) if text else EMPTY
        self.title, self.tables = file.title, dict(file.tables)
        self.rows = [row for chapter in file.chapter for row in _rows(chapter)]

    def text(self) -> str:
        """Raises a StepError if the rows are no longer a lecture that can be read back."""
        chapters: list[Chapter] = []
        for heading, rows in groupby(self.rows, lambda row: row.heading):
            taken = heading.id in [each.id for each in chapters]  # By a chapter that was split.
            steps = [each.step for each in rows if each.step]
            chapters.append(
                heading.model_copy(update={"step": steps} | ({"id": None} if taken else {}))
            )
        used = {row.step.table for row in self.rows if row.step}
        tables = {name: table for name, table in self.tables.items() if name in used}
        changes = {"title": self.title, "chapter": chapters, "tables": tables}
        text = lectures.write(EMPTY.model_copy(update=changes))
        file = lectures.read(text.encode(), NAME)
        if self.rows:
            lectures.resolve(file, NAME)
        return text

    def keys(self) -> list[str]:
        """Names that follow the rows, wherever another press or another tab has moved them."""
        seen, keys = Counter[str](), []
        for row in self.rows:
            written = (row.step or row.heading).model_dump_json(exclude_defaults=True)
            digest = hashlib.sha256(written.encode()).hexdigest()[:10]
            seen[digest] += 1
            keys.append(f"{digest}-{seen[digest]}")
        return keys

    def place_of(self, key: str) -> int:
        if key not in (keys := self.keys()):
            raise StepError("That step has just been changed or removed, perhaps in another tab.")
        return keys.index(key)

    def heading(self, title: str, near: int = -1) -> Chapter:
        """The chapter of this title: the neighbouring row's, if it is."""
        row = self.rows[near] if self.rows else None
        same = row and row.step and row.heading.title == title
        return row.heading if row and same else Chapter(title=title)

    def add(self, row: Row) -> None:
        held = {step.id for each in self.rows for step in each.built_in}
        if again := [each.title for each in row.built_in if each.id in held]:
            raise StepError(f"The step “{again[0]}” is in your lecture already.")
        self.rows.append(row)

    def keep(self, table: Table) -> str:
        """The table's name in the file. Steps on the same numbers share it."""
        names = (f"table-{number}" for number in count(1))
        name = next(each for each in names if self.tables.get(each, table) == table)
        self.tables[name] = table
        return name

    def move(self, at: int, way: int) -> None:
        """A step joins the chapter of the step that it passes."""
        if 0 <= at + way < len(self.rows):
            row, passed = self.rows[at], self.rows[at + way]
            moved = replace(row, heading=passed.heading) if row.step and passed.step else row
            self.rows[at], self.rows[at + way] = passed, moved

    def open_chapter(self, at: int) -> None:
        """Lists a built-in chapter's steps one by one, so that each can be moved or changed."""
        row = self.rows[at]
        if row.step is None:
            used = library.chapter(str(row.heading.use))
            title = row.heading.title or used.title
            heading = Chapter(title=title, summary=used.summary, optional=used.optional)
            self.rows[at : at + 1] = [Row(heading, Step(use=each.id)) for each in used.steps]


def _rows(chapter: Chapter) -> list[Row]:
    """Each step takes its chapter's settings along, so that it looks the same wherever it goes."""
    if chapter.use:
        return [Row(chapter)]
    heading = chapter.model_copy(update={"step": [], "set": {}})
    return [
        Row(heading, each if each.use else library.with_settings(each, chapter.set))
        for each in chapter.step
    ]


def resolved(text: str) -> Lecture:
    return lectures.resolve(lectures.read(text, NAME), NAME)


def alone(step: Step, tables: dict[str, Table]) -> Placed:
    """A step as it would be in a lecture with these tables."""
    file = EMPTY.model_copy(update={"chapter": [Chapter(step=[step])], "tables": tables})
    return lectures.resolve(file, NAME).steps[0]


def own_copy(step: Step) -> Step:
    """The step written out. A built-in one names its views without their lesson, so add that."""
    if not step.use:
        return step
    placed = library.step(step.use)
    written = placed.spec.model_dump(exclude_defaults=True, exclude={"id"})
    if varies(placed):
        written.setdefault("vary", "seed")
    after = written.get("after", {})
    pressed = [*written.get("line", []), *written.get("buttons", []), *after.get("buttons", [])]
    for part in (written, after, *pressed):
        if placed.home and part.get("view") in placed.home.views:
            part["view"] = f"{placed.home.path or placed.home.folder.name}/{part['view']}"
    return Step.model_validate(written)
