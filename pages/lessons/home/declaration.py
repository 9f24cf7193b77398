"""What / is called, and the views and settings that it has."""

from pages.pictures.lesson import Lesson, View, to_views

from . import first_steps as first
from . import line_steps as lines
from . import neighbours, settings, views

LESSON = Lesson(
    __package__,
    path="",
    title="What is regression?",
    summary="Predict a number",
    question="What is regression?",
    group="Start",
    views={
        "predict": View(
            "Predict a price", views.predict, "Drag the gold dot to change the house's size."
        ),
        "relations": View(
            "Functional or statistical",
            views.relations,
            "Compare the two. The size fixes one amount exactly, and the other only on average.",
        ),
        "neighbours": View(
            "Neighbours or a line",
            neighbours.compared,
            "Price a house from those of about its size. Look wider: does the answer hold still?",
            facts=neighbours.facts,
        ),
        "one-house": View("One house", first.one_house, facts=first.house_facts, like="predict"),
        "for-sale": View("For sale", first.for_sale, facts=first.house_facts, like="predict"),
        "on-line": View("On the line", first.on_line, facts=first.house_facts, like="predict"),
        "sales": View("Sales", first.sales, facts=first.sales_facts, like="relations"),
        "noisy": View("Noise", first.noisy, like="relations"),
        "mystery": View("Which kind?", first.mystery, facts=first.mystery_facts, like="relations"),
        "weight": View("The weight", lines.weight, facts=lines.line_facts, like="predict"),
        "bias": View("The bias", lines.bias, facts=lines.line_facts, like="predict"),
        "sum": View("A prediction", lines.prediction, facts=lines.sum_facts, like="predict"),
        "gain": View("A larger house", lines.gain, facts=lines.sum_facts, like="predict"),
        "table": View("A table", lines.outline, facts=lines.sum_facts, like="predict"),
        "nearest": View("Nearest", neighbours.nearest, facts=neighbours.facts, like="neighbours"),
        "priced": View("Prices", neighbours.priced, facts=neighbours.facts, like="neighbours"),
        "bargain": View(
            "A bargain", neighbours.with_bargain, facts=neighbours.facts, like="neighbours"
        ),
    },
    own=settings,
    reveals=to_views("relations"),
)
