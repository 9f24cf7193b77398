"""Join a class, start one, or go back to one of your own. The class itself runs on light pages."""

import streamlit as st

from pages.classroom import starting
from pages.classroom.material import FRESH_POINTS
from pages.learn import lectures
from pages.learn.schema import StepError
from pages.pictures import scene, settings
from pages.pictures.markup import plain
from pages.shell import data_controls, page
from pages.shell.mount import mount

OWN = "Your own lecture file"
FRESH, CURRENT = "Fresh data", "Current data"

given, _ = page.begin()
mount("classroom/js/lobby.js", {}, key="class-lobby")

with page.side_by_side("lobby"):
    with st.container(border=True, height="stretch"):
        st.header("Give a lecture", anchor=False)
        st.markdown("Phones follow your steps and vote. Or leave it open as homework.")
        built_in = {each.title: each for each in lectures.built_in().values()}
        chosen = st.radio("Lecture", [*built_in, OWN], label_visibility="collapsed")
        text, name = None, chosen
        if chosen != OWN:
            text = lectures.write(built_in[chosen])
        elif file := st.file_uploader("Lecture file", type="toml", max_upload_size=1):
            try:
                text, name = lectures.write(lectures.read(file.getvalue(), file.name)), file.name
            except StepError as mistake:
                st.error("\n\n".join(map(plain, str(mistake).splitlines())))
        starting.class_button(text, name)

    with st.container(border=True, height="stretch"):
        st.header("Ask one question", anchor=False)
        st.markdown("Everyone fits the same points by eye. Then see all the lines together.")
        data = None
        if st.radio("Play on", [FRESH, CURRENT], label_visibility="collapsed") == FRESH:
            st.markdown(
                f"{FRESH_POINTS} new points, from a line that stays hidden until the reveal."
            )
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
