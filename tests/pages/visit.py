"""Opens a page with AppTest, and holds every run to what all pages promise."""

import html
import json
import re
from pathlib import Path

import pandas as pd
import plotly.graph_objects as go
from streamlit.runtime.pages_manager import PagesManager
from streamlit.testing.v1 import AppTest

from pages.common import course, encoding

# Seeing a folder called pages/, AppTest would run a lesson without app.py. The server does not.
PagesManager.is_pages_directory_enabled = False

APP = Path(__file__).parents[2] / "app.py"
VIEWS = {
    "": ["predict", "relations"],
    "simulate": ["one", "samples", "predict"],
    "drag": ["line", "points"],
    "matrix": ["plane", "equations", "product", "shapes"],
    "normal-equation": ["steps", "solvers", "break"],
    "descent": ["run", "surface", "scaling"],
    "likelihood": ["bells", "sigma", "loss", "learn"],
    "features": ["fit", "pieces", "test", "co2"],
    "housing": ["weights", "errors", "example", "map"],
    "residuals": ["fitted", "feature", "histogram", "qq", "leverage"],
    "inference": ["table", "r2", "bands", "samples", "junk"],
}


def visit(path, session=None, allow="\0", **query):
    app = AppTest.from_file(str(APP), default_timeout=60)
    for key, value in (session or {}).items():
        app.session_state[key] = value
    if path:
        app.run().switch_page(course.BY_PATH[path].script)
    app.query_params.update({name: str(value) for name, value in query.items()})
    return checked(app.run(), allow)


def uploaded(columns):
    """A session that holds a table, whose last column is the target."""
    frame = pd.DataFrame(columns)
    features = list(frame.columns[:-1])
    data = encoding.from_table(
        frame, frame.columns[-1], features, identity=object(), title="t", units={}
    )
    return {"upload": data}


def checked(app, allow="\0"):
    """`allow` is text of the visitor's own, which the page may repeat."""
    assert not app.exception, (
        app.query_params,
        app.exception[0].message,
        app.exception[0].stack_trace[-3:],
    )
    assert not re.search(r"\b(nan|inf|None(?! of))\b", words(app).replace(allow, "")), words(app)
    for selector in app.segmented_control:
        assert selector.value is not None, selector.key
    for figure in figures(app):
        go.Figure(figure)
    for widget in app.get("bidi_component"):
        json.loads(widget.proto.json, parse_constant=lambda name: 1 / 0)
    return app


def press(app, label):
    (button,) = [each for each in app.button if each.label == label]
    return checked(button.click().run())


def words(app):
    """All that a student can read, without markup."""
    kinds = ("title", "subheader", "markdown", "caption", "info", "warning", "error", "success")
    markdown = " ".join(each.value for kind in kinds for each in getattr(app, kind))
    bodies = [each.proto.body for each in app.get("html") if "<style>" not in each.proto.body]
    text = re.sub(r"\\([\W_])|\*\*|\u2060", r"\1", markdown)
    return " ".join(
        [
            text,
            *html.unescape(re.sub(r"<[^>]+>", " ", " ".join(bodies).replace("<wbr>", ""))).split(),
        ]
    )


def numbers(app):
    """The numbers in large type, by label."""
    bodies = "".join(each.proto.body for each in app.get("html"))
    found = re.findall(r"<span>([^<]*)</span><b>([^<]*)</b>", bodies)
    return {html.unescape(label): html.unescape(value) for label, value in found}


def figures(app):
    return [json.loads(chart.proto.spec) for chart in app.get("plotly_chart")]


def widget_data(app, script):
    (widget,) = [w for w in app.get("bidi_component") if w.proto.component_name == f"lab-{script}"]
    return json.loads(widget.proto.json)
