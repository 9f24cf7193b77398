"""Before a class round: join one by its code, or start one."""

import streamlit as st

from pages.common import lesson, settings
from pages.common.round_api import ROUNDS
from pages.widgets.round_keeper import Browser

from . import round_data, round_host

STEPS = {
    "Join": "Everyone opens the same points on their phone.",
    "Fit by eye": "Drag a line through them, with no score to help.",
    "Reveal": "See all the lines together, and your own rank.",
}


def show(browser: Browser | None) -> None:
    with lesson.side_by_side("lobby"):
        with st.container(border=True, height="stretch"):
            _join(browser)
        with st.container(border=True, height="stretch"):
            _start(browser)
    steps = "".join(f"<li><b>{name}</b>{words}</li>" for name, words in STEPS.items())
    st.html(f'<ol class="lab-round-steps">{steps}</ol>')


def _join(browser: Browser | None) -> None:
    def use_code() -> None:
        settings.ROUND.set("".join(st.session_state["round-code"].split()).upper())

    st.header("Join a round", anchor=False)
    with st.form("round-join", border=False):
        label = "Code on the lecturer's screen"
        st.text_input(label, key="round-code", max_chars=40, autocomplete="off")
        st.form_submit_button("Join", on_click=use_code, type="primary")
    if joined := browser and ROUNDS.joined_by(browser.token):
        st.button(f"Back to round {joined.code}", on_click=settings.ROUND.set, args=(joined.code,))


def _start(browser: Browser | None) -> None:
    def start() -> None:
        if browser:
            ROUNDS.start(browser.token, round_data.chosen(), st.context.ip_address)
            settings.ROUND.clear()

    st.header("Host a round", anchor=False)
    round_data.choice("Play on")
    round_data.details()
    round_host.button("Start a round", "round-start", start, disabled=browser is None)
