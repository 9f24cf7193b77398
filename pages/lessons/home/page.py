"""What regression is, and the path through the course."""

from dataclasses import replace

import numpy as np
import streamlit as st

import core
from data.dataset import Dataset, Variable, remembered
from data.text import dollars
from pages.common import course, frame, lesson, settings, shared_data
from pages.figures import base, lines
from pages.pictures.markup import plain
from pages.widgets.houses import size_and_price

CLASSES = {"Small": 0, "Medium": 90, "Large": 150}


@remembered
def as_houses(sample: Dataset) -> Dataset:
    """A simulated sample, relabelled as sizes of 40 to 200 m² and prices in dollars."""
    size, price = Variable("size", "m²"), Variable("price", "$")
    return replace(
        sample, features=(size,), target=price, X=40 + 80 * sample.X, y=40_000 * sample.y
    )


houses = as_houses(shared_data.simulated(core.Recipe(n=45, bias=3.5, weight=4.5, seed=3)))
bias, weight = houses.theta


def relations() -> None:
    size, span = houses.x, base.padded(houses.x)
    with lesson.side_by_side():
        for name, y, target, line in (
            ("Functional", 30 * size, "cost of flooring at $30 per m² ($)", (0, 30)),
            ("Statistical", houses.y, "price ($)", (bias, weight)),
        ):
            with st.container(gap="xsmall"):
                lesson.numbers({f"Size and {target.split()[0]}": name})
                trend = [lines.straight(span, line[0], line[1], "")]
                ranges = span, base.padded(y, np.zeros(1))
                figure = lines.with_points(size, y, ("size (m²)", target), ranges, trend, name="")
                lesson.chart(
                    figure, f"A {name.lower()} relation between size and {target}", name=name
                )


view = lesson.begin(
    "What is regression?",
    {"predict": "Predict a price", "relations": "Functional or statistical"},
)
picture, panel = lesson.stage()

with picture:
    if view == "predict":
        size_and_price(houses, 120, CLASSES)
        lesson.say(
            "**Regression** predicts a number, such as a price. **Classification** picks a "
            "category, such as small, medium or large. These houses are made up."
        )
    else:
        relations()
        lesson.say(
            "In a **functional** relation, x fixes y exactly. In a **statistical** one, houses of "
            "the same size still differ in price, and a line can only give the average. Regression "
            "finds that line."
        )

with panel:
    st.markdown(
        f"**price ≈ {plain(dollars(bias))} + {plain(dollars(weight))} × size**\n\n"
        "**Feature** x: what you know, here the size. Also called the *independent variable*.\n\n"
        "**Target** y: what you predict, here the price. Also called the *dependent variable*.\n\n"
        f"**Weight** w: the slope. Each extra m² adds {plain(dollars(weight))} "
        "to the prediction.\n\n"
        "**Bias** b: the intercept, where the line would reach size 0."
    )

if not settings.PRESENT.get():
    st.header("The course, in order", anchor=False)
    with st.container(gap=None):
        for place, each in enumerate(course.LESSONS[1:], 1):
            frame.link_to(each, rf"**{place}\. {each.title}.** {each.factor}")
