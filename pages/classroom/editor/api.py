"""What the editor asks of the server. Each request brings the draft, and nothing is stored here."""

from collections.abc import Callable

from pydantic import Base64Bytes, BaseModel
from starlette.requests import Request
from starlette.routing import Route

from data.classes.limits import Rate
from pages.classroom import web
from pages.classroom.material import LECTURE, Material
from pages.classroom.room import in_background
from pages.learn import lectures
from pages.learn.compiling import compile_step
from pages.learn.questions import has_line
from pages.learn.reading import MOST_BYTES
from pages.learn.schema import Id, Label, Step, StepError
from pages.learn.screens import Json, Screen

from .changes import Change, changed, listing, step_at
from .draft import Draft, alone, own_copy, resolved
from .form import MOST_CHOICES, Form, form_of

MOST_SENT = 3 * MOST_BYTES  # A draft may double in length as JSON, and a new step comes with it.
REQUESTS = Rate(1_000, 10, "changes to lectures from your network")


class Changing(BaseModel):
    """Without a change, the draft is only listed."""

    text: str
    change: Change | None = None


class Opening(BaseModel):
    """The form for a row of the draft, for a built-in step, or else for a new view."""

    text: str
    row: str = ""
    use: Id | None = None


class Upload(BaseModel):
    name: Label
    content: Base64Bytes


class Previewing(BaseModel):
    text: str
    place: int


def change(sent: Changing) -> Json:
    return listing(changed(sent.text, sent.change) if sent.change else sent.text)


def form(sent: Opening) -> Json:
    draft = Draft(sent.text)
    at = draft.place_of(sent.row) if sent.row else -1
    near = draft.rows[at] if draft.rows else None
    chapter = near.heading.title if near and near.step else ""
    if not (sent.row or sent.use):
        return {"form": Form(chapter=chapter).model_dump(), "mostChoices": MOST_CHOICES}
    step = own_copy(step_at(draft, at) if sent.row else Step(use=sent.use))
    screen = Screen(alone(step, draft.tables), step.view, step.set)
    return {
        "form": form_of(step).model_dump() | {"chapter": chapter},
        "mostChoices": MOST_CHOICES,
        "hasLine": bool(step.view) and has_line(screen),
        "hasSlider": bool(step.slider) and not (step.ask and step.ask.using),
    }


def upload(sent: Upload) -> Json:
    """Checked as a class would check it. The text stays as it was written, comments and all."""
    lectures.read(sent.content, sent.name)
    text, material = sent.content.decode("utf-8-sig"), Material()
    material.add({LECTURE: text}, sent.name)
    material.check()
    return listing(text)


def preview(sent: Previewing) -> Json:
    steps = resolved(sent.text).steps
    if not 0 <= sent.place < len(steps):
        raise StepError("The lecture has no such step.")
    step = steps[sent.place]
    return (compile_step if step.home else compile_step.__wrapped__)(step)._asdict()


def _route[M: BaseModel](model: type[M], answer: Callable[[M], Json]) -> Route:
    async def handle(request: Request) -> Json:
        REQUESTS.take(web.address(request))
        return await in_background(answer, await web.body(request, model, MOST_SENT))

    return web.route("POST", f"/draft/{answer.__name__}", handle)


ROUTES = [
    _route(Changing, change),
    _route(Opening, form),
    _route(Upload, upload),
    _route(Previewing, preview),
]
