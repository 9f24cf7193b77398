"""What regression is, and the ways into the rest."""

import streamlit as st

from data.text import dollars, signed
from pages.lessons.home import street
from pages.lessons.home.settings import SIZE, WINDOW
from pages.pictures import settings
from pages.pictures.markup import plain
from pages.shell import controls, navigation, page

if not page.presenting():
    with st.container(key="course-offer", horizontal=True, vertical_alignment="center"):
        navigation.link_to("learn", "**Start the guided course →**")
        st.markdown("From eight houses to the full model, one idea at a time.")

given, view = page.begin()
picture, panel = page.stage()

with panel:
    if view == "neighbours":
        widths = (*range(1, 60), *range(60, int(WINDOW.high) + 1, 5))
        controls.slider("How wide to look (± m²)", WINDOW, widths)
        controls.toggle("Show the line", settings.BEST)
        controls.slider("Size of the house (m²)", SIZE, controls.evenly(SIZE.low, SIZE.high, 2))
    else:
        bias, weight = (plain(dollars(1000 * each)) for each in street.sold(given).theta)
        st.markdown(
            f"**price ≈ {bias} {signed(weight)} × size**\n\n"
            "**Feature** x: what you know, here the size. Also called the *independent variable*."
            "\n\n**Target** y: what you predict, here the price. Also called the *dependent "
            f"variable*.\n\n**Weight** w: the slope. Each extra m² adds {weight} to the prediction."
            "\n\n**Bias** b: the intercept, where the line would reach size 0."
        )

with picture:
    page.show()

if not page.presenting():
    st.header("Or explore a topic", anchor=False)
    with st.container(gap=None):
        for each in navigation.scripts():
            if each.path not in ("", "learn"):
                navigation.link_to(each.path, f"**{each.title}.** {each.summary}")
    page.take_home()
