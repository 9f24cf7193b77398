"""Join a class, start one, or go back to one of your own. The class itself runs on light pages."""

from functools import partial

import streamlit as st

from pages.classroom import starting
from pages.classroom.editor import mounting as editor
from pages.classroom.material import FRESH_POINTS
from pages.classroom.settings import LECTURE, MINE
from pages.learn import lectures
from pages.pictures import scene, settings
from pages.pictures.markup import plain
from pages.shell import controls, data_controls, page, session
from pages.shell.mount import mount

FRESH, CURRENT = "Fresh data", "Current data"


def give_a_lecture() -> None:
    st.header("Give a lecture", anchor=False)
    st.markdown("Phones follow your steps and vote. Or leave it open as homework.")
    chosen = st.radio(
        "Lecture",
        list(LECTURE.labels),
        format_func=LECTURE.labels.__getitem__,
        label_visibility="collapsed",
        **controls.bound(LECTURE.name, given[LECTURE], partial(session.put, LECTURE)),
    )
    if chosen == MINE:
        editor.my_lecture()
    else:
        lecture = lectures.built_in()[f"lecture-{chosen}"]
        starting.class_button(lectures.write(lecture), lecture.title)


def ask_one_question() -> None:
    st.header("Ask one question", anchor=False)
    st.markdown("Everyone fits the same points by eye. Then see all the lines together.")
    data = None
    if st.radio("Play on", [FRESH, CURRENT], label_visibility="collapsed") == FRESH:
        st.markdown(f"{FRESH_POINTS} new points, from a line that stays hidden until the reveal.")
    else:
        data_controls.feature_menu()
        data = given.pair
        columns = f"**{plain(data.features[0].name)}** and **{plain(data.target.name)}**"
        rows = f"a random {scene.SAMPLE:,} of " * (data.n > scene.SAMPLE) + f"{data.n:,} rows"
        if given[settings.DATA] == "upload":
            st.warning(
                f"Two columns of your table will be shown to the class: {columns}, in {rows}. "
                "The server keeps them until the class expires or you delete it."
            )
        else:
            st.info(f"The round shows {columns} ({plain(data.title)}), in {rows}.")
    starting.round_button(data)


given, _ = page.begin()
mount("classroom/js/lobby.js", {}, key="class-lobby")

with page.side_by_side("lobby"):
    with st.container(border=True, height="stretch"):
        give_a_lecture()
    if given[LECTURE] != MINE:  # The editor takes the whole width.
        with st.container(border=True, height="stretch"):
            ask_one_question()
