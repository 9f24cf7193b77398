"""The presses that change a draft, and the list that the browser then shows."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from data.text import clipped, count
from pages.learn import lectures, library
from pages.learn.compiling import compile_step
from pages.learn.reading import explained
from pages.learn.schema import Chapter, Label, Step, StepError, Table
from pages.learn.screens import Json

from .draft import Draft, Row, alone, own_copy
from .form import Form, filled, form_of

ASKS = {"choice": "a choice", "number": "a number", "line": "a line"}


class OnRow(BaseModel):
    do: Literal["up", "down", "remove", "open"]
    row: str


class ByName(BaseModel):
    """The lecture's title, or the id of a built-in chapter or lecture."""

    do: Literal["title", "chapter", "lecture"]
    name: Label


class Add(BaseModel):
    do: Literal["add"]
    step: Step
    form: Form
    table: Table | None = None


class Edit(BaseModel):
    do: Literal["edit"]
    row: str
    form: Form


Change = Annotated[OnRow | ByName | Add | Edit, Field(discriminator="do")]


def changed(text: str, change: Change) -> str:
    """The draft's text after a change. Raises a StepError that says why it cannot be made."""
    if isinstance(change, ByName) and change.do == "lecture":
        return lectures.write(library.named(lectures.built_in(), change.name, "lecture"))
    draft = Draft(text)
    match change:
        case ByName(do="title"):
            draft.title = change.name.strip() or Draft("").title
        case ByName():
            draft.add(Row(Chapter(use=change.name)))
        case OnRow(do="remove"):
            del draft.rows[draft.place_of(change.row)]
        case OnRow(do="open"):
            draft.open_chapter(draft.place_of(change.row))
        case OnRow():
            draft.move(draft.place_of(change.row), 1 if change.do == "down" else -1)
        case Add(step=step, form=form, table=table):
            step = step.model_copy(update={"table": draft.keep(table)}) if table else step
            draft.add(Row(draft.heading(form.chapter.strip()), _worded(draft, step, form)))
        case Edit(form=form):
            at = draft.place_of(change.row)
            step = _worded(draft, step_at(draft, at), form)
            draft.rows[at] = Row(draft.heading(form.chapter.strip(), at), step)
    return draft.text()


def step_at(draft: Draft, at: int) -> Step:
    if (step := draft.rows[at].step) is None:
        raise StepError("This is a whole chapter. List its steps first.")
    return step


def _worded(draft: Draft, step: Step, form: Form) -> Step:
    """A built-in step stays one unless the form changes it. Any other is drawn, to check it."""
    own = own_copy(step)
    if step.use and form.model_copy(update={"chapter": ""}) == form_of(own):
        return step
    written = filled(own, form)
    try:
        worded = Step.model_validate(written)
    except ValidationError as error:
        raise explained(error, written, "This step") from None
    placed = replace(alone(worded, draft.tables), source="Your lecture", id=worded.title or "new")
    compile_step.__wrapped__(placed)  # Past the cache, which would keep the lecturer's table.
    return worded


def listing(text: str) -> Json:
    draft = Draft(text)
    rows = [
        _described(row) | {"key": key} for row, key in zip(draft.rows, draft.keys(), strict=True)
    ]
    steps = sum(len(row.built_in) or 1 for row in draft.rows)
    return {"text": text, "title": draft.title, "rows": rows, "size": count(steps, "step")}


def _described(row: Row) -> Json:
    if row.step is None:
        title = row.heading.title or library.chapter(str(row.heading.use)).title
        detail = f"Built-in chapter, {count(len(row.built_in), 'step')}"
        return {"title": title, "detail": detail, "chapter": None, "steps": len(row.built_in)}
    step = row.built_in[0].spec if row.step.use else row.step
    details = [
        "Built-in step" if row.step.use else "Your step",
        "your data" * bool(step.table),
        "slider" * bool(step.slider),
        f"asks for {ASKS[step.ask.kind]}" if step.ask else "",
    ]
    return {
        "title": step.title or clipped(form_of(step).say, 60) or step.view or "Untitled",
        "detail": ", ".join(filter(None, details)),
        "chapter": row.heading.title,
        "steps": 1,
    }
