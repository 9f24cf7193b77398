"""Draws a view, or opens a page with AppTest, and holds each to what all of them promise."""

import html
import json
import re
from pathlib import Path

import pandas as pd
from streamlit.runtime.pages_manager import PagesManager
from streamlit.testing.v1 import AppTest

from data import encoding
from pages.pictures import link
from pages.pictures.given import Given
from pages.pictures.picture import Picture
from pages.site import PAGES

# Seeing a folder called pages/, AppTest would run a lesson without app.py. The server does not.
PagesManager.is_pages_directory_enabled = False

APP = Path(__file__).parents[2] / "app.py"
BY_PATH = {each.path: each for each in PAGES}
UNDEFINED = re.compile(r"\b(nan|inf|None(?! of))\b")


def given(path, table=None, kept=None, **query):
    """What a view gets from a link. With a table, that is the data."""
    query = {name: str(value) for name, value in query.items()}
    known = BY_PATH[path].settings
    assert set(query) <= {each.name for each in known}
    values, problems = link.read(query | ({"data": "upload"} if table else {}), known)
    assert not problems
    return Given(values, table, kept or {})


def draw(path, table=None, kept=None, allow="\0", **query):
    """A view's picture. `allow` is text of the visitor's own, which it may repeat."""
    asked = given(path, table, kept, **query)
    assert query.get("view") in (None, BY_PATH[path].view_name(asked))
    picture = BY_PATH[path].draw(asked)
    json.dumps(picture.packed(), allow_nan=False)
    assert picture.alt
    assert not UNDEFINED.search(f"{picture.alt} {words(picture)}".replace(allow, "")), words(
        picture
    )
    return picture


def table(columns):
    """A student's table, whose last column is the target."""
    frame = pd.DataFrame(columns)
    features = list(frame.columns[:-1])
    return encoding.from_table(
        frame, frame.columns[-1], features, identity=object(), title="t", units={}
    )


def visit(path, session=None, allow="\0", **query):
    app = AppTest.from_file(str(APP), default_timeout=60)
    for key, value in (session or {}).items():
        app.session_state[key] = value
    if path:
        app.run().switch_page(str((BY_PATH[path].folder / "page.py").relative_to(APP.parent)))
    app.query_params.update({name: str(value) for name, value in query.items()})
    return checked(app.run(), allow)


def checked(app, allow="\0"):
    assert not app.exception, (
        app.query_params,
        app.exception[0].message,
        app.exception[0].stack_trace[-3:],
    )
    assert not UNDEFINED.search(words(app).replace(allow, "")), words(app)
    for selector in app.segmented_control:
        assert selector.value is not None, selector.key
    for widget in app.get("bidi_component"):
        json.loads(widget.proto.json or "{}", parse_constant=lambda name: 1 / 0)
    return app


def press(app, label):
    (button,) = [each for each in app.button if each.label == label]
    return checked(button.click().run())


def components(app, script):
    found = app.get("bidi_component")
    return [json.loads(w.proto.json) for w in found if w.proto.component_name == f"lab-{script}"]


def packed(shown):
    """The pictures of a page, or one picture, as the browser gets them."""
    if isinstance(shown, Picture):
        return [shown.packed()]
    return [each["picture"] for each in components(shown, "stage")]


def parts(shown, kind):
    """All parts of one kind: "figure", "widget" or "html"."""

    def within(some):
        return [each for part in some for each in (within(part.get("parts", [])) or [part])]

    every = within([part for picture in packed(shown) for part in picture["parts"]])
    return [part for part in every if part["kind"] == kind]


def scene(shown):
    (widget,) = parts(shown, "widget")
    return widget["scene"]


def numbers(shown):
    """The numbers in large type, by label."""
    return {label: text for each in packed(shown) for label, text, *_ in each["numbers"]}


def text_of(markup):
    joined = re.sub(r"</?(wbr|strong|em|span|code|b|i|su[bp])\b[^>]*>|\u2060", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", joined)).split())


def words(shown):
    """All that a student can read in a picture or on a page, without markup."""
    pieces = [f"{label} {text}" for label, text in numbers(shown).items()]
    markup = [part["html"] for part in parts(shown, "html")]
    for each in packed(shown):
        markup += [each["verdict"], *each["cautions"], *each["notes"], *each["words"]]
    if isinstance(shown, AppTest):
        kinds = ("title", "subheader", "markdown", "caption", "info", "warning", "error", "success")
        markdown = " ".join(each.value for kind in kinds for each in getattr(shown, kind))
        pieces.append(re.sub(r"\\([\W_])|\*\*|\u2060", r"\1", markdown))
        markup += [
            each.proto.body for each in shown.get("html") if "<style>" not in each.proto.body
        ]
    return " ".join([*pieces, *map(text_of, markup)])
