"""What /matrix is called, and the views and settings that it has."""

from functools import partial

from pages.pictures.lesson import Lesson, View, to_views
from pages.pictures.settings import BEST

from . import settings
from .views import equations, plane, rows, shapes

LESSON = Lesson(
    __package__,
    path="matrix",
    title="Many features",
    summary="From a line to ŷ = Xw + b",
    question="What if there is more than one feature?",
    group="Find the best fit",
    views={
        "plane": View(
            "A plane",
            plane.plane,
            "Slide to shrink the RMSE. Drag to turn the view.",
        ),
        "equations": View(
            "Equations",
            equations.equations,
            "Guess how many equations one set of weights can solve, then try.",
            facts=rows.facts,
        ),
        "product": View(
            "ŷ = Xw + b",
            rows.product,
            "Pick a row, and follow it to its prediction.",
            facts=rows.facts,
        ),
        "shapes": View(
            "Shapes",
            shapes.shapes,
            "Type over any entry. Then add rows, or make the shapes clash.",
            facts=shapes.facts,
        ),
        "tilt": View("A plane", plane.tilt, like="plane"),
        "table": View("The table", rows.table, facts=rows.facts, like="equations"),
        "unknowns": View("Unknowns", equations.unknowns, facts=rows.facts, like="equations"),
        "one-weight": View(
            "One weight", equations.one_weight, facts=equations.one_weight_facts, like="equations"
        ),
        "no-bias": View("Rows", rows.table, facts=equations.bias_facts, like="equations"),
        "one-bias": View(
            "One bias", equations.one_bias, facts=equations.bias_facts, like="equations"
        ),
        "solving": View("Solving", equations.solving, facts=rows.facts, like="equations"),
        **{
            kind: View(kind, partial(rows.vector, kind=kind), facts=rows.facts, like="shapes")
            for kind in ("scalar", "vector", "transpose")
        },
        "few-rows": View("Three rows", rows.few_rows, facts=rows.facts, like="product"),
        "pairs": View(
            "Pairs", partial(shapes.asked, by_pair=True), facts=shapes.facts, like="shapes"
        ),
        "asked": View("A product", shapes.asked, facts=shapes.facts, like="shapes"),
        "stack": View("Rows", partial(shapes.worked, growing=True), like="shapes"),
        "worked": View("A product, worked", shapes.worked, facts=shapes.facts, like="shapes"),
    },
    own=settings,
    reveals=[{BEST: True}, *to_views("equations", "product", "shapes")],
)
